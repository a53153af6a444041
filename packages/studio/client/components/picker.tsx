import { Ban, Check, CircleSlash, Plus, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Highlight } from "../../src/protocol.ts";
import { accept, actOn } from "../actions.ts";
import { dotted, stepsTo } from "../fields.ts";
import { stage } from "../frame/stage.ts";
import { overview, type Pick, pick } from "../state.ts";
import { Button, Swatch } from "./controls.tsx";
import { NameForm } from "./name-form.tsx";

const GAP = 10;

const STATES = { marked: "your label", predicted: "predicted", rejected: "rejected", record: "record" };

/** The card beside whatever was pointed at. */
export function Picker(): VNode | null {
  const picked = pick.value;
  return picked ? <Card key={picked} picked={picked} /> : null;
}

function Card({ picked }: { readonly picked: Pick }): VNode {
  const card = useRef<HTMLDivElement>(null);
  const { anchor, highlights } = picked;
  useLayoutEffect(() => {
    const element = card.current as HTMLElement;
    const opener = document.activeElement;
    const observer = new ResizeObserver(() => place(element, anchor));
    const closeIfOutside = ({ target }: Event): void => {
      if (!element.contains(target as Node)) pick.value = undefined;
    };
    observer.observe(element);
    addEventListener("mousedown", closeIfOutside);
    if (highlights[0]) stage.value?.outline(highlights[0]);
    if (!element.contains(opener)) element.focus({ preventScroll: true });
    return () => {
      observer.disconnect();
      removeEventListener("mousedown", closeIfOutside);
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
              hasKeys={highlight === highlights[0]}
            />
          ))}
          {picked.choices.length > 0 && (
            <Button icon={Plus} look="quiet" onClick={() => (pick.value = { ...picked, highlights: [] })}>
              Label as another field
            </Button>
          )}
        </>
      )}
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

function Verdicts({ highlight, hasKeys }: { readonly highlight: Highlight; readonly hasKeys: boolean }): VNode {
  const { path, state, text } = highlight;
  const isInRecords = stepsTo(overview.value?.fields ?? [], path.slice(0, -1)).some(({ kind }) => kind === "records");
  const key = (name: string): string | undefined => (hasKeys ? name : undefined);
  return (
    <section class="verdicts">
      <h3>
        <Swatch path={path} /> {dotted(path)} <span class={`tag ${state}`}>{STATES[state]}</span>
      </h3>
      <p class="value">{text}</p>
      <div class="buttons">
        {state === "predicted" ? (
          <>
            <Button icon={Check} look="primary" shortcut={key("A")} onClick={() => accept(highlight)}>
              Accept
            </Button>
            <Button
              icon={X}
              shortcut={key("R")}
              title="This is the wrong value"
              onClick={() => actOn("reject", highlight)}
            >
              Reject
            </Button>
            <Button
              icon={CircleSlash}
              shortcut={key("X")}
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
          <Button icon={Trash2} shortcut={key("Del")} onClick={() => actOn("unmark", highlight)}>
            {state === "marked" ? "Remove label" : "Take back the rejection"}
          </Button>
        )}
      </div>
    </section>
  );
}
