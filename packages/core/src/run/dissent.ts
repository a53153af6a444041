// What a field's rivals read where its rule reads something else.

import { squeeze } from "@wrapsmith/html";
import { quote, sum } from "@wrapsmith/values";
import type { Predicate } from "../language/predicate.ts";
import type { Span } from "../span/span.ts";
import type { Field } from "./field.ts";
import { findsOf } from "./field.ts";
import type { Survey } from "./survey.ts";
import { readsAlike, worthKeeping } from "./vote.ts";

const SHOWN = 120;

/** Why there is doubt, and the value or record that it is about. */
export interface Reason {
  readonly message: string;
  readonly span?: Span | undefined;
}

export interface Dissent {
  /** The odds of the rivals that differ, against the rule. */
  readonly odds: number;
  /** The likeliest of them, with what each of the two reads in the first scope where they differ. */
  readonly rival: Predicate;
  readonly own: readonly Span[];
  readonly other: readonly Span[];
}

/**
 * Runs the rivals in the scopes that are asked. One that finds nothing is told apart from one that finds another value.
 * While none has differed, it stops as soon as the odds of those that are left no longer matter.
 */
export function dissentIn(
  { field, scopes, finds, asked }: Survey,
  matter: (odds: number) => boolean = () => true,
): { reading?: Dissent; lacking?: Dissent } {
  const dissent: { reading?: Dissent; lacking?: Dissent } = {};
  const { rivals = [] } = field;
  for (const [index, { rule, trust }] of rivals.entries()) {
    if (!dissent.reading && !dissent.lacking && !matter(sum(rivals.slice(index).map((own) => own.trust)))) break;
    const heard = new Set<string>();
    for (const at of asked) {
      const [own, other] = [finds[at] ?? [], findsOf(field, rule, scopes[at] as Span)];
      const kind = other.length > 0 ? "reading" : "lacking";
      if (heard.has(kind) || readsAlike(field, own, other)) continue;
      heard.add(kind);
      const earlier = dissent[kind];
      dissent[kind] = earlier ? { ...earlier, odds: earlier.odds + trust } : { odds: trust, rival: rule, own, other };
    }
  }
  return dissent;
}

/** The first value that the rule reads and the rival does not, and the two readings in words. */
export function describeDissent(field: Field, { rival, ...dissent }: Dissent): Reason {
  const { kind } = field;
  const [own, other] = [worthKeeping(field, dissent.own), worthKeeping(field, dissent.other)];
  const onlyIn = (a: readonly Span[], b: readonly Span[]): Span | undefined => {
    const shared = new Set(b);
    const others = a.filter((span) => !shared.has(span));
    const texts = new Set(others.length > 0 ? b.map(({ text }) => squeeze(text)) : []);
    return others.find(({ text }) => !texts.has(squeeze(text)));
  };
  const span = onlyIn(own, other);
  const show = (all: readonly Span[], only: Span | undefined): string => {
    if (kind === "text" || all.length === 0) return all[0] ? quote(all[0].text, SHOWN) : "nothing";
    return `${countOf(kind, all.length)}${only ? `, with ${quote(only.text, SHOWN)}` : ""}`;
  };
  return {
    span,
    message: `Its rule reads ${show(own, span)}, but a rival reads ${show(other, onlyIn(other, own))} (${rival.describe()}).`,
  };
}

export function countOf(kind: Field["kind"], count: number): string {
  return `${count} ${kind === "records" ? "record" : "item"}${count === 1 ? "" : "s"}`;
}
