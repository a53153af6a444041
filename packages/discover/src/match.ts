// Matches columns to the fields of a schema that was made for another site, or for this one before it changed.
import { mean, minBy, oddityOf, resemblance, type ValueProfile } from "@wrapsmith/core/tools";
import { liesWithin, type Named, saysTheSame } from "./choose.ts";
import { type Clues, stemsOf } from "./clues.ts";
import type { Kind } from "./describe.ts";
import { isLongText } from "./labels.ts";
import { chancesOf, type Features, overlapOf, scoreOf, shareOf, type Weights } from "./odds.ts";
import type { Survey, Table } from "./survey.ts";
import { NAME_OF_PROPERTY } from "./vocabulary.ts";
import type { Candidate } from "./worth.ts";

/** A field of text, or a list of text, that is looked for. */
export interface Wanted {
  /** Its name, with any ending such as ":number". */
  readonly key: string;
  readonly many: boolean;
  /** What its values were like on each site. */
  readonly profiles: readonly ValueProfile[];
  /** The captions, headings, keys and classes that marked it. */
  readonly words: readonly string[];
  /** One for each site whose page is at hand. */
  readonly sightings?: readonly Sighting[];
}

/** How another site declared and showed a field. */
interface Sighting {
  readonly keys: readonly string[];
  readonly properties: readonly string[];
  readonly kind: Kind;
  readonly isShown: boolean;
  readonly isLinked: boolean;
  readonly isTopHeading: boolean;
}

/** Values with at least this percentage of digits are codes or numbers. */
const CODE_DIGITS = 30;
const CODE_WORD = /\b(?:number|no|nr|id|code|ref)\b|#/i;
const ALIKE = new Set(["code number", "number code", "text prose", "prose text", "price number", "number price"]);
/** A field is placed only where it is more likely right than wrong. */
const CONFIDENT = 0.5;
const COMPARED = { values: 50, columns: 12, lists: 3 };
/** The features of a column that weigh otherwise once it is known what is looked for. */
const OWN_FEATURES =
  "constant presence cut declared linkedData besideSubject topHeading blocks bulk midLine ofThing shownDate late underHeading".split(
    " ",
  );

interface MatchOption {
  readonly column?: Candidate;
  readonly features: Features;
}

/** The columns that could be the field, each with its features, and last the option that none is. */
export function matchOptions(
  wanted: Wanted,
  { candidates }: Table,
  weights: Survey["weights"],
  inRecords: boolean,
): MatchOption[] {
  const plain = wanted.key.replace(/:\w+$/, "");
  const [name, known] = [new Set(stemsOf(plain)), NAME_OF_PROPERTY.get(plain.toLowerCase())];
  const words = new Set(wanted.words.flatMap(stemsOf));
  const { profiles, sightings = [] } = wanted;
  const isLong = isLongText(wanted.key);
  const wantsAddress = profiles.some((own) => /\baddress (?:100|[5-9]\d)/.test(own.words));
  const wantsCode = wantsAddress ? 0 : shareOf(profiles, ({ digits }) => digits[0] >= CODE_DIGITS);
  const isNamedIn = (stems: ReadonlySet<string>): number => overlapOf(name, stems) ** 0.5;
  const byWords = candidates.flatMap((column) => {
    const isAddress = column.kind === "url" || column.kind === "image";
    if ((column.many && !wanted.many && !isLong) || (profiles.length > 0 && isAddress !== wantsAddress)) return [];
    const isCode = column.kind === "code" || column.kind === "number";
    const { property } = column.clues;
    const stems = stemsAt(column);
    const features = {
      [inRecords ? "worthInRecord" : "worthOnPage"]: scoreOf(
        column.features,
        inRecords ? weights.record : weights.page,
      ),
      sameName: column.names[0] === plain || column.names[0] === known,
      nameInKey: property === known ? 1 : isNamedIn(stems.property),
      nameInCaption: Math.max(isNamedIn(stems.heading), isNamedIn(stems.caption)),
      nameInClass: Math.max(0, ...stems.classes.map((own, level) => isNamedIn(own) / (1 + level / 2))),
      statedWords: shareOf([...stems.heading, ...stems.caption, ...stems.property], (word) => words.has(word)),
      classWords: Math.max(0, ...stems.classes.slice(0, 2).map((own) => shareOf([...own], (word) => words.has(word)))),
      sameProperty: shareOf(sightings, ({ properties }) => properties.includes(property)),
      sameKey: shareOf(sightings, ({ keys }) => keys.includes(column.clues.key)),
      otherProperty: property !== known && NAME_OF_PROPERTY.has(property) && isNamedIn(stems.property) === 0,
      otherKind: shareOf(sightings, ({ kind }) => kind !== column.kind && !ALIKE.has(`${kind} ${column.kind}`)),
      bothCodes: isCode ? wantsCode : 0,
      calledCode: isCode && CODE_WORD.test(`${column.clues.heading} ${column.clues.caption}`) ? wantsCode : 0,
      wordsForCode: /\d/.test(column.texts.join()) ? 0 : wantsCode,
      bothTopHeadings: column.topHeading * shareOf(sightings, ({ isTopHeading }) => isTopHeading),
      notShown: column.features.declaredOnly ? shareOf(sightings, ({ isShown }) => isShown) : 0,
      otherLinking: column.values[0]?.inset
        ? 0
        : shareOf(sightings, ({ isLinked }) => isLinked !== column.linked > 0.5),
      oneForMany: (wanted.many || isLong) && !column.many,
      ...pick(column.features, OWN_FEATURES),
    };
    return { column, features, score: scoreOf(features, weights.match) };
  });
  // Comparing values is slow, so it is left to the columns whose words and place give them a chance.
  const shortlist = byWords.sort((a, b) => b.score - a.score).slice(0, COMPARED.values);
  const options = shortlist.map(({ column, features }) => {
    const { texts } = column;
    const likeness = profiles.map((profile) => resemblance(texts, profile));
    const isOdd = (text: string): boolean => profiles.length > 0 && profiles.every((own) => oddityOf(text, own));
    const odd = isLong ? 0 : shareOf(texts, isOdd);
    return {
      column,
      features: { ...features, bestLikeness: Math.max(0, ...likeness), meanLikeness: mean(likeness) || 0, odd },
    };
  });
  return [...options, { features: { [inRecords ? "noneInRecord" : "noneOnPage"]: 1 } }];
}

type Stems = Record<"heading" | "caption" | "property", Set<string>> & { classes: Set<string>[] };

const knownStems = new WeakMap<Candidate, Stems>();

function stemsAt(column: Candidate): Stems {
  const { heading, caption, property, classes } = column.clues;
  const setOf = (text: string): Set<string> => new Set(stemsOf(text));
  const stems = knownStems.get(column) ?? {
    heading: setOf(heading),
    caption: setOf(caption),
    property: setOf(property),
    classes: classes.map((words) => setOf(words.join(" "))),
  };
  knownStems.set(column, stems);
  return stems;
}

const pick = (features: Features, names: readonly string[]): Features =>
  Object.fromEntries(names.map((name) => [name, features[name] ?? 0]));

export function wordsIn({ heading, caption, isCaptioned, property, classes }: Clues): string[] {
  return [heading, isCaptioned ? caption : "", property, ...classes.slice(0, 2).flat()];
}

/** Gives each field the column that is likely to be it. The surest chooses first, and the others then among the rest. */
export function matchColumns(
  fields: readonly Wanted[],
  table: Table,
  { weights }: Survey,
  inRecords: boolean,
): Map<Wanted, Named> {
  const open = new Map(fields.map((wanted) => [wanted, matchOptions(wanted, table, weights, inRecords)]));
  const placed = new Map<Wanted, Candidate>();
  while (open.size > 0) {
    const offers = [...open].flatMap(([wanted, options]) =>
      offersAmong(options, weights.match).map((own) => ({ ...own, wanted })),
    );
    const surest = minBy(
      offers.filter(({ total }) => total >= CONFIDENT),
      ({ chance }) => -chance,
    );
    if (!surest) break;
    placed.set(surest.wanted, surest.column);
    open.delete(surest.wanted);
    // On a page, two fields may well have one value by chance, as an author and a brand do.
    const isTaken = (column: Candidate): boolean =>
      column === surest.column || (inRecords && areAlike(column, surest.column));
    for (const [wanted, options] of open)
      open.set(
        wanted,
        options.filter(({ column }) => !column || !isTaken(column)),
      );
  }
  const inOrder = fields.filter((wanted) => placed.has(wanted));
  return new Map(inOrder.map((wanted) => [wanted, { key: wanted.key, column: placed.get(wanted) as Candidate }]));
}

const areAlike = (a: Candidate, b: Candidate): boolean => saysTheSame(a, b) && saysTheSame(b, a);

/** The likeliest columns, each with its own chance and the total of those that give the same values, or more or less of them. */
function offersAmong(
  options: readonly MatchOption[],
  weights: Weights,
): { column: Candidate; chance: number; total: number }[] {
  const chances = chancesOf(
    options.map(({ features }) => features),
    weights,
  );
  const likely = options
    .flatMap(({ column }, at) => (column ? { column, chance: chances[at] as number } : []))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, COMPARED.columns);
  return likely.map((own) => {
    const agreeing = likely.filter(({ column }) => {
      const isNested = liesWithin(column, own.column) || liesWithin(own.column, column);
      return isNested || saysTheSame(column, own.column) || saysTheSame(own.column, column);
    });
    return { ...own, total: agreeing.reduce((sum, { chance }) => sum + chance, 0) };
  });
}

interface MatchedList {
  readonly table: Table;
  readonly placed: Map<Wanted, Named>;
}

/** The likeliest list in which two of the fields can be placed, or else the main list with the one that can. */
export function matchRecords(fields: readonly Wanted[], survey: Survey): MatchedList | undefined {
  const { decoded, lists } = survey;
  const readers = lists.regions.slice(0, COMPARED.lists).map((region) => () => survey.recordsOf(region));
  let main: MatchedList | undefined;
  for (const read of decoded ? [() => decoded, ...readers] : readers) {
    const table = read();
    const placed = matchColumns(fields, table, survey, true);
    if (placed.size >= Math.min(2, fields.length)) return { table, placed };
    main ??= { table, placed };
  }
  return main?.placed.size && lists.chance >= CONFIDENT ? main : undefined;
}
