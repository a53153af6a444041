import { CornerDownLeft, Maximize2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, FieldKind, FieldView } from "../../src/protocol.ts";
import { dotted, holdsFields, isMap, KIND_NAMES, splitKey, withoutFullStops, written } from "../fields.ts";
import { wordEdge } from "../frame/pointing.ts";
import { type Form, fillIn, formFor, NEW_LIST, nameIn, type Target, takeWider, targetOf } from "../naming.ts";
import { edit, fields, message, outlined, type Pick, page, pick, selectedName } from "../state.ts";
import { Button, Prose, Segments, Swatch, useFocus } from "./controls.tsx";
import { ReadAs, ResultOf } from "./read-as.tsx";

/** At each end of a long selection. */
const SHOWN_WORDS = 8;

const KINDS: readonly (readonly [FieldKind, string])[] = [
  ["text", "One value"],
  ["list", "A list"],
];

/** Gives a picked value to a field, old or new. */
export function NameForm({ picked }: { readonly picked: Pick }): VNode {
  const { choices, widen } = picked;
  const form = formFor(picked);
  const { chosen, part, typed, readAs, active, refusal } = form;
  const choice = choices[chosen.value] as Choice;
  const [input, preview] = [useFocus(), useRef<HTMLParagraphElement>(null)];
  useLayoutEffect(() => {
    outlined.value = [choice];
  }, [choice]);

  const name = nameIn(form);
  const known = fields.value.filter(
    (field) => !holdsFields(field) && dotted(field.path).toLowerCase().includes(name.toLowerCase()),
  );
  const activeField = known.find(({ path }) => dotted(path) === active.value);
  const target = targetOf(form, activeField);
  const { steps, ending } = target;
  const isReady = (activeField !== undefined || name !== "") && steps.every((step) => step.name !== "");
  const meant = ending === "map" ? written(steps).replace(/\[\]$/, ", a map") : written(steps);
  const remark = remarkOn(typed.value.trim(), isReady);

  const mark = async (to: Target): Promise<void> => {
    const number = page.value;
    const isTaken = await edit({
      type: "mark",
      page: number,
      steps: to.steps,
      key: choice.key,
      part: part.value,
      isMap: to.ending === "map",
    });
    if (isTaken) selectedName.value = dotted(to.steps.map((step) => step.name));
    else if (number === page.value && !pick.value) {
      [refusal.value, message.value, pick.value] = [message.value?.text, undefined, picked];
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (event.altKey) {
      if (step < 0) takeWider(picked);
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
    const edge = range && range.endContainer === text ? wordEdge(choice.text, range.endOffset, 1) : choice.text.length;
    // The "…" of a text that is cut short stands for all the rest.
    const end = edge < choice.text.length ? edge : choice.length;
    part.value = range?.collapsed === false && end - start < choice.length ? [start, end] : undefined;
    input.current?.focus();
  };

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (isReady) void mark(target);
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
        {widen && (
          <Button icon={Maximize2} title="Take the element around it (Alt+↑)" onClick={() => takeWider(picked)} />
        )}
      </div>
      <p
        ref={preview}
        class="value"
        title="Select a part to label only that"
        onPointerDown={() => addEventListener("pointerup", onSelect, { once: true })}
      >
        {choice.text}
      </p>
      {part.value && <p class="hint">Only “{abridged(choice.text.slice(...part.value))}”</p>}
      <ReadAs
        offersMap
        ending={ending}
        onChange={(value) => {
          typed.value = splitKey(typed.value).name;
          fillIn(form, readAs, value);
          input.current?.focus();
        }}
      />
      <ResultOf question={{ key: choice.key, part: part.value, ending, path: steps.map((step) => step.name) }} />
      {ending === "text" && widen && <p class="hint">For more paragraphs, press Alt+↑ or drag over them.</p>}
      <input
        id="name"
        ref={input}
        aria-label="Field name"
        placeholder={known.length > 0 ? "Name a new field, or choose one" : "Name this field, as in title or price"}
        autocomplete="off"
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget }) => fillIn(form, typed, currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {refusal.value ? (
        <p class="hint danger" role="alert">
          <Prose text={refusal.value} />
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
              onClick={() => mark(targetOf(form, field))}
            >
              <Swatch path={field.path} /> <span>{dotted(field.path)}</span>
              <small aria-hidden>{KIND_NAMES[field.kind]}</small>
            </button>
          ))}
        </div>
      )}
      {!activeField && !name.includes(".") && (
        <Options form={form} asMap={ending === "map"} onDone={() => input.current?.focus()} />
      )}
      <button type="submit" class="button primary" disabled={!isReady}>
        <span class="target">{isReady ? `Label as ${meant}` : "Label"}</span> <CornerDownLeft size={14} />
      </button>
    </form>
  );
}

interface OptionsProps {
  readonly form: Form;
  readonly asMap: boolean;
  /** Gives the keyboard back to the name. */
  onDone(): void;
}

/** What a new field holds, and where it goes. */
function Options({ form, asMap, onDone }: OptionsProps): VNode {
  const { kind, parent, listName } = form;
  // Arrows change a closed list at each step, and must not lose it after the first.
  const isByArrows = useRef(false);
  return (
    <div class="options">
      {!asMap && (
        <>
          <span>Holds</span>
          <Segments
            options={KINDS}
            value={kind.value}
            onChange={(value) => {
              fillIn(form, kind, value);
              onDone();
            }}
          />
        </>
      )}
      <label for="parent">Part of</label>
      <select
        id="parent"
        value={parent.value}
        onPointerDown={() => (isByArrows.current = false)}
        onKeyDown={(event) => {
          isByArrows.current = event.key.startsWith("Arrow");
          if (event.key !== "Enter") return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
        onChange={({ currentTarget }) => {
          fillIn(form, parent, currentTarget.value);
          if (!isByArrows.current) onDone();
        }}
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
            onInput={({ currentTarget }) => fillIn(form, listName, currentTarget.value)}
          />
        </>
      )}
    </div>
  );
}

function abridged(text: string): string {
  const words = text.split(" ");
  return words.length > 2 * SHOWN_WORDS
    ? [...words.slice(0, SHOWN_WORDS), "…", ...words.slice(-SHOWN_WORDS)].join(" ")
    : text;
}

/** Why a name cannot be used, or not quite as it is typed. */
function remarkOn(typed: string, isReady: boolean): string | undefined {
  if (typed && !isReady) return "A name is missing here. A dot stands between two names, as in address.city.";
  if (typed !== withoutFullStops(typed)) return "The dot is left out, since dots stand between nested names.";
  return undefined;
}
