// How likely a person is to want a column.
import type { Span } from "@wrapsmith/core";
import { endsInColon, isCaptionTag, squeeze } from "@wrapsmith/core/builder";
import { mean } from "@wrapsmith/core/tools";
import type { Column } from "./columns.ts";
import { type Described, describe } from "./describe.ts";
import { type Features, shareOf } from "./odds.ts";
import { countIn, liesIn, outlineOf, REGION, titleOf } from "./outline.ts";
import { BESIDE_THE_SUBJECT, NAME_OF_PROPERTY, THING } from "./vocabulary.ts";

export interface Candidate extends Described {
  readonly features: Features;
  /** It has one value, in several scopes. */
  readonly isConstant: boolean;
}

const KNOWN = new Set(NAME_OF_PROPERTY.values());
const SAMPLED = 10;
const [LEAST_TITLE, LONG_LINK] = [8, 40];
/** A text that starts or ends in the middle of a sentence. */
const RAGGED = /^(?:[,;:|)·•–—-]|\. )|[,(|·•–—-]$/;

export const cellText = (cell: readonly Span[]): string => cell.map(({ text }) => squeeze(text)).join("\n");

/** Measures the columns of a list's records, or of pages. */
export function candidatesOf(columns: readonly Column[], inRecords: boolean): Candidate[] {
  const depths = columns.map(({ values }) => values[0]?.inset?.role.split(".").length ?? 1);
  const skipped = inRecords ? depths.reduce((least, depth) => Math.min(least, depth), Infinity) - 1 : 0;
  const described = columns
    .filter(({ values }) => values.some(({ text }) => /[\p{L}\p{N}]/u.test(text)))
    .map((column) => describe(column, inRecords, skipped));
  const firstText = ({ values }: Column): string => squeeze(values[0]?.text ?? "");
  const declared = new Set(described.filter(({ clues }) => KNOWN.has(clues.property)).map(firstText));
  const seen = new Set(described.filter(({ values }) => !values[0]?.inset).map(firstText));
  const listed = new Set(described.flatMap(({ many, values }) => (many ? values : [])).map(({ trimmed }) => trimmed));
  const echoes = new Map<string, number>();
  for (const column of described) echoes.set(firstText(column), (echoes.get(firstText(column)) ?? 0) + 1);
  const longest = described.reduce((most, column) => Math.max(most, column.many ? bulkOf(column) : 0), 1);

  return described.map((column, place) => {
    const { cells, many, kind, clues, length, texts } = column;
    const filled = cells.filter((cell) => cell.length > 0);
    const variety = new Set(filled.map(cellText)).size / filled.length;
    const isConstant = filled.length > 1 && variety * filled.length < 1.5;
    const values = filled.slice(0, SAMPLED).map(([value]) => value as Span);
    const shown = values.filter(({ inset }) => !inset);
    const within = (region: number): number => shareOf(values, ({ page, first }) => liesIn(page, first, region));
    const isKnown = KNOWN.has(clues.property);
    const isDeclared = clues.key !== "" && shown.length === 0;
    const features = {
      bias: 1,
      presence: filled.length / cells.length,
      everywhere: filled.length >= 0.9 * cells.length,
      variety,
      constant: isConstant,
      [kind]: 1,
      short: length < 4,
      length: kind === "url" || kind === "image" ? 0 : Math.log(Math.min(length, 200)),
      linked: column.linked * Number(shown.length > 0),
      headed: column.headed,
      topHeading: column.topHeading,
      inTitle: length > LEAST_TITLE ? shareOf(shown, ({ page, text }) => page.cached(titleOf).includes(text)) : 0,
      late: place / described.length,
      purity: column.purity,
      ragged: shareOf(texts, (text) => RAGGED.test(text)),
      linkWords: mean(values.map(linkWordsOf)),
      shownDate: kind === "date" && shown.length > 0,
      ofThing: THING.test(clues.key),
      midLine: shareOf(shown, isMidLine),
      blocks: shareOf(shown, ({ layout }) => layout.includes("\n")),
      pieces: shown.length && mean(shown.map(({ textNodes }) => Math.log(textNodes.length || 1))),
      isCaption: shareOf(
        shown,
        ({ page, holder, text }) => endsInColon(text) || (!inRecords && isCaptionTag(page.name(holder))),
      ),
      cut: column.isCut,
      underHeading: clues.heading !== "",
      captioned: clues.isCaptioned && !isConstant,
      knownClass: clues.classes.slice(0, 2).some((words) => words.some((word) => NAME_OF_PROPERTY.has(word))),
      knownCaption: NAME_OF_PROPERTY.has(clues.caption.split(" ").at(-1) as string),
      knownKey: isKnown,
      constantKnownKey: isKnown && isConstant,
      declared: isDeclared,
      declaredOnly: isDeclared && kind !== "image" && kind !== "url" && !seen.has(firstText(column)),
      linkedData: isDeclared && /^[A-Z]\w+\./.test(clues.key),
      aboutPage: /^(?:WebPage|Person)\b|^twitter:/.test(clues.key),
      besideSubject: BESIDE_THE_SUBJECT.test(clues.key),
      asDeclared: shown.length > 0 && declared.has(firstText(column)),
      echoes: Math.log(echoes.get(firstText(column)) ?? 1),
      many,
      manyKnown: many && isKnown && /s$/.test(clues.property),
      bulk: many ? bulkOf(column) / longest : 0,
      paragraphs: many && shareOf(shown, ({ page, holder }) => page.name(holder) === "p"),
      oneOfMany: many ? 0 : shareOf(values, ({ trimmed }) => listed.has(trimmed)),
      inLandmark: within(REGION.landmark),
      inFurniture: within(REGION.furniture),
      inControl: within(REGION.control),
      inMain: within(REGION.main),
      fromTitle: shown.length && mean(shown.map(distanceFromTitle)),
    };
    return { ...column, features, isConstant };
  });
}

const bulkOf = ({ values }: Column): number =>
  values.reduce((sum, { inset, text }) => sum + (inset ? 0 : text.length), 0);

/** For a link's address, the logarithm of the length of its text. */
function linkWordsOf({ page, first, inset }: Span): number {
  const length = inset?.role === "href" ? countIn(page.cached(outlineOf).text, first, page.last(first)) : 0;
  return Math.log1p(Math.min(length, LONG_LINK));
}

/** The logarithm of how much text lies between the value and the page's first heading, in hundreds of characters. */
function distanceFromTitle({ page, first }: Span): number {
  const title = page.named("h1")[0] ?? 0;
  return Math.log1p(countIn(page.cached(outlineOf).text, Math.min(title, first), Math.max(title, first) - 1) / 100);
}

/** Whether it is a piece of running text: a stressed word or a link, or the words beside one. */
function isMidLine({ page, first, last }: Span): boolean {
  const isInline = (node: number): boolean =>
    node > 0 && !page.isText(node) && !page.isBlock(node) && page.name(node) !== "br";
  const isWords = (node: number): boolean =>
    node > 0 &&
    node < page.size &&
    page.isText(node) &&
    /\p{L}{2}.* .*\p{L}/u.test(page.text(node)) &&
    !endsInColon(page.text(node));
  const parent = page.parent(first);
  if (isInline(parent) && parent === first - 1 && page.last(parent) === last) {
    const isBeside = (node: number): boolean => isWords(node) && page.parent(node) === page.parent(parent);
    return isBeside(parent - 1) || isBeside(last + 1);
  }
  const isStress = (node: number): boolean => isInline(node) && page.parent(node) === parent && page.span(node).hasText;
  const followsStress =
    page.isText(first - 1) && isStress(page.parent(first - 1)) && !endsInColon(page.text(first - 1));
  return first === last && (followsStress || (last + 1 < page.size && isStress(last + 1)));
}
