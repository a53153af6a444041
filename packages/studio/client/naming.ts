// What the card's form holds, and which field that means.
import { type Signal, signal } from "@preact/signals";
import type { Choice, FieldKind, FieldView, Step } from "../src/protocol.ts";
import { highlightsOf } from "./actions.ts";
import { dotted, holdsFields, isMap, joinKey, parseSteps, splitKey, stepsTo, withoutFullStops } from "./fields.ts";
import { fields, labels, overview, type Pick, selected, selectedName } from "./state.ts";

/** No field's name starts with $. */
export const NEW_LIST = "$new";

export interface Form {
  readonly chosen: Signal<number>;
  readonly part: Signal<[number, number] | undefined>;
  readonly typed: Signal<string>;
  readonly kind: Signal<FieldKind>;
  /** How the value is to be read, unless the typed name has an ending that says so. */
  readonly readAs: Signal<string>;
  readonly parent: Signal<string>;
  readonly listName: Signal<string>;
  /** The existing field that is chosen, if one is. */
  readonly active: Signal<string | undefined>;
  /** Why the server did not take the label. */
  readonly refusal: Signal<string | undefined>;
}

/** A form outlives its card, so that a refused label comes back as it was filled in. */
const forms = new WeakMap<Pick, Form>();
/** How the value was to be read, for the card of the element around it. */
let widenedAs = "";

export function formFor(picked: Pick): Form {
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

export function takeWider(picked: Pick): void {
  const { readAs, typed } = formFor(picked);
  widenedAs = picked.widen ? readAs.value : "";
  picked.widen?.(typed.value);
}

/** Any answer describes a field anew, so the chosen one and the last refusal no longer hold. */
export function fillIn<T>({ active, refusal }: Form, answer: { value: T }, value: T): void {
  [answer.value, active.value, refusal.value] = [value, undefined, undefined];
}

export const nameIn = ({ typed }: Form): string => withoutFullStops(typed.value).trim();

export interface Target {
  readonly steps: readonly Step[];
  /** A conversion's name, "map" or nothing. */
  readonly ending: string;
}

/** The field that the form means, or `field` as the form would label it. */
export function targetOf(form: Form, field: FieldView | undefined): Target {
  const { parent, listName, kind, readAs } = form;
  const [tree, typed] = [overview.value?.fields ?? [], nameIn(form)];
  const list = `${withoutFullStops(listName.value).trim() || "items"}[]`;
  const outer = typed.includes(".") ? "" : parent.value === NEW_LIST ? list : parent.value;
  const steps = field ? stepsTo(tree, field.path) : parseSteps(outer ? `${outer}.${typed}` : typed, tree, kind.value);

  const last = steps.at(-1) as Step;
  const { name, ending: own } = splitKey(last.name);
  const existing = fields.value.find(({ path }) => dotted(path) === dotted(steps.map((step) => step.name)));
  const asked = field ? "" : splitKey(typed).ending || readAs.value;
  const ending = existing && isMap(existing) ? "map" : asked || own;
  if (ending === "map") return { steps: steps.with(-1, { name, kind: "records" }), ending };
  // "A list" turns a single field that exists into one.
  const held = last.kind === "text" ? kind.value : last.kind;
  return { steps: steps.with(-1, { name: ending === own ? last.name : joinKey(name, ending), kind: held }), ending };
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
