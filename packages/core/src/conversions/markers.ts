// `true` has no text to look for, so this finds what tells the true scopes from the false ones.

import { groupBy, minBy, sampleEvenly } from "../collections.ts";
import { WrapsmithError } from "../errors.ts";
import type { MarkerSearch, Markers } from "../language/conversion.ts";
import { shownAt } from "../language/shown.ts";
import { captionOf, endsInColon, isCaptionTag } from "../span/caption.ts";
import type { Span } from "../span/span.ts";
import { quote } from "../span/text.ts";
import { isAffirmation, isNegation, kindOf, says, spacedAtCapitals, withAnyCount, wordsOf } from "./marker-text.ts";

/** A short text, a class or a decoded value that a scope has. */
interface Marker {
  readonly text: string;
  /** What a rule should find. */
  readonly span: Span;
  /** Equal for the same text in like places. */
  readonly key: string;
  /** Equal for like places. */
  readonly slot: string;
  /** Whether it is a whole text with a count in it, which is more often data. */
  readonly isCounted: boolean;
}

/** The markers that together cover the true examples, shown by that of the first. */
interface Choice extends Marker {
  readonly keys: readonly string[];
  readonly merit: number;
}

const LIMITS = { length: 60, scopes: 30, levels: 2 };
const MERIT = { named: 4, affirmed: 5, captioned: 2, varies: 1.5, recurs: 1, ownPlace: 1, visible: 0.5, denial: -1.5 };
/** A marker that every unlabelled scope has may be part of the template, and one that none has may be data. */
const DEMERIT = { constant: 1, unique: 1 };
/** A marker with less merit needs false examples, and a lead over the others. */
const NEEDED = { merit: 2.5, lead: 0.5 };
const TELLING_ATTRIBUTE = /^(?:alt|title|content|href|src|value|aria-.*|data-.*|checked|disabled|selected)$/;
const SHORTEST_TELLING = 3;
const FILLER = /^(?:is|has|can|are|was|in|on|of)$/;

const isTitle = ({ page, holder, inset }: Span): boolean => !inset && /^(?:h1|title)$/.test(page.name(holder));

export function locateMarkers(search: MarkerSearch): Markers {
  const { labelled } = search;
  if (labelled.every(({ label }) => !label))
    throw new WrapsmithError("it is false in every example. Add an example where it is true.");
  const places = findMarkers(search);
  const found = [...places.values()].flat();
  const named = labelled.flatMap(({ label }) => (label && label.value === undefined ? label.text : []));
  const texts = [...new Set([...found.map(({ text }) => text), ...named])];
  // In a record any place will do for a marker, but a "yes" has only one.
  const isTelling = texts.every((text) => !isAffirmation(text) && text.length >= SHORTEST_TELLING);
  return {
    places,
    isMarker: (span) => texts.some((text) => says(shownAt(span), text) === true),
    isOneOfMany: isTelling && (labelled.some(({ scope }) => !scope.isPage) || found.some(followsItsLike)),
  };
}

/** The marker in each scope that is labelled `true`, and in some unlabelled ones, which may lack it. */
function findMarkers({ name, labelled, unlabelled, decodedIn }: MarkerSearch): Map<Span, Marker[]> {
  const byKey = (scope: Span): Map<string, Marker[]> => groupBy(markersIn(scope, decodedIn(scope)), ({ key }) => key);
  const trues = labelled.filter(({ label }) => label?.value === true);
  const [first] = trues;
  if (!first) return new Map();
  const inTrue = trues.map(({ scope }) => byKey(scope));
  const inFalse = labelled.filter(({ label }) => !label).map(({ scope }) => byKey(scope));
  const others = sampleEvenly(unlabelled, LIMITS.scopes);
  const inOthers = others.map(byKey);
  const falseSlots = new Set(inFalse.flatMap((own) => [...own.values()].flat().map(({ slot }) => slot)));
  const named = labelled.flatMap(({ label }) => (label && label.value === undefined ? wordsOf(label.text) : []));
  const taken = new Set(first.neighbours.map(wordsOf));
  const words = wordsOf(spacedAtCapitals(name))
    .split(" ")
    .filter((word) => !FILLER.test(word));
  const nameShare = (text: string): number => {
    const letters = wordsOf(text).replaceAll(" ", "");
    return words.filter((word) => letters.includes(word.slice(0, 6))).length / (words.length || 1);
  };

  const meritOf = (marker: Marker): number => {
    const { text, span, key, slot } = marker;
    const around = nameShare(`${captionOf(span)} ${span.inset?.role ?? ""} ${slot}`);
    const having = inOthers.filter((own) => own.has(key)).length;
    const isDenial = isNegation(spacedAtCapitals(text)) || /^un\p{L}{5}/iu.test(text);
    const isNameDenial = /^(?:no|not|non|out|un\p{L}{5,})$/u.test(words[0] ?? "");
    const isCaption = endsInColon(text) || isCaptionTag(span.page.name(span.holder));
    const own = isCaption || (isDenial && !isNameDenial) ? 0 : nameShare(text) * (span.inset ? 0.8 : 1);
    return (
      MERIT.named * Math.max(own / (1 + wordsOf(text).split(" ").length / 20), Number(named.includes(wordsOf(text)))) +
      (isAffirmation(text) ? MERIT.affirmed : isCaption ? 0 : MERIT.captioned) * around * Number(own === 0) +
      MERIT.varies * Number(having > 0 && having < inOthers.length) +
      MERIT.recurs * Number(trues.length > 1 && inFalse.length > 0) +
      MERIT.ownPlace * Number(inFalse.length > 0 && !falseSlots.has(slot)) +
      MERIT.visible * Number(!span.inset) +
      MERIT.denial * Number(isDenial && !isNameDenial) -
      (inFalse.length === 0 && having > 0 && having === inOthers.length ? DEMERIT.constant : 0) -
      (having === 0 && inOthers.length > 2 ? DEMERIT.unique : 0)
    );
  };
  const isTelling = ({ key, text, span }: Marker): boolean =>
    !inFalse.some((own) => own.has(key)) && (nameShare(text) === 1 || !(taken.has(wordsOf(text)) || isTitle(span)));
  const weighed = (own: readonly Marker[]): Choice => ({
    ...(own[0] as Marker),
    keys: [...new Set(own.map(({ key }) => key))],
    merit: Math.max(...own.map(meritOf)),
  });
  const shared = [...(inTrue[0] ?? [])]
    .map(([, markers]) => markers[0] as Marker)
    .filter((marker) => !marker.isCounted && inTrue.every((own) => own.has(marker.key)) && isTelling(marker))
    .map((marker) => weighed([marker]));
  // Several texts may mean true, as "In stock" and "Only 2 left" do, if they stand in one place.
  const varied = markersInOnePlace(inTrue, isTelling).map(weighed);
  const topMerit = (choices: readonly Choice[]): number => choices.reduce((top, { merit }) => Math.max(top, merit), 0);
  const isVaried = shared.length === 0 || topMerit(varied) > Math.max(NEEDED.merit, topMerit(shared) + NEEDED.lead);
  const candidates = isVaried ? varied : shared;
  const best = minBy(candidates, ({ merit }) => -merit);
  const advice = `name the text that means true, as in "${name}:boolean": "Some text".`;
  if (inFalse.length === 0 && (!best || best.merit < NEEDED.merit))
    throw new WrapsmithError(
      `nothing in ${first.example} shows what makes it true. Add an example where it is false, or ${advice}`,
    );
  if (!best)
    throw new WrapsmithError(`no text or class is in all the true examples and no false one. Check them, or ${advice}`);
  // Signs of one thing lie together, as a badge's class and its text do.
  const isApart = ({ page, holder }: Span): boolean =>
    !page.holds(holder, best.span.holder) && !page.holds(best.span.holder, holder);
  const rival = candidates.find(
    ({ merit, span, text }) =>
      merit > best.merit - NEEDED.lead && wordsOf(text) !== wordsOf(best.text) && isApart(span),
  );
  if (rival && (isVaried || best.merit < NEEDED.merit)) {
    throw new WrapsmithError(
      `both ${quote(best.text)} and ${quote(rival.text)} tell the true examples from the false. Add more examples, or ${advice}`,
    );
  }
  const found = [...inTrue, ...inOthers].map((own) => best.keys.flatMap((key) => own.get(key) ?? []));
  return new Map([...trues.map(({ scope }) => scope), ...others].map((scope, at) => [scope, found[at] ?? []]));
}

/** For each place that every scope has once, with a telling marker in it: those markers. */
function markersInOnePlace(scopes: readonly Map<string, Marker[]>[], isTelling: (own: Marker) => boolean): Marker[][] {
  const bySlot = scopes.map((own) => groupBy([...own.values()].flat(), ({ slot }) => slot));
  return [...(bySlot[0]?.keys() ?? [])].flatMap((slot) => {
    const markers = bySlot.flatMap((own) => {
      const all = own.get(slot) ?? [];
      return all.every(({ span }) => span === all[0]?.span) ? (all.find(isTelling) ?? []) : [];
    });
    return markers.length === scopes.length ? [markers] : [];
  });
}

/** Whether the marker is one of a row of like things, such as badges, so that its position means nothing. */
function followsItsLike({ span }: Marker): boolean {
  const { page } = span;
  return (span.inset ? [span.first] : span.wrappers).some((node) => {
    const previous = page.previous(node);
    return (
      previous > 0 &&
      !/^t[dh]$/.test(page.name(node)) &&
      kindOf(page, previous) === kindOf(page, node) &&
      (page.classes(node).length > 0 || page.name(node) === "li")
    );
  });
}

function markersIn(scope: Span, decoded: readonly Span[]): Marker[] {
  const { page } = scope;
  const markers: Marker[] = [];
  const add = (text: string, span: Span, slot: string, isCounted = false): void => {
    if (text === "" || text.length > LIMITS.length || says(shownAt(span), text) !== true) return;
    // A "yes" means nothing without its caption.
    const caption = isAffirmation(text) || /^\p{L}{1,3}$/u.test(text) ? captionOf(span) : "";
    markers.push({ text, span, slot, isCounted, key: `${slot}\n${caption}\n${wordsOf(text)}` });
  };
  for (const span of decoded) add(span.text, span, span.inset?.role ?? "");
  for (let node = scope.first; node <= scope.last && !scope.inset; node++) {
    if (page.isText(node)) {
      const span = page.span(node).trimmed;
      if (!scope.contains(span) || page.hides(page.parent(node))) continue;
      const slot = slotOf(span, page.parent(node), scope);
      // Counts and remarks vary, as in "In stock (3 left)".
      const clauses = span.text.split(/[,;:|•·()[\]!]|[.–—-] |\d+/).filter((clause) => /\p{L}/u.test(clause));
      const isWhole = span.text === "1" || (clauses.length < 2 && !/\d/.test(span.text));
      for (const clause of isWhole ? [span.text] : clauses) add(clause.trim(), span, slot);
      if (!isWhole && clauses.length > 0 && markers.at(-1)?.span !== span)
        add(withAnyCount(span.text), span, slot, true);
      continue;
    }
    for (const name of page.attributes(node).keys()) {
      const span = name === "class" || TELLING_ATTRIBUTE.test(name) ? page.attributeSpan(node, name) : undefined;
      const slot = `${slotOf(scope, page.parent(node), scope)} ${page.name(node)}@${name}`;
      if (span) for (const text of name === "class" ? page.classes(node) : [span.text]) add(text, span, slot);
    }
  }
  return markers;
}

/** The nearest elements around a marker. The record's own is left out, since its classes may alternate. */
function slotOf({ page }: Span, element: number, scope: Span): string {
  const steps: string[] = [];
  for (let node = element; node > scope.first && steps.length < LIMITS.levels; node = page.parent(node)) {
    steps.push(kindOf(page, node));
  }
  return steps.join(" ");
}
