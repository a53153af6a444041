import { Ban, Check, CircleSlash, Plus, Trash2, X } from "lucide-preact";
import type { TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Highlight } from "../../src/protocol.ts";
import { accept, actOn, discard } from "../actions.ts";
import { dotted, stepsTo } from "../fields.ts";
import { stage } from "../frame/stage.ts";
import { doubts, overview, type Pick, pick, steppedTo, typedAhead } from "../state.ts";
import { Button, Swatch, useFocus } from "./controls.tsx";
import { Doubt } from "./doubts.tsx";
import { NameForm } from "./name-form.tsx";
import { FieldReadAs } from "./read-as.tsx";

const GAP = 10;

const STATES = { marked: "your label", predicted: "predicted", rejected: "rejected", record: "record" };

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
  const highlights = picked.typed ? [] : picked.highlights;
  const isStepped = highlights[0] === steppedTo.value;
  useLayoutEffect(() => {
    const element = card.current as HTMLElement;
    const observer = new ResizeObserver(() => place(element, anchor));
    const closeIfOutside = ({ target }: Event): void => {
      if (!element.contains(target as Node)) pick.value = undefined;
    };
    observer.observe(element);
    addEventListener("mousedown", closeIfOutside);
    if (highlights[0]) stage.value?.outline(highlights[0]);
    if (!element.contains(document.activeElement)) element.focus({ preventScroll: true });
    return () => {
      observer.disconnect();
      removeEventListener("mousedown", closeIfOutside);
      if (pick.value?.highlights[0] !== steppedTo.value) steppedTo.value = undefined;
      stage.value?.outline(undefined);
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
    if (key === "Delete") discard(highlight);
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

function Verdicts({ highlight, keys }: { readonly highlight: Highlight; readonly keys: Keys }): VNode {
  const { path, state, text } = highlight;
  const isInRecords = stepsTo(overview.value?.fields ?? [], path.slice(0, -1)).some(({ kind }) => kind === "records");
  const doubt = doubts.value.find(
    (own) =>
      dotted(own.path) === dotted(path) &&
      own.readings.length > 1 &&
      own.readings[0]?.values.some(({ first }) => first === highlight.first),
  );
  return (
    <section class="verdicts">
      <h3>
        <Swatch path={path} /> {dotted(path)} <span class={`tag ${state}`}>{STATES[state]}</span>
      </h3>
      <p class="value">{text}</p>
      {state !== "rejected" && <FieldReadAs path={path} valueKey={highlight.key} />}
      {doubt && <Doubt doubt={doubt} />}
      <div class="buttons">
        {state === "predicted" ? (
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
