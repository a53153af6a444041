// Measures how well each column suits a field of another site.
import {
  type Features,
  mean,
  minBy,
  oddityOf,
  resemblance,
  scoreOf,
  shareOf,
  type ValueProfile,
  type Weights,
} from "@wrapsmith/core/tools";
import { stemsOf, wordsOf } from "./clues.ts";
import { overlapOf } from "./counting.ts";
import { isLongText } from "./labels.ts";
import { isAddress, type Kind } from "./shapes.ts";
import { expectedKind, isFiller, kindFeatures, type Stated, valueFeatures } from "./stated-features.ts";
import type { Survey, Table } from "./survey.ts";
import { OF_TEXT, TRAITS, type Traits } from "./traits.ts";
import { KNOWN, knownName, NAME_OF_PROPERTY } from "./vocabulary.ts";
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
  readonly sightings?: readonly ValueSeen[];
  /** The share of the sites that do not have it. */
  readonly rarity?: number;
  /** What a schema says of it, where there are no sites to go by. */
  readonly stated?: Stated;
}

/** How another site declared and showed a field. */
interface ValueSeen {
  readonly keys: readonly string[];
  readonly properties: readonly string[];
  readonly kind: Kind;
  readonly isShown: boolean;
  readonly traits: Traits;
}

/** Values with at least this percentage of digits are codes or numbers. */
const CODE_DIGITS = 30;
const CODE_WORD = /\b(?:number|no|nr|id|code|ref)\b|#/i;
const ALIKE = new Set(["code number", "number code", "text prose", "prose text", "price number", "number price"]);
const SHORTLIST = 50;
/** The features by which words of the page point to a field. Any short text is like any other without one. */
const POINTERS =
  "sameName laterName nameInEchoes nameInKey nameInCaption nameInSection nameInClass statedWords classWords sameProperty topHeadingOnBoth allowedValues".split(
    " ",
  );
/** The features of a column that weigh otherwise once it is known what is looked for. */
export const OWN_FEATURES =
  `constant presence everywhere variety shapeCut amountCut captionedCut segmentCut declared linkedData openGraph besideSubject blocks
  pieces bulk midLine wholeLine ofThing shownDate late underHeading titleLink holdsTitle isBlurb sharedEnd constantOfTwo inFurniture
  fact forScripts firstPrice`.split(/\s+/);

/** A field that is only stated has less to be compared by, so the same features weigh otherwise. */
export const weightsFor = ({ stated }: Wanted, weights: Survey["weights"]): Weights =>
  stated ? weights.stated : weights.match;

export const hasPointer = (features: Features): boolean => POINTERS.some((name) => features[name]);

const isCode = ({ kind }: Candidate): boolean => kind === "code" || kind === "number";

export interface MatchOption {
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
  const { profiles, sightings = [], stated } = wanted;
  const isTelling = (stem: string): boolean => !stated || !isFiller(stem);
  // Of "author_name", or the "name" of a "seller", a caption has only the other word.
  const isOwned = stated && (plain.includes(stated.meaning) || !KNOWN.has(stated.meaning));
  const name = new Set(stemsOf(isOwned ? stated.meaning : plain).filter(isTelling));
  const known = stated?.meaning ?? knownName(wordsOf(plain).join(" ")) ?? plain;
  const words = new Set(wanted.words.flatMap(stemsOf));
  const isLong = isLongText(wanted.key);
  const wantsAddress =
    sightings.length > 0
      ? shareOf(sightings, ({ kind }) => isAddress(kind))
      : shareOf(profiles, (own) => /\baddress (?:100|[5-9]\d)/.test(own.words));
  const seenAsCode = wantsAddress >= 0.5 ? 0 : shareOf(profiles, ({ digits }) => digits[0] >= CODE_DIGITS);
  const wantsCode = stated ? Number(expectedKind(stated) === "code") : seenAsCode;
  const seenSeveral = stated ? 1 : shareOf(profiles, ({ distinct }) => distinct > 2);
  const wantsSeveral = isLong ? 1 : Number(wanted.many) * seenSeveral;
  const isNamedIn = (stems: ReadonlySet<string>): number => overlapOf(name, stems) ** 0.5;
  const wantsPriceToPay =
    known === "price" &&
    !/list|regular|full|normal|before/i.test(plain) &&
    !sightings.some(({ traits }) => traits.struck);
  const possible = candidates.filter(
    ({ many, kind, traits }) =>
      !(wantsPriceToPay && traits.struck > 0.5) &&
      (!many || wanted.many || isLong) &&
      (profiles.length === 0 || Math.abs(Number(isAddress(kind)) - wantsAddress) <= 0.5),
  );
  const worthOf = ({ features }: Candidate): number => scoreOf(features, inRecords ? weights.record : weights.page);
  const bestOf = (test: (column: Candidate) => boolean): Candidate | undefined =>
    minBy(possible.filter(test), (column) => -worthOf(column));
  const bestOfName = bestOf((column) => wordingAt(column).meaning === known);
  const bestCode = bestOf((column) => isCode(column) && [known, undefined].includes(knownName(column.names[0] ?? "")));
  const byWords = possible.map((column) => {
    const { property } = column.clues;
    const wording = wordingAt(column);
    const { meaning } = wording;
    const echoes = column.echoed.filter((own) => own === known).length;
    const features = {
      [inRecords ? "worthInRecord" : "worthOnPage"]: worthOf(column),
      bestOfName: meaning === known && bestOfName === column,
      bestCode: bestCode === column ? wantsCode : 0,
      captionedCode: isCode(column) && column.clues.isCaptioned ? wantsCode : 0,
      codeInAddress: isCode(column) ? wantsCode * column.traits.inAddress : 0,
      sameName: column.names[0] === plain || meaning === known,
      laterName: meaning !== known && column.names.some((own) => own === plain || own === known),
      otherName: meaning !== known && NAME_OF_PROPERTY.has(meaning) && isNamedIn(wording.name) === 0,
      bothTitles: known === "title" && Boolean(column.features.isTitle),
      nameInEchoes: Math.log1p(echoes),
      otherEchoes: echoes === 0 && column.echoed.length > 0,
      nameInKey: property === known ? 1 : isNamedIn(wording.property),
      declaredByName: property === known && Boolean(column.features.linkedData) && !column.features.besideSubject,
      constantByName: column.isConstant && meaning === known,
      nameInCaption: wording.captionNames.includes(known)
        ? 1
        : Math.max(isNamedIn(wording.heading), isNamedIn(wording.caption)),
      nameInSection: column.many && wording.sectionName === known,
      nameInClass: Math.max(
        0,
        ...wording.classes.map(
          (own, level) => (wording.classNames[level] === known ? 1 : isNamedIn(own)) / (1 + level / 2),
        ),
      ),
      statedWords: shareOf([...wording.heading, ...wording.caption, ...wording.property].filter(isTelling), (word) =>
        words.has(word),
      ),
      classWords: Math.max(
        0,
        ...wording.classes.slice(0, 2).map((own) => shareOf([...own], (word) => words.has(word))),
      ),
      sameProperty: shareOf(sightings, ({ properties }) => properties.includes(property)),
      sameKey: shareOf(sightings, ({ keys }) => keys.includes(column.clues.key)),
      otherProperty: property !== known && NAME_OF_PROPERTY.has(property) && isNamedIn(wording.property) === 0,
      otherKind: shareOf(sightings, ({ kind }) => kind !== column.kind && !ALIKE.has(`${kind} ${column.kind}`)),
      bothCodes: isCode(column) ? wantsCode : 0,
      calledCode: isCode(column) && CODE_WORD.test(`${column.clues.heading} ${column.clues.caption}`) ? wantsCode : 0,
      wordsForCode: /\d/.test(column.texts.join()) ? 0 : wantsCode,
      sameKind: shareOf(sightings, ({ kind }) => kind === column.kind),
      notShown: Number(column.features.declaredOnly) * (stated ? 1 : shareOf(sightings, ({ isShown }) => isShown)),
      oneForMany: column.many ? 0 : wantsSeveral,
      manyForFew: column.many && 1 - wantsSeveral,
      ...sharedTraits(column, sightings),
      ...wording.ownFeatures,
      ...(stated && kindFeatures(stated, column)),
    };
    const all = { ...features, unpointedText: !hasPointer(features) && !inRecords && /text|prose/.test(column.kind) };
    return { column, features: all, score: scoreOf(all, weightsFor(wanted, weights)) };
  });
  // Comparing values is slow, so it is left to the columns whose words and place give them a chance.
  const shortlist = byWords.sort((a, b) => b.score - a.score).slice(0, SHORTLIST);
  const ofValues =
    stated &&
    valueFeatures(
      stated,
      shortlist.map(({ column }) => column),
    );
  const options = shortlist.map(({ column, features }, at) => {
    if (ofValues) return { column, features: { ...features, ...ofValues[at] } };
    const { texts } = column;
    // A relative address may look like a word.
    const floor = isAddress(column.kind) ? 0.5 : 0;
    const likeness = profiles.map((profile) => Math.max(floor, resemblance(texts, profile)));
    const isOdd = (text: string): boolean => profiles.length > 0 && profiles.every((own) => oddityOf(text, own));
    const gaps = profiles.map(({ length: [least, most] }) =>
      Math.max(0, Math.log(least / column.length), Math.log(column.length / most)),
    );
    const otherLength = isLong || isAddress(column.kind) ? 0 : mean(gaps) || 0;
    const odd = isLong || floor ? 0 : shareOf(texts, isOdd);
    return {
      column,
      features: {
        ...features,
        bestLikeness: Math.max(0, ...likeness),
        meanLikeness: mean(likeness) || 0,
        [profiles.some(({ distinct }) => distinct > 2) ? "odd" : "oddOfFew"]: odd,
        otherLength,
      },
    };
  });
  return [...options, { features: { [inRecords ? "noneInRecord" : "noneOnPage"]: 1, noneOfRare: wanted.rarity ?? 0 } }];
}

/** For each trait, how far the column and the other sites both have it, and how far only one side does. */
function sharedTraits({ traits: own, features: { declared } }: Candidate, sightings: readonly ValueSeen[]): Features {
  const features: Record<string, number> = {};
  for (const trait of sightings.length > 0 ? TRAITS : []) {
    if (declared && !OF_TEXT.includes(trait)) continue;
    const theirs = mean(sightings.map(({ traits }) => traits[trait]));
    features[`${trait}OnBoth`] = own[trait] * theirs;
    features[`${trait}OnOne`] = Math.abs(own[trait] - theirs);
  }
  return features;
}

/** What every field asks of a column: the stems of its words, and the known names that those stand for. */
function wordingOf({ clues, names: [name = ""], features }: Candidate) {
  const setOf = (text: string): ReadonlySet<string> => new Set(stemsOf(text));
  const classes = clues.classes.map((words) => words.join(" "));
  return {
    name: setOf(name),
    heading: setOf(clues.heading),
    caption: setOf(clues.caption),
    property: setOf(clues.property),
    classes: classes.map(setOf),
    meaning: knownName(name) ?? name,
    captionNames: [clues.heading, clues.caption].map(knownName),
    sectionName: knownName(clues.section),
    classNames: classes.map(knownName),
    ownFeatures: Object.fromEntries(OWN_FEATURES.flatMap((own) => (features[own] ? [[own, features[own]]] : []))),
  };
}

const wordings = new WeakMap<Candidate, ReturnType<typeof wordingOf>>();

export function wordingAt(column: Candidate): ReturnType<typeof wordingOf> {
  const wording = wordings.get(column) ?? wordingOf(column);
  wordings.set(column, wording);
  return wording;
}
