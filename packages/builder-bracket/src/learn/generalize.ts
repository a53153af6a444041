import { COLONS, type Context, dividersIn, type Span } from "@wrapsmith/core/builder";
import type { Bracket } from "../rule.ts";
import { compileBracket, padded } from "../scan.ts";
import { sharedShape } from "../shapes.ts";
import { hasLeft, hasRight, leftsOf, rightsOf, type Sample, valueIn } from "./contexts.ts";
import { fragilityOf } from "./fragility.ts";

const LIMITS = {
  lefts: 6,
  rights: 4,
  nth: 6,
  kept: 20,
  alike: 6,
  tried: 160,
  shortScope: 2000,
  caption: 40,
};
const CAPTION = new RegExp(String.raw`\p{L}+ ?[${COLONS}] ?$`, "u");

const OPENING_WORDS = /(?<=\n)(?:\p{L}+ ){1,3}$/u;

export interface Rated {
  readonly bracket: Bracket;
  readonly fragility: number;
}

export function raterFor(samples: readonly Sample[], { unlabelled }: Context): (bracket: Bracket) => Rated {
  const scopeLength = samples.reduce((most, { text }) => Math.max(most, text.length), 0);
  const setting = { scopeLength, isTested: samples.length > 1 || unlabelled.length > 0 };
  return (bracket) => ({ bracket, fragility: fragilityOf(bracket, setting) });
}

/** Whether the bracket matches every sample. */
export function covers(bracket: Bracket, samples: readonly Sample[]): boolean {
  const scan = compileBracket(bracket);
  let [scanned, matches] = ["", new Map<number, number>()];
  return samples.every(({ text, range: [start, end] }) => {
    if (text !== scanned) [scanned, matches] = [text, new Map(scan(text))];
    return matches.get(start) === end;
  });
}

/** The sturdiest brackets with short delimiters or a shape that cover the samples. */
export function generalBrackets(samples: readonly Sample[], context: Context): Rated[] {
  const { many, unlabelled } = context;
  const rate = raterFor(samples, context);
  const isShort = samples.every(({ text }) => text.length <= LIMITS.shortScope);
  const drafts = [...draftsFor(samples, isShort, many), ...(many ? captionedLists(samples, context) : [])]
    .map(rate)
    .sort((a, b) => a.fragility - b.fragility)
    .slice(0, LIMITS.tried);
  const kept: Rated[] = [];
  for (const draft of drafts) {
    if (many) {
      if (covers(draft.bracket, samples)) kept.push(draft);
    } else kept.push(...picksOf(draft.bracket, samples, isShort).map(rate));
    if (kept.length >= 2 * LIMITS.kept) break;
  }
  kept.sort((a, b) => a.fragility - b.fragility);
  return (isShort ? varied(kept, unlabelled.map(padded), many) : kept).slice(0, LIMITS.kept);
}

/** The brackets that are the first to behave as they do, and of the rest the few sturdiest. */
function varied(brackets: readonly Rated[], texts: readonly string[], many: boolean): Rated[] {
  const seen = new Set<string>();
  return brackets.filter(({ bracket }, index) => {
    const scan = compileBracket(bracket);
    const behaviour = texts
      .map((text) => (text.length > LIMITS.shortScope ? "" : scan(text, many ? Infinity : 1)))
      .join(";");
    return (!seen.has(behaviour) && seen.add(behaviour)) || index < LIMITS.alike;
  });
}

/** For a single field: the bracket itself if the value is its first match, and otherwise the match by its number. */
function picksOf(bracket: Bracket, samples: readonly Sample[], isShort: boolean): Bracket[] {
  const scan = compileBracket(bracket);
  const [counts, lasts] = [new Set<number>(), new Set<boolean>()];
  for (const { text, range } of samples) {
    const matches = scan(text, isShort ? Infinity : 1);
    const index = matches.findIndex(([start, end]) => start === range[0] && end === range[1]);
    if (index < 0) return [];
    counts.add(index + 1);
    lasts.add(index === matches.length - 1);
  }
  const [nth = 0] = counts.size === 1 ? counts : [];
  if (nth === 1) return [bracket];
  return [
    ...(nth > 1 && nth <= LIMITS.nth ? [{ ...bracket, nth }] : []),
    ...(lasts.has(false) ? [] : [{ ...bracket, nth: -1 }]),
  ];
}

/** Items that a sign divides, after a caption: "Tags: a, b, c", "Starring a, b". */
function captionedLists(samples: readonly Sample[], { unlabelled }: Context): Bracket[] {
  const [first] = samples;
  const lead = first?.text.slice(Math.max(0, first.range[0] - LIMITS.caption), first.range[0]) ?? "";
  const from = (CAPTION.exec(lead) ?? OPENING_WORDS.exec(lead))?.[0];
  if (!from) return [];
  const between = samples.slice(1).flatMap(({ example, text, range }, at) => {
    const previous = samples[at] as Sample;
    return example.scope === previous.example.scope ? text.slice(previous.range[1], range[0]) : [];
  });
  // Where each labelled list has one item, only the other scopes can show the sign.
  const lineIn = (scope: Span): string => padded(scope).split(from, 2)[1]?.split("\n", 1)[0] ?? "";
  const separators = between.length > 0 ? between.slice(0, 1) : unlabelled.map(lineIn).flatMap(dividersIn);
  return [...new Set(separators)]
    .filter((separator) => /^ ?[^\s\p{L}\p{N}] ?$/u.test(separator))
    .map((separator) => ({ from, left: separator, leftOptional: true, right: separator, rightOptional: true }));
}

function draftsFor(samples: readonly Sample[], isShort: boolean, many: boolean): Bracket[] {
  const multiline = samples.some((sample) => valueIn(sample).includes("\n")) || undefined;
  const shape = sharedShape(samples.map(valueIn));

  // A delimiter is optional where some samples have the edge of a line in its place.
  const sides = (
    options: (sample: Sample) => string[],
    has: typeof hasLeft,
    limit: number,
  ): { text: string; isShared: boolean }[] => {
    const inner = samples.find((sample) => !has(sample, "\n")) ?? (samples[0] as Sample);
    return options(inner)
      .filter((text) => samples.every((sample) => has(sample, text) || (!text.includes("\n") && has(sample, "\n"))))
      .slice(0, limit)
      .map((text) => ({ text, isShared: samples.every((sample) => has(sample, text)) }));
  };
  const mayBeAbsent = (text: string): boolean => isShort && !text.includes("\n");
  const lefts = sides(leftsOf, hasLeft, LIMITS.lefts).flatMap(({ text: left, isShared }): Bracket[] => [
    ...(isShared ? [{ left }] : []),
    ...(isShared && left !== "\n" && left.trim().length <= 2 ? [{ left, lastLeft: true }] : []),
    ...(mayBeAbsent(left) && !many && (!isShared || left.trim()) ? [{ left, leftOptional: true, lastLeft: true }] : []),
    ...(mayBeAbsent(left) && many && !isShared ? [{ left, leftOptional: true }] : []),
  ]);
  const rights = sides(rightsOf, hasRight, LIMITS.rights).flatMap(({ text: right, isShared }): Bracket[] => [
    ...(isShared ? [{ right }] : []),
    ...(isShared && mayBeAbsent(right) && right.trim().length <= 2 ? [{ right, lastRight: true }] : []),
    ...(!isShared || (mayBeAbsent(right) && right.trim()) ? [{ right, rightOptional: true }] : []),
  ]);
  // An item that ends its line may be followed by another on other pages.
  const separator = many && lefts.find(({ leftOptional, left }) => leftOptional && left?.trim())?.left;
  if (separator) rights.push({ right: separator, rightOptional: true });

  const drafts = lefts.flatMap((left) => rights.map((right): Bracket => ({ ...left, ...right, multiline })));
  if (isShort && samples.every(({ text, range }) => range[1] === text.length - 1)) drafts.push(...lefts);
  if (shape) {
    const plain = (side: Bracket): boolean => Object.keys(side).length === 1;
    const ends = [{}, ...rights.filter(plain)];
    drafts.push(...[{}, ...lefts.filter(plain)].flatMap((left) => ends.map((right) => ({ ...left, ...right, shape }))));
  }
  return drafts;
}
