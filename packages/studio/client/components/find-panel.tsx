import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Choice, Highlight, SearchArea } from "../../src/protocol.ts";
import { get } from "../api.ts";
import { dotted } from "../fields.ts";
import { stage } from "../frame/stage.ts";
import { labels, page, pick } from "../state.ts";
import { Segments, Spinner, Swatch, useFocus } from "./controls.tsx";

type Results = Record<SearchArea, { readonly total: number; readonly choices: readonly Choice[] }>;

const AREAS = [
  ["meta", "Meta"],
  ["decoded", "Data"],
  ["text", "Text"],
] as const;

/** Values that cannot be clicked: in meta tags, in what builders decode and in hidden text. It also lets a keyboard pick any text. */
export function FindPanel(): VNode {
  const input = useFocus();
  const query = useSignal("");
  const chosenArea = useSignal<SearchArea>("meta");
  const results = useSignal<Results | undefined>(undefined);
  const error = useSignal<string | undefined>(undefined);
  /** The page and the query that the results are for. */
  const answered = useSignal("");
  const wantsFirst = useSignal(false);
  useSignalEffect(() => {
    let isCurrent = true;
    const question = `${page.value} ${query.value}`;
    const asked = AREAS.map(([area]) => get(`pages/${page.value}/search`, { area, query: query.value }));
    const show = (answer: Results | undefined, cause?: string): void => {
      if (isCurrent) [results.value, error.value, answered.value] = [answer, cause, question];
    };
    Promise.all(asked).then(
      ([meta, decoded, text]) => show({ meta, decoded, text } as Results),
      (cause: Error) => show(undefined, cause.message),
    );
    return () => {
      isCurrent = false;
    };
  });

  // Enter may come before the results do, and must not pick from those of an earlier query.
  const isDue = wantsFirst.value && answered.value === `${page.value} ${query.value}`;
  useLayoutEffect(() => {
    if (!isDue) return;
    wantsFirst.value = false;
    document.querySelector<HTMLElement>(".result")?.click();
  }, [isDue]);

  const found = results.value;
  const area = [chosenArea.value, ...AREAS.map(([own]) => own)].find((own) => found?.[own].total) ?? chosenArea.value;
  const { total = 0, choices = [] } = found?.[area] ?? {};
  const choose = (choice: Choice, row: HTMLElement): void => {
    const { top, left } = row.getBoundingClientRect();
    const anchor = stage.value?.reveal(choice) ?? new DOMRect(left - 350, top - 10, 0, 0);
    pick.value = { anchor, choices: [choice], highlights: highlightsOn(choice) };
  };
  const move = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [input.current, ...document.querySelectorAll<HTMLElement>(".result")];
    if (event.key === "Enter" && event.target === input.current) wantsFirst.value = true;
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

function highlightsOn(choice: Choice): Highlight[] {
  return labels.value.highlights.filter(({ key, state }) => key === choice.key && state !== "record");
}
