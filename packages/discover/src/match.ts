// Matches columns to the fields of a schema that was made for another site, or for this one before it changed.
import { mean, oddityOf, resemblance, type ValueProfile } from "@wrapsmith/core/tools";
import { type Named, saysTheSame } from "./choose.ts";
import { type Clues, stemsOf } from "./clues.ts";
import type { Kind } from "./describe.ts";
import { isLongText } from "./labels.ts";
import { chancesOf, type Features, overlapOf, scoreOf, shareOf } from "./odds.ts";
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
  /** On each site whose page is at hand: the properties that declared it, and how it was shown. */
  readonly sightings?: readonly { readonly properties: readonly string[]; readonly kind: Kind; readonly isLinked: boolean }[];
}

/** A field is placed only where it is more likely right than wrong. */
const CONFIDENT = 0.5;
const COMPARED = { values: 50, columns: 8, lists: 3 };
/** The features of a column that weigh otherwise once it is known what is looked for. */
const OWN_FEATURES = "constant presence cut declared linkedData besideSubject topHeading blocks bulk midLine".split(" ");

/** The columns that could be the field, each with its features, and last the option that none is. */
export function matchOptions(
  wanted: Wanted,
  { candidates }: Table,
  weights: Survey["weights"],
  inRecords: boolean,
): { column?: Candidate; features: Features }[] {
  const plain = wanted.key.replace(/:\w+$/, "");
  const [name, known] = [new Set(stemsOf(plain)), NAME_OF_PROPERTY.get(plain.toLowerCase())];
  const words = new Set(wanted.words.flatMap(stemsOf));
  const { profiles, sightings = [] } = wanted;
  const isLong = isLongText(wanted.key);
  const isNamedIn = (stems: ReadonlySet<string>): number => overlapOf(name, stems) ** 0.5;
  const byWords = candidates.flatMap((column) => {
    if (column.many && !wanted.many && !isLong) return [];
    const { property } = column.clues;
    const stems = stemsAt(column);
    const features = {
      [inRecords ? "worthInRecord" : "worthOnPage"]: scoreOf(column.features, inRecords ? weights.record : weights.page),
      sameName: column.names[0] === plain || column.names[0] === known,
      nameInKey: property === known ? 1 : isNamedIn(stems.property),
      nameInCaption: Math.max(isNamedIn(stems.heading), isNamedIn(stems.caption)),
      nameInClass: Math.max(0, ...stems.classes.map((own, level) => isNamedIn(own) / (1 + level / 2))),
      statedWords: shareOf([...stems.heading, ...stems.caption, ...stems.property], (word) => words.has(word)),
      classWords: Math.max(0, ...stems.classes.slice(0, 2).map((own) => shareOf([...own], (word) => words.has(word)))),
      sameProperty: shareOf(sightings, ({ properties }) => properties.includes(property)),
      otherProperty: property !== known && NAME_OF_PROPERTY.has(property) && isNamedIn(stems.property) === 0,
      otherKind: shareOf(sightings, ({ kind }) => kind !== column.kind),
      otherLinking: column.values[0]?.inset ? 0 : shareOf(sightings, ({ isLinked }) => isLinked !== column.linked > 0.5),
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
    return { column, features: { ...features, bestLikeness: Math.max(0, ...likeness), meanLikeness: mean(likeness) || 0, odd } };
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

/** Gives each field the column that is likely to be it, and no column to two. The surest choose first. */
export function matchColumns(fields: readonly Wanted[], table: Table, { weights }: Survey, inRecords: boolean): Map<Wanted, Named> {
  const offers = fields.flatMap((wanted) => {
    const options = matchOptions(wanted, table, weights, inRecords);
    const chances = chancesOf(
      options.map(({ features }) => features),
      weights.match,
    );
    const likely = options
      .flatMap(({ column }, at) => (column ? { column, chance: chances[at] as number } : []))
      .sort((a, b) => b.chance - a.chance)
      .slice(0, COMPARED.columns);
    // Columns that give the same values add their chances up.
    return likely.map(({ column, chance }) => {
      const agreeing = likely.filter((other) => saysTheSame(other.column, column) && saysTheSame(column, other.column));
      return { wanted, column, chance, total: agreeing.reduce((sum, other) => sum + other.chance, 0) };
    });
  });
  const placed = new Map<Wanted, Named>();
  for (const { wanted, column, total } of offers.sort((a, b) => b.chance - a.chance)) {
    const isTaken = [...placed.values()].some((other) => other.column === column);
    if (total >= CONFIDENT && !placed.has(wanted) && !isTaken) placed.set(wanted, { key: wanted.key, column });
  }
  return new Map(fields.flatMap((wanted) => (placed.has(wanted) ? [[wanted, placed.get(wanted) as Named] as const] : [])));
}

/** The likeliest list in which fields can be placed, with their columns. */
export function matchRecords(fields: readonly Wanted[], survey: Survey): { table: Table; placed: Map<Wanted, Named> } | undefined {
  const regions = survey.lists.flatMap((region) => region ?? []).slice(0, COMPARED.lists);
  for (const read of [() => survey.decoded, ...regions.map((region) => () => survey.recordsOf(region))]) {
    const table = read();
    const placed = table && matchColumns(fields, table, survey, true);
    if (placed && placed.size >= Math.min(2, fields.length)) return { table, placed };
  }
  return undefined;
}
