import { type Signal, signal } from "@preact/signals";
import { CornerDownLeft, Maximize2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, FieldKind, FieldView, Step } from "../../src/protocol.ts";
import { highlightsOf } from "../actions.ts";
import {
  dotted,
  holdsFields,
  isMap,
  joinKey,
  KIND_NAMES,
  parseSteps,
  splitKey,
  stepsTo,
  withoutFullStops,
  written,
} from "../fields.ts";
import { wordEdge } from "../frame/pointing.ts";
import { stage } from "../frame/stage.ts";
import { edit, fields, labels, message, overview, type Pick, page, pick, selected, selectedName } from "../state.ts";
import { Button, Segments, Swatch, useFocus } from "./controls.tsx";
import { ReadAs, ResultOf } from "./read-as.tsx";

/** No field's name starts with $. */
const NEW_LIST = "$new";
const KINDS: readonly (readonly [FieldKind, string])[] = [
  ["text", "One value"],
  ["list", "A list"],
];

interface Form {
  readonly chosen: Signal<number>;
  readonly part: Signal<[number, number] | undefined>;
  readonly typed: Signal<string>;
  readonly kind: Signal<FieldKind>;
  /** How the value is to be read, unless the typed name has an ending that says so. */
  readonly readAs: Signal<string>;
  readonly parent: Signal<string>;
  readonly listName: Signal<string>;
  readonly active: Signal<string | undefined>;
  /** Why the server did not take the label. */
  readonly refusal: Signal<string | undefined>;
}

/** A form outlives its card, so that a refused label comes back as it was filled in. */
const forms = new WeakMap<Pick, Form>();

/** How the value was to be read, for the card of the element around it. */
let widenedAs = "";

function formFor(picked: Pick): Form {
  const form = forms.get(picked) ?? {
    chosen: signal(0),
    part: signal(undefined),
    typed: signal(picked.typed ?? ""),
    readAs: signal(widenedAs),
    kind: signal("text"),
    parent: signal(recordsAround(picked.choices[0] as Choice)),
    listName: signal(""),
    active: signal(!picked.typed && !widenedAs && takesMore(selected.value) ? selectedName.value : undefined),
    refusal: signal(undefined),
  };
  if (!forms.has(picked)) widenedAs = "";
  forms.set(picked, form);
  return form;
}

/** Gives a picked value to a field, old or new. */
export function NameForm({ picked }: { readonly picked: Pick }): VNode {
  const { choices, widen } = picked;
  const tree = overview.value?.fields ?? [];
  const { chosen, part, typed, kind, readAs, parent, listName, active, refusal } = formFor(picked);
  const choice = choices[chosen.value] as Choice;
  const [input, preview] = [useFocus(), useRef<HTMLParagraphElement>(null)];
  useLayoutEffect(() => stage.value?.outline(choice), [choice]);

  const name = withoutFullStops(typed.value).trim();
  const known = fields.value.filter(
    (field) => !holdsFields(field) && dotted(field.path).toLowerCase().includes(name.toLowerCase()),
  );
  const activeField = known.find(({ path }) => dotted(path) === active.value);
  const prefix =
    parent.value === NEW_LIST
      ? `${withoutFullStops(listName.value).trim() || "items"}[].`
      : parent.value && `${parent.value}.`;
  /** "A list" turns a single field that exists into one. */
  const asChosen = (to: Step[]): Step[] =>
    to.map((step) => (step.kind === "text" && kind.value === "list" ? { ...step, kind: "list" } : step));
  const named = activeField
    ? stepsTo(tree, activeField.path)
    : parseSteps(name.includes(".") ? name : prefix + name, tree, kind.value);
  const { steps, ending } = withEnding(asChosen(named), activeField ? "" : readAs.value);
  const takeWider = (): void => {
    widenedAs = widen ? readAs.value : "";
    widen?.(typed.value);
  };
  const isReady = (activeField !== undefined || name !== "") && steps.every((step) => step.name !== "");
  const remark = remarkOn(typed.value.trim(), isReady);

  const mark = async (to: readonly Step[], asMap = false): Promise<void> => {
    const number = page.value;
    const isTaken = await edit({
      type: "mark",
      page: number,
      steps: to,
      key: choice.key,
      part: part.value,
      isMap: asMap,
    });
    if (isTaken) selectedName.value = dotted(to.map((step) => step.name));
    else if (number === page.value && !pick.value) {
      [refusal.value, message.value, pick.value] = [message.value?.text, undefined, picked];
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (event.altKey) {
      if (step < 0) takeWider();
      else [chosen.value, part.value] = [(chosen.value + 1) % choices.length, undefined];
      return;
    }
    const next = [undefined, ...known].at((known.indexOf(activeField as FieldView) + 1 + step) % (known.length + 1));
    active.value = next && dotted(next.path);
  };
  const onSelect = (): void => {
    const range = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0) : undefined;
    const text = preview.current?.firstChild;
    // A drag to either end of the text easily goes past it.
    const start = range && range.startContainer === text ? wordEdge(choice.text, range.startOffset, -1) : 0;
    const end = range && range.endContainer === text ? wordEdge(choice.text, range.endOffset, 1) : choice.text.length;
    part.value = range?.collapsed === false && end - start < choice.text.length ? [start, end] : undefined;
    input.current?.focus();
  };
  const settle = <T,>(target: { value: T }, value: T): void => {
    [target.value, active.value, refusal.value] = [value, undefined, undefined];
  };

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (isReady) void mark(steps, ending === "map");
      }}
    >
      <div class="choices">
        <Segments
          options={choices.map(({ title }, index) => [index, title] as const)}
          value={chosen.value}
          onChange={(index) => {
            [chosen.value, part.value] = [index, undefined];
            input.current?.focus();
          }}
        />
        {widen && <Button icon={Maximize2} title="Take the element around it (Alt+↑)" onClick={takeWider} />}
      </div>
      <p
        ref={preview}
        class="value"
        title="Select a part to label only that"
        onPointerDown={() => addEventListener("pointerup", onSelect, { once: true })}
      >
        {choice.text}
      </p>
      {part.value && <p class="hint">Only “{choice.text.slice(...part.value)}”</p>}
      <ReadAs
        offersMap
        ending={ending}
        onChange={(value) => {
          typed.value = splitKey(typed.value).name;
          settle(readAs, value);
          input.current?.focus();
        }}
      />
      <ResultOf question={{ key: choice.key, part: part.value, ending, path: steps.map((step) => step.name) }} />
      {ending === "text" && widen && <p class="hint">For more paragraphs, take the element around it (Alt+↑).</p>}
      <input
        id="name"
        ref={input}
        aria-label="Field name"
        placeholder={known.length > 0 ? "Name a new field, or choose one" : "Name this field, as in title or price"}
        autocomplete="off"
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget }) => settle(typed, currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {refusal.value ? (
        <p class="hint danger" role="alert">
          {refusal.value}
        </p>
      ) : (
        remark && <p class="hint">{remark}</p>
      )}
      {known.length > 0 && (
        <div class="known">
          {known.map((field) => (
            <button
              key={dotted(field.path)}
              type="button"
              tabIndex={-1}
              aria-pressed={field === activeField}
              ref={(button) => void (field === activeField && button?.scrollIntoView({ block: "nearest" }))}
              onClick={() => mark(asChosen(stepsTo(tree, field.path)))}
            >
              <Swatch path={field.path} /> <span>{dotted(field.path)}</span>
              <small aria-hidden>{KIND_NAMES[field.kind]}</small>
            </button>
          ))}
        </div>
      )}
      {!activeField && !name.includes(".") && (
        <div class="options">
          {ending !== "map" && (
            <>
              <span>Holds</span>
              <Segments
                options={KINDS}
                value={kind.value}
                onChange={(value) => {
                  settle(kind, value);
                  input.current?.focus();
                }}
              />
            </>
          )}
          <label for="parent">Part of</label>
          <select
            id="parent"
            value={parent.value}
            onChange={({ currentTarget }) => settle(parent, currentTarget.value)}
          >
            <option value="">The page</option>
            {fields.value
              .filter((field) => holdsFields(field) && !isMap(field))
              .map((field) => (
                <option key={dotted(field.path)} value={dotted(field.path)}>
                  {field.kind === "records" ? `Each record of ${dotted(field.path)}` : dotted(field.path)}
                </option>
              ))}
            <option value={NEW_LIST}>A new list of records…</option>
          </select>
          {parent.value === NEW_LIST && (
            <>
              <label for="list-name">Called</label>
              <input
                id="list-name"
                placeholder="items"
                autocomplete="off"
                value={listName}
                onInput={({ currentTarget }) => settle(listName, currentTarget.value)}
              />
            </>
          )}
        </div>
      )}
      <button type="submit" class="button primary" disabled={!isReady}>
        <span class="target">
          {isReady
            ? `Label as ${ending === "map" ? `${written(steps).slice(0, -2)}, a map` : written(steps)}`
            : "Label"}
        </span>{" "}
        <CornerDownLeft size={14} />
      </button>
    </form>
  );
}

/** Gives the last step's key the ending `chosen`, unless it has one. A map is a list of records with none. */
function withEnding(steps: readonly Step[], chosen: string): { steps: readonly Step[]; ending: string } {
  const { name: key, kind } = steps.at(-1) as Step;
  const { name, ending: own } = splitKey(key);
  const ending = own || chosen;
  const last: Step = ending === "map" ? { name, kind: "records" } : { name: own ? key : joinKey(name, ending), kind };
  return { steps: steps.with(-1, last), ending };
}

/** Why a name cannot be used, or not quite as it is typed. */
function remarkOn(typed: string, isReady: boolean): string | undefined {
  if (typed && !isReady) return "A name is missing here. A dot stands between two names, as in address.city.";
  if (typed !== withoutFullStops(typed)) return "The dot is left out, since dots stand between nested names.";
  return undefined;
}

/** Whether the next click is likely to be for this field, rather than for a new one. */
function takesMore(field: FieldView | undefined): boolean {
  if (!field || holdsFields(field)) return false;
  return field.kind === "list" || highlightsOf(field).every(({ state }) => state !== "marked");
}

/** The innermost record or list of records that a value lies in, which a new field most likely belongs to. */
function recordsAround({ first }: Choice): string {
  const around = labels.value.reaches.filter((reach) => reach.first <= first && first <= reach.last);
  const [innermost] = around.sort((a, b) => b.path.length - a.path.length || a.last - a.first - (b.last - b.first));
  return innermost ? dotted(innermost.path) : "";
}
