// What can be measured of a column without looking at the others.
import type { Span } from "@wrapsmith/core";
import { endsInColon, isCaptionTag } from "@wrapsmith/core/builder";
import { type Features, mean, shareOf } from "@wrapsmith/core/tools";
import { isLinkedData } from "./declared.ts";
import type { Described } from "./describe.ts";
import { factAt } from "./facts.ts";
import { isMidLine, isWholeLine } from "./lines.ts";
import { countIn, liesIn, outlineOf, REGION } from "./outline.ts";
import { cellText } from "./sameness.ts";
import { isAddress, isBareDate } from "./shapes.ts";
import { firstPriceOf, headingOf } from "./subject.ts";
import { linkHolds } from "./traits.ts";
import { BESIDE_THE_SUBJECT, isCallToAction, KNOWN, knownName, NAME_OF_PROPERTY, PLURAL, THING } from "./vocabulary.ts";

const SAMPLED = 10;
/** In characters. */
const LENGTH = { title: 8, phrase: 30, link: 40, sharedEnd: 6 };
const LONG_LIST = 20;
/** A text that starts or ends in the middle of a sentence. */
const RAGGED = /^(?:[,;:|)·•›»–—-]|\. )|[,(|/·•–—-]$/;

export function ownFeatures(column: Described, inRecords: boolean): Features {
  const { cells, many, kind, clues, length, texts, traits, cut } = column;
  const filled = cells.filter((cell) => cell.length > 0);
  const variety = new Set(filled.map(cellText)).size / filled.length;
  const isConstant = filled.length > 1 && variety * filled.length < 1.5;
  const values = filled.slice(0, SAMPLED).map(([value]) => value as Span);
  const shown = values.filter(({ inset }) => !inset);
  const within = (region: number): number => shareOf(values, ({ page, first }) => liesIn(page, first, region));
  const isKnown = KNOWN.has(clues.property);
  const isDeclared = clues.key !== "" && shown.length === 0;
  const classNames = clues.classes.slice(0, 2).flatMap((words) => words.map((word) => NAME_OF_PROPERTY.get(word)));
  const items = many ? column.values.map(({ text }) => text) : [];
  const facts = shown.flatMap((value) => {
    const fact = factAt(value);
    return fact ? { ...fact, own: value } : [];
  });
  const marked = facts.filter(({ isMarked, own, value }) => isMarked && (own.coincides(value) || own.contains(value)));
  const steadyFacts = clues.fact && !many ? facts : [];
  const isFact = shareOf(steadyFacts, ({ own, value }) => own.coincides(value)) > 0.5;
  return {
    bias: 1,
    presence: filled.length / cells.length,
    everywhere: filled.length >= 0.9 * cells.length,
    variety,
    distinct: inRecords ? 0 : Math.log(variety * filled.length),
    constant: isConstant,
    constantOfTwo: isConstant && filled.length === 2 && (kind === "date" || classNames.some(Boolean) || isKnown),
    sharedEnd:
      !many &&
      !isConstant &&
      texts.length > 1 &&
      new Set(texts.map((text) => text.slice(-LENGTH.sharedEnd))).size === 1 &&
      !isAddress(kind),
    phrase: isAddress(kind) ? 0 : Math.min(1, length / LENGTH.phrase),
    [kind]: 1,
    short: length < 4,
    length: isAddress(kind) ? 0 : Math.log(Math.min(length, 200)),
    linked: traits.linked,
    headed: traits.headed,
    topHeading: traits.topHeading,
    inTitle: length > LENGTH.title && shown.length > 0 ? traits.inTitle : 0,
    codeInAddress: kind === "code" || kind === "number" ? traits.inAddress : 0,
    resized: kind === "image" && shareOf(texts, (text) => /\d{2,4}x\d{2,4}\.\w+/.test(text)),
    download: traits.download,
    purity: column.purity,
    ragged: isAddress(kind) ? 0 : shareOf(texts, (text) => RAGGED.test(text)),
    linkWords: mean(values.map((value) => Math.log1p(Math.min(linkHolds(value, "text"), LENGTH.link)))),
    shownDate: kind === "date" && shown.length > 0,
    ofThing: THING.test(clues.key),
    midLine: cut ? 0 : shareOf(shown, isMidLine),
    wholeLine: shareOf(shown, isWholeLine),
    blocks: shareOf(shown, ({ layout }) => layout.includes("\n")),
    pieces: shown.length && mean(shown.map(({ textNodes }) => Math.log(textNodes.length || 1))),
    isCaption: shareOf(
      shown,
      ({ page, holder, text }) => endsInColon(text) || (!inRecords && isCaptionTag(page.name(holder))),
    ),
    ...(cut && { [`${cut}Cut`]: 1 }),
    fact: isFact,
    holdsCaption: !isFact && shareOf(steadyFacts, ({ own, value }) => own.contains(value)) > 0.5,
    // Values that stand at one place under other captions are other things.
    mixedFacts: !inRecords && !many && !clues.fact && marked.length > 1 && marked.length === shown.length,
    struck: traits.struck,
    firstPrice:
      inRecords || many ? 0 : shareOf(shown, (own) => own.page.cached(firstPriceOf)?.contains(own) && kind === "price"),
    bareDate: kind === "date" && texts.every(isBareDate),
    callToAction: isAddress(kind) ? 0 : shareOf(texts, isCallToAction),
    forScripts: isDeclared && values.some((own) => !isLinkedData(own) && own.inset?.source !== "content"),
    underHeading: clues.heading !== "",
    captioned: clues.isCaptioned && !isConstant,
    afterSteadyWords: !clues.isCaptioned && clues.caption !== "" && !isConstant && filled.length > 1,
    knownClass: classNames.some(Boolean),
    calledTitle: [clues.property, knownName(clues.heading), ...classNames].includes("title"),
    knownCaption: knownName(isFact ? clues.fact : clues.caption) !== undefined,
    knownSection: many && knownName(clues.section) !== undefined,
    knownKey: isKnown,
    constantKnownKey: isKnown && isConstant,
    declared: isDeclared,
    linkedData: isDeclared && values.some(isLinkedData) && /^[A-Z]\w+\./.test(clues.key),
    openGraph: clues.key.startsWith("og:"),
    aboutPage: /^(?:WebPage|Person)\b|^twitter:/.test(clues.key),
    besideSubject: BESIDE_THE_SUBJECT.test(clues.key),
    many,
    manyKnown: many && isKnown && /s$/.test(clues.property),
    manyOfOne: many && isDeclared && !PLURAL.test(clues.property),
    items: many && Math.log(Math.min(LONG_LIST, items.length / filled.length)),
    underSection: !many && !isConstant && filled.length > 1 && clues.section !== "",
    mostlyOne: many && shareOf(filled, (cell) => cell.length === 1),
    repeatedItems: many && 1 - new Set(items).size / items.length,
    paragraphs: many && shareOf(shown, ({ page, holder }) => page.name(holder) === "p"),
    inLandmark: within(REGION.landmark),
    inFurniture: within(REGION.furniture),
    inControl: within(REGION.control),
    inMain: within(REGION.main),
    fromTitle: inRecords ? 0 : shown.length && mean(shown.map(distanceFromTitle)),
  };
}

/** The logarithm of how much text lies between the value and the page's first heading, in hundreds of characters. */
function distanceFromTitle({ page, first }: Span): number {
  const title = page.cached(headingOf);
  return Math.log1p(countIn(page.cached(outlineOf).text, Math.min(title, first), Math.max(title, first) - 1) / 100);
}
