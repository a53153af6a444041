import type { Span } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { mean, shareOf } from "@wrapsmith/core/tools";
import { type Clues, cluesAt } from "./clues.ts";
import type { Column } from "./columns.ts";
import { commonest } from "./counting.ts";
import { factAt } from "./facts.ts";
import { type Kind, kindOf } from "./shapes.ts";
import { type Traits, traitsOf } from "./traits.ts";
import { knownName, meaningOf } from "./vocabulary.ts";

/** A column, with what its values are and what the page calls them. */
export interface Described extends Column {
  readonly texts: readonly string[];
  readonly kind: Kind;
  /** The share of its values that are of that kind. */
  readonly purity: number;
  readonly clues: Clues;
  /** The mean length of its values. */
  readonly length: number;
  readonly traits: Traits;
}

const SAMPLED = 20;
const STEADY = 0.8;
const WORDS: ReadonlySet<Kind> = new Set(["text", "prose"]);

export function describe(column: Column, skipped: number): Described {
  const values = sampleEvenly(column.values, SAMPLED);
  const texts = values.map(({ text }) => text);
  const kinds = values.map(kindOf);
  const firsts = column.cells.flatMap(([first]) => first ?? []);
  const clues = steadyClues(firsts, column.cells.length, skipped);
  const usual = column.cut === "amount" ? "number" : commonest(kinds);
  const kind = usual === "url" && clues.property === "image" ? "image" : usual;
  return {
    ...column,
    texts,
    kind,
    purity: shareOf(kinds, (own) => own === usual || (WORDS.has(own) && WORDS.has(kind))),
    clues,
    length: mean(texts.map(({ length }) => length)),
    traits: traitsOf(values),
  };
}

/** Words that change from one record or page to the next are data, and name nothing. */
function steadyClues(values: readonly Span[], scopes: number, skipped: number): Clues {
  const first = cluesAt(values[0] as Span, skipped);
  if (values.length < 2) return scopes > 1 ? { ...first, section: "" } : first;
  const last = cluesAt(values.at(-1) as Span, skipped);
  const isSteady = (knownName(first.caption) ?? first.caption) === (knownName(last.caption) ?? last.caption);
  const classes = new Set(last.classes.map(String));
  return {
    ...first,
    heading: first.heading === last.heading ? first.heading : "",
    caption: isSteady ? first.caption : "",
    isCaptioned: isSteady && first.isCaptioned,
    fact: steadyFact(values),
    section: first.section === last.section ? first.section : "",
    ownClass: first.ownClass === last.ownClass ? first.ownClass : "",
    classes: first.classes.filter((words) => classes.has(String(words))),
    nearClasses: first.nearClasses.filter((words) => classes.has(String(words))),
  };
}

function steadyFact(values: readonly Span[]): string {
  const facts = values.map(factAt);
  // One caption over several records names the list, and no part of a record.
  if (facts.some((fact, at) => fact && fact === facts[at - 1])) return "";
  const captions = facts.map((fact) => fact?.caption.text ?? "");
  const usual = commonest(captions);
  return shareOf(captions, (own) => meaningOf(own) === meaningOf(usual)) > STEADY ? usual : "";
}
