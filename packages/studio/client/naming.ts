// What the card's form holds, and which field that means.
import { type Signal, signal } from "@preact/signals";
import type { Choice, FieldKind, FieldView, Reach, Step } from "../src/protocol.ts";
import { highlightsOf } from "./actions.ts";
import { dotted, holdsFields, isMap, joinKey, parseSteps, splitKey, stepsTo, withoutFullStops } from "./fields.ts";
import { fields, labels, overview, type Pick, pointingFor, selected, selectedName } from "./state.ts";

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
    active: signal(picked.typed || widenedAs ? undefined : likeliestField(picked.choices[0] as Choice)),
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
  const asked = (field ? "" : splitKey(typed.replace("[]", "")).ending) || readAs.value;
  const ending = existing && isMap(existing) ? "map" : asked || own;
  if (ending === "map") return { steps: steps.with(-1, { name, kind: "records" }), ending };
  // "A list" turns a single field that exists into one.
  const held = last.kind === "text" ? kind.value : last.kind;
  return { steps: steps.with(-1, { name: ending === own ? last.name : joinKey(name, ending), kind: held }), ending };
}

/** The field that a click is likely to be for, unless that is a new one. */
function likeliestField({ first }: Choice): string | undefined {
  const field = selected.value;
  if (pointingFor.value || !field || holdsFields(field)) return pointingFor.value;
  const name = selectedName.value;
  if (field.kind === "text") return highlightsOf(field).some(({ state }) => state === "marked") ? undefined : name;
  const hasItems = highlightsOf(field).some(({ state }) => state !== "rejected");
  // A record may have items that the list has missed in it altogether.
  const isNear = reachesAround(first).some(({ path }) => `${name}.`.startsWith(`${dotted(path)}.`));
  return !hasItems || isNear ? name : undefined;
}

function reachesAround(node: number): Reach[] {
  return labels.value.reaches.filter(({ first, last }) => first <= node && node <= last);
}

/** The innermost record or list of records that a value lies in, which a new field most likely belongs to. */
function recordsAround({ first }: Choice): string {
  const records = fields.value.filter(holdsFields).map(({ path }) => dotted(path));
  const around = reachesAround(first).filter(({ path }) => records.includes(dotted(path)));
  const [innermost] = around.sort((a, b) => b.path.length - a.path.length || a.last - a.first - (b.last - b.first));
  return innermost ? dotted(innermost.path) : "";
}
