import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, Found, Highlight, SearchArea, SearchResults } from "../../src/protocol.ts";
import { get } from "../api.ts";
import { dotted } from "../fields.ts";
import { stage } from "../frame/stage.ts";
import { labels, page, pick } from "../state.ts";
import { Segments, Spinner, Swatch, useFocus } from "./controls.tsx";

type Results = Record<SearchArea, SearchResults>;

/** In the order in which they are preferred when their values fit equally well. */
const AREAS = [
  ["text", "Text"],
  ["meta", "Meta"],
  ["decoded", "Data"],
  ["attribute", "Attributes"],
] as const;
const FITS = ["exact", "named", "partial"] as const;

/** An Enter that waits for the results, and what has been typed since, which is the start of the field's name. */
interface Entered {
  readonly wantsPart: boolean;
  readonly name: string;
}

/** Values that cannot be clicked: in meta tags, in what builders decode and in hidden text. It also lets a keyboard pick any value. */
export function FindPanel(): VNode {
  const input = useFocus();
  const query = useSignal("");
  const chosenArea = useSignal<SearchArea | undefined>(undefined);
  const results = useSignal<Results | undefined>(undefined);
  const error = useSignal<string | undefined>(undefined);
  /** The page and the query that the results are for. */
  const answered = useSignal("");
  const entered = useSignal<Entered | undefined>(undefined);
  useSignalEffect(() => {
    let isCurrent = true;
    const question = `${page.value} ${query.value}`;
    const asked = AREAS.map(([area]) => get(`pages/${page.value}/search`, { area, query: query.value }));
    const show = (answer: Results | undefined, cause?: string): void => {
      if (isCurrent) [results.value, error.value, answered.value] = [answer, cause, question];
    };
    Promise.all(asked).then(
      ([text, meta, decoded, attribute]) => show({ text, meta, decoded, attribute } as Results),
      (cause: Error) => show(undefined, cause.message),
    );
    return () => {
      isCurrent = false;
    };
  });

  // When a card that was opened from here closes, the next letters are a search, and must not act as shortcuts.
  const cards = useRef<{ own?: DOMRect; last?: DOMRect | undefined }>({});
  useLayoutEffect(
    () =>
      pick.subscribe((picked) => {
        const { own, last } = cards.current;
        cards.current.last = picked?.anchor;
        if (picked || !own || last !== own) return;
        input.current?.focus();
        input.current?.select();
      }),
    [],
  );

  const found = results.value;
  const best = found && bestArea(found, chosenArea.value);
  const area = chosenArea.value && found?.[chosenArea.value].total ? chosenArea.value : (best ?? "text");
  const { total = 0, choices = [] } = found?.[area] ?? {};
  const choose = (choice: Found, beside: Element | null, { wantsPart, name }: Partial<Entered> = {}): void => {
    const { top = 0, left = 0 } = beside?.getBoundingClientRect() ?? {};
    const anchor = stage.value?.reveal(choice) ?? new DOMRect(left - 350, top - 10, 0, 0);
    const whole = { ...choice, title: choice.inset ? choice.title : "Text" };
    const texts = !choice.typed ? [whole] : wantsPart ? [choice.typed, whole] : [whole, choice.typed];
    const carried = choice.carried.filter(
      ({ inset, first, text }) => inset !== whole.inset || first !== whole.first || text !== whole.text,
    );
    cards.current.own = anchor;
    pick.value = {
      anchor,
      choices: [...texts, ...carried],
      highlights: highlightsOn(texts[0] as Choice),
      widen: stage.value?.widenerOf(choice, anchor),
      typed: name,
    };
  };

  // Enter may come before the results do, and must not pick from those of an earlier query.
  const due = answered.value === `${page.value} ${query.value}` ? entered.value : undefined;
  useLayoutEffect(() => {
    if (!due) return;
    const first = best && found?.[best].choices[0];
    if (first) choose(first, input.current, entered.peek());
    entered.value = undefined;
  }, [due]);

  const move = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [input.current, ...document.querySelectorAll<HTMLElement>(".result")];
    const waiting = entered.value;
    if (waiting && event.key.length === 1) entered.value = { ...waiting, name: waiting.name + event.key };
    else if (event.key === "Enter" && event.target === input.current)
      entered.value = waiting ?? { wantsPart: event.shiftKey, name: "" };
    else if (step) stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
    else return;
    event.preventDefault();
  };
  return (
    <>
      <div class="find">
        <input
          id="find"
          ref={input}
          aria-label="Search this page's values"
          placeholder="Search by value or by name"
          autocomplete="off"
          onInput={({ currentTarget }) => (query.value = currentTarget.value)}
          onKeyDown={move}
        />
        <Segments
          options={AREAS.map(
            ([own, text]) => [own, `${text} ${found?.[own].total.toLocaleString("en") ?? ""}`] as const,
          )}
          value={area}
          onChange={(own) => (chosenArea.value = own)}
        />
        {choices[0]?.typed && <p class="hint">Enter takes the whole value, and Shift+Enter only the typed part.</p>}
      </div>
      <div class="scroller">
        {choices.map((choice) => (
          <button
            key={choice.key}
            type="button"
            class="result"
            onKeyDown={move}
            onClick={({ currentTarget }) => choose(choice, currentTarget)}
          >
            <code>{choice.title}</code>
            <span>{choice.text}</span>
            {highlightsOn(choice).map(({ path, state }) => (
              <small key={dotted(path)}>
                <Swatch path={path} /> {dotted(path)}, {state}
              </small>
            ))}
          </button>
        ))}
        {total > choices.length && <p class="hint padded">{total - choices.length} more. Type to narrow them down.</p>}
        {total === 0 && (
          <p class="hint padded">{error.value ?? (found ? "Nothing on this page matches." : <Spinner />)}</p>
        )}
      </div>
    </>
  );
}

/** The area whose first value fits best. Of those that fit equally well, the one that the user chose. */
function bestArea(results: Results, chosen: SearchArea | undefined): SearchArea | undefined {
  const areas = [...(chosen ? [chosen] : []), ...AREAS.map(([area]) => area)];
  return FITS.flatMap((fit) => areas.filter((area) => results[area].choices[0]?.fit === fit))[0];
}

function highlightsOn(choice: Choice): Highlight[] {
  return labels.value.highlights.filter(({ key, state }) => key === choice.key && state !== "record");
}
