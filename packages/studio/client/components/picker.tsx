import { Ban, Check, CircleSlash, Plus, Scissors, Trash2, X } from "lucide-preact";
import type { TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, Highlight } from "../../src/protocol.ts";
import { accept, actOn, discard } from "../actions.ts";
import { dotted, isLongText, stepsTo } from "../fields.ts";
import { doubts, edit, outlined, overview, type Pick, page, pick, steppedTo, typedAhead } from "../state.ts";
import { Button, Swatch, useFocus } from "./controls.tsx";
import { Doubt } from "./doubts.tsx";
import { NameForm } from "./name-form.tsx";
import { FieldReadAs } from "./read-as.tsx";

const GAP = 10;

const STATES = {
  marked: "your label",
  predicted: "predicted",
  rejected: "rejected",
  record: "record",
  omitted: "left out",
};

const REASONS = {
  label: "A label leaves out parts of this kind.",
  repeated: "The other pages or records have it too.",
  declared: "The page marks it as an advert, a menu or the like.",
  looks: "It does not look like a part of the text.",
};

type Keys = Partial<Record<"accept" | "reject" | "absent" | "remove", string>>;

const KEYS: Record<"stepped" | "clicked", Keys> = {
  stepped: { accept: "A", reject: "R", absent: "X", remove: "Del" },
  clicked: { accept: "Enter", reject: "Del", remove: "Del" },
};

/** The card beside whatever was pointed at. */
export function Picker(): VNode | null {
  const picked = pick.value;
  // A highlight's card opens before its choices have come. Were it made anew then, a click on it would be lost.
  return picked ? <Card key={picked.highlights} picked={picked} /> : null;
}

function Card({ picked }: { readonly picked: Pick }): VNode {
  const card = useRef<HTMLDivElement>(null);
  const { anchor } = picked;
  // Once a name is begun, the card is for that.
  const all = picked.typed ? [] : picked.highlights;
  // A part that is left out lies in its text's box, and is all that the click is about.
  const highlights = all[0]?.state === "omitted" ? all.slice(0, 1) : all;
  const part = partOf(highlights, picked.choices[0]);
  useLayoutEffect(() => {
    if (highlights[0]) outlined.value = [part ?? highlights[0]];
  }, [part]);
  const isStepped = highlights[0] === steppedTo.value;
  useLayoutEffect(() => {
    const element = card.current as HTMLElement;
    const observer = new ResizeObserver(() => place(element, anchor));
    const closeIfOutside = ({ target }: Event): void => {
      if (!element.contains(target as Node)) pick.value = undefined;
    };
    observer.observe(element);
    addEventListener("mousedown", closeIfOutside);
    if (!element.contains(document.activeElement)) element.focus({ preventScroll: true });
    return () => {
      observer.disconnect();
      removeEventListener("mousedown", closeIfOutside);
      if (pick.value?.highlights[0] !== steppedTo.value) steppedTo.value = undefined;
      outlined.value = [];
    };
  }, []);
  return (
    <div ref={card} class="picker" role="dialog" aria-label="Label this value" tabIndex={-1}>
      {highlights.length === 0 ? (
        <NameForm picked={picked} />
      ) : (
        <>
          {highlights.map((highlight) => (
            <Verdicts
              key={dotted(highlight.path) + highlight.key}
              highlight={highlight}
              part={highlight === highlights[0] ? part : undefined}
              keys={highlight !== highlights[0] ? {} : isStepped ? KEYS.stepped : KEYS.clicked}
            />
          ))}
          {isStepped ? (
            <Button icon={Plus} look="quiet" onClick={() => (pick.value = { ...picked, highlights: [] })}>
              Label as another field
            </Button>
          ) : (
            <OtherName picked={picked} />
          )}
        </>
      )}
    </div>
  );
}

/** What was clicked in a long text, unless that is all of it. */
function partOf([text]: readonly Highlight[], choice: Choice | undefined): Choice | undefined {
  if (!text || !choice || choice.inset || !isLongText(text.path) || !["marked", "predicted"].includes(text.state))
    return undefined;
  return text.first <= choice.first && choice.last <= text.last && choice.length < text.length ? choice : undefined;
}

/** Takes whatever is typed after a click on a highlight, and turns the card into the form for a name. */
function OtherName({ picked }: { readonly picked: Pick }): VNode {
  const highlight = picked.highlights[0] as Highlight;
  const name = (typed: string): void => {
    // The card opens before the server has said what the click may mean.
    if (picked.choices.length === 0) typedAhead.value = typed;
    else pick.value = { ...picked, highlights: [], typed };
  };
  const onKeyDown = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (currentTarget.value) return;
    if (key === "Enter" && highlight.state === "predicted") accept(highlight);
    if (key === "Delete" && highlight.state !== "omitted") discard(highlight);
  };
  return (
    <div class="other-name">
      <input
        id="name"
        ref={useFocus()}
        aria-label="Field name"
        placeholder="Type to label it as another field"
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => name(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Button
        icon={Plus}
        title="Label as another field"
        disabled={picked.choices.length === 0}
        onClick={() => name("")}
      />
    </div>
  );
}

/** Below the value, or above it, or else beside it, and always on the screen. */
function place(card: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = card;
  const [below, above] = [anchor.bottom + GAP, anchor.top - GAP - height];
  const top = below + height + GAP <= innerHeight ? below : above >= GAP ? above : undefined;
  const beside = anchor.right + width + 2 * GAP <= innerWidth ? anchor.right + GAP : anchor.left - GAP - width;
  const clamp = (value: number, most: number): string => `${Math.max(GAP, Math.min(value, most - GAP))}px`;
  card.style.top = clamp(top ?? anchor.top, innerHeight - height);
  card.style.left = clamp(top === undefined ? beside : anchor.left, innerWidth - width);
}

interface VerdictsProps {
  readonly highlight: Highlight;
  /** The part of its long text that was clicked. */
  readonly part: Choice | undefined;
  readonly keys: Keys;
}

function Verdicts({ highlight, part, keys }: VerdictsProps): VNode {
  const { path, state, text, reason } = highlight;
  const isInRecords = stepsTo(overview.value?.fields ?? [], path.slice(0, -1)).some(({ kind }) => kind === "records");
  const doubt = doubts.value.find(
    (own) =>
      dotted(own.path) === dotted(path) &&
      own.rivals.length > 0 &&
      own.own?.values.some(({ first, isDisputed }) => isDisputed && first === highlight.first),
  );
  return (
    <section class="verdicts">
      <h3>
        <Swatch path={path} /> {dotted(path)} <span class={`tag ${state}`}>{STATES[state]}</span>
      </h3>
      <p class="value">{part?.text ?? text}</p>
      {part && (
        <Button
          icon={Scissors}
          onClick={() =>
            edit({ type: "leaveOut", page: page.value, path, key: part.key }, `Left it out of ${dotted(path)}.`)
          }
        >
          Leave this out
        </Button>
      )}
      {reason && <p class="hint">{REASONS[reason]}</p>}
      {part && <p class="hint">For the whole text:</p>}
      {(state === "marked" || state === "predicted") && (
        <FieldReadAs path={path} valueKey={part ? undefined : highlight.key} />
      )}
      {doubt && <Doubt doubt={doubt} />}
      <div class="buttons">
        {state === "omitted" ? (
          <Button icon={Check} look="primary" onClick={() => actOn("keep", highlight)}>
            Keep this
          </Button>
        ) : state === "predicted" ? (
          <>
            <Button icon={Check} look="primary" shortcut={keys.accept} onClick={() => accept(highlight)}>
              Accept
            </Button>
            <Button
              icon={X}
              shortcut={keys.reject}
              title="This is the wrong value"
              onClick={() => actOn("reject", highlight)}
            >
              Reject
            </Button>
            <Button
              icon={CircleSlash}
              shortcut={keys.absent}
              title="The field has no value here"
              onClick={() => actOn("absent", highlight)}
            >
              Absent
            </Button>
            {isInRecords && (
              <Button
                icon={Ban}
                title="This whole item does not belong in the list"
                onClick={() => actOn("rejectRecord", highlight)}
              >
                Not a record
              </Button>
            )}
          </>
        ) : (
          <Button icon={Trash2} shortcut={keys.remove} onClick={() => actOn("unmark", highlight)}>
            {state === "marked" ? "Remove label" : "Take back the rejection"}
          </Button>
        )}
      </div>
    </section>
  );
}
