// Measures how well a column suits a field that a schema states, of which no value has been seen.
import type { Conversion, Span, Value } from "@wrapsmith/core";
import { breachOf, type Features, mean, type SavedExpectation, shareOf, shownAt } from "@wrapsmith/core/tools";
import { wordsOf } from "./clues.ts";
import { isAddress, type Kind } from "./shapes.ts";
import { DATA_NOUNS, HOLDERS, knownName } from "./vocabulary.ts";
import type { Candidate } from "./worth.ts";

/** What a schema says of a field. */
export interface Stated {
  /** Its known name, or else its own words. */
  readonly meaning: string;
  readonly conversion: Conversion | undefined;
  readonly expect: SavedExpectation;
  /** Why it cannot be placed on any page. */
  readonly obstacle: string | undefined;
}

/** The kind of value that a name or a conversion ends in a word for. */
const KIND_OF_WORD: readonly (readonly [Kind, RegExp])[] = [
  ["image", /(?:^|_)(?:image|img|photo|picture|logo|avatar|icon)s?$/],
  ["url", /(?:^|_)(?:url|uri|link|href|permalink|website)s?$/],
  ["price", /(?:^|_)(?:price|cost|fee|salary)$/],
  ["date", /(?:^|_)(?:date|datetime|deadline|(?:updated|modified|created|published|posted)(?:_at|_on)?)$/],
  ["code", /(?:^|_)(?:sku|gtin|mpn|isbn(?:_?\d+)?|id|code|no|ref|reference|number)s?$/],
  ["number", /(?:^|_)(?:rating|reviews|count|year|quantity)$/],
  ["prose", /^(?:description|body|instructions)$/],
];
/** Pairs of a kind that is expected and another that such values often have. */
const NEAR = new Set(["code number", "number code", "prose text", "price number", "number price", "url image"]);
const SAMPLED = 10;
const FILLER = /^(?:the|an|of|in|on|at|to|by|for|from|with|and|or|is|as|it|its|that|this)$/;

/** Such a word, which "date_of_birth" shares with "Place of work", points to nothing. */
export const isFiller = (stem: string): boolean => FILLER.test(stem);

/** "authorName", "image_url" and the "name" of a "seller" are named by the word before the last. */
export function meaningOf(path: readonly string[]): string {
  const [own, all] = [wordsOf(path.at(-1) ?? ""), path.flatMap(wordsOf)];
  const before = (HOLDERS.has(all.at(-1) ?? "") && all.at(-2)) || "";
  const owner = knownName(before) ?? (DATA_NOUNS.has(before) && all.at(-1) === "name" ? before : undefined);
  return owner ?? knownName(own.join(" ")) ?? own.join("_");
}

const kindOf = (name: string): Kind | undefined => KIND_OF_WORD.find(([, word]) => word.test(name))?.[0];

/** Whether a field can be told by its looks alone. Any text or number could be one whose name is unknown. */
export const hasLooks = (stated: Stated): boolean =>
  stated.meaning === "title" || kindOf(stated.meaning) !== undefined || (expectedKind(stated) ?? "number") !== "number";

export function expectedKind({ meaning, conversion }: Stated): Kind | undefined {
  if (conversion?.long) return "prose";
  const named = kindOf(meaning);
  if (conversion?.type === "number") return named === "price" ? named : "number";
  return named === "image" ? named : (kindOf(conversion?.name ?? "") ?? named);
}

/** Every value that a span may stand for. A link's address is only known once the page's is. */
export function valuesAt(span: Span, { conversion }: Stated): readonly Value[] {
  if (!conversion || conversion.type === "boolean") return [span.text];
  const values = conversion.mentions(shownAt(span)).flatMap((mention) => mention.values);
  return values.length === 0 && conversion.name === "url" ? [span.text] : values;
}

/** The features that go by the column's kind and place. */
export function kindFeatures(stated: Stated, { kind, features, traits, many }: Candidate): Features {
  const { meaning } = stated;
  const expected = expectedKind(stated);
  const isNear = NEAR.has(`${expected} ${kind}`);
  const isWords = kind === "text" || kind === "prose";
  const isOwnLink = expected === "url" && kind === "url";
  return {
    expectedKind: kind === expected,
    nearKind: isNear,
    unexpectedKind: expected !== undefined && kind !== expected && !isNear,
    addressUnasked: isAddress(kind) && !(expected && isAddress(expected)),
    wordsUnexpected: isWords && expected !== undefined && expected !== "prose",
    figuresForWords: !isWords && expected === undefined && knownName(meaning) !== undefined,
    titleForOther: meaning !== "title" && Boolean(features.isTitle),
    headingForTitle: meaning === "title" ? Math.max(traits.topHeading, traits.inTitle) : 0,
    linkOfTitle: isOwnLink ? Number(features.titleLink) : 0,
    linkToDocument: isOwnLink ? traits.download : 0,
    blurbForProse: expected === "prose" && Boolean(features.isBlurb),
    bulkForProse: expected === "prose" && many ? Number(features.bulk) : 0,
    oneForProse: expected === "prose" && meaning !== "description" && !many,
  };
}

/** For each column, the features that go by its values, which are slower to measure. */
export function valueFeatures(stated: Stated, columns: readonly Candidate[]): Features[] {
  const { required, minItems, maxItems, uniqueItems, ...ofValue } = stated.expect;
  const fits = (span: Span): boolean => valuesAt(span, stated).some((value) => !breachOf(ofValue, [value]));
  const shares = columns.map(({ values }) => shareOf(values.slice(0, SAMPLED), fits));
  // A pattern that most columns fit points to none of them.
  const rarity = ofValue.enum || ofValue.pattern ? 1 - mean(shares) : 0;
  return shares.map((share) => ({ unfitValues: 1 - share, allowedValues: share * rarity }));
}
