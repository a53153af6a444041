// `true` has no text to look for, so this finds what tells the true scopes from the false ones.
import { followsItsKind, idNear, isCaptionTag, kindsWithin } from "@wrapsmith/html";
import { clausesOf, endsInColon, isAffirmation, nameTest, quote, withAnyCount, wordsOf } from "@wrapsmith/values";
import { groupBy, minBy, sampleEvenly } from "../collections.ts";
import { WrapsmithError } from "../errors.ts";
import type { MarkerSearch, Markers } from "../language/conversion.ts";
import { shownAt } from "../language/shown.ts";
import { isHiddenIn } from "../language/sight.ts";
import { captionOf } from "../span/caption.ts";
import { isDecoded, type Span } from "../span/span.ts";
import { markerLikeness, markerMerit } from "./marker-merit.ts";
import { hasMarker, lastKey } from "./marker-place.ts";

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
interface WeighedMarker extends Marker {
  readonly keys: readonly string[];
  readonly merit: number;
  readonly isNamed: boolean;
}

const LIMITS = { length: 60, scopes: 30 };
/** A marker with less merit needs false examples. One that is less like the name needs a lead, and no crowd of rivals. */
const NEEDED = { merit: 2.5, likeness: 0.5, lead: 0.5, crowd: 4 };
const TELLING_ATTRIBUTE = /^(?:alt|title|content|href|src|value|aria-.*|data-.*|checked|disabled|selected)$/;
/** Starts the key of a marker that a reader does not see, which is another marker than the same one shown. */
const HIDDEN = "\0";
const SHORTEST_TELLING = 3;

const isTitle = ({ page, holder, inset }: Span): boolean => !inset && /^(?:h1|title)$/.test(page.name(holder));
const all = (byKey: ReadonlyMap<string, Marker[]>): Marker[] => [...byKey.values()].flat();
const isOneHolder = (own: readonly Marker[]): boolean => own.every(({ span }) => span.holder === own[0]?.span.holder);
const idOf = ({ page, holder, inset }: Span): string | undefined => (inset ? undefined : idNear(page, holder));

export function locateMarkers(search: MarkerSearch): Markers {
  const { labelled } = search;
  if (labelled.every(({ label }) => !label))
    throw new WrapsmithError("it is false in every example. Add an example where it is true.");
  const { places, opposites } = findMarkers(search);
  const found = [...places.values()].flat();
  const named = labelled.flatMap(({ label }) => (label && label.value === undefined ? label.text : []));
  const texts = [...new Set([...found.map(({ text }) => text), ...named])];
  // In a record any place will do for a marker, but a "yes" has only one.
  const isTelling = texts.every((text) => !isAffirmation(text) && text.length >= SHORTEST_TELLING);
  return {
    places,
    opposites,
    isMarker: (span) => texts.some((text) => hasMarker(shownAt(span), text) === true),
    isOneOfMany: isTelling && (labelled.some(({ scope }) => !scope.isPage) || found.some(followsItsLike)),
  };
}

/** The marker in each scope that is labelled `true`, and in some unlabelled ones, which may lack it. */
function findMarkers({
  name,
  labelled,
  unlabelled,
  decodedIn,
}: MarkerSearch): Record<"places" | "opposites", Map<Span, Marker[]>> {
  const byKey = (scope: Span): Map<string, Marker[]> => groupBy(markersIn(scope, decodedIn(scope)), ({ key }) => key);
  const trues = labelled.filter(({ label }) => label?.value === true);
  const [first] = trues;
  if (!first) return { places: new Map(), opposites: new Map() };
  const inTrue = trues.map(({ scope }) => byKey(scope));
  const falses = labelled.flatMap(({ label, scope }) => (label ? [] : scope));
  const inFalse = falses.map(byKey);
  const others = sampleEvenly(unlabelled, LIMITS.scopes);
  const inOthers = others.map(byKey);
  const falseSlots = new Set(inFalse.flatMap((own) => all(own).map(({ slot }) => slot)));
  const named = labelled.flatMap(({ label }) => (label && label.value === undefined ? wordsOf(label.text) : []));
  const taken = new Set(first.neighbours.map(wordsOf));
  const byName = nameTest(name);
  const countOf = (key: string): number => inOthers.filter((own) => own.has(key)).length;
  const isUnique = (key: string): boolean => inOthers.length > 2 && countOf(key) === 0;

  const likenessOf = ({ text, span, slot }: Marker): { own: number; around: number } => {
    if (named.includes(wordsOf(text))) return { own: 1, around: 0 };
    const key = span.inset && lastKey(span.inset.role);
    const isCaption = endsInColon(text) || isCaptionTag(span.page.name(span.holder));
    if (isCaption || (isDecoded(span) && text === key)) return { own: 0, around: 0 };
    const surroundings = `${span.inset?.role ?? ""} ${slot} ${idOf(span) ?? ""}`;
    return markerLikeness(byName, { text, key, surroundings, caption: captionOf(span) });
  };
  const meritOf = (marker: Marker): number => {
    const [{ text, span, key, slot }, having] = [marker, countOf(marker.key)];
    return markerMerit(text, likenessOf(marker), {
      varies: having > 0 && having < inOthers.length,
      constant: inFalse.length === 0 && having > 0 && having === inOthers.length,
      unique: isUnique(key),
      recurs: trues.length > 1 && inFalse.length > 0,
      ownPlace: inFalse.length > 0 && !falseSlots.has(slot),
      visible: !span.inset,
      hidden: key.startsWith(HIDDEN),
      identified: idOf(span) !== undefined,
      denial: byName.isDeniedBy(text),
    });
  };
  const isTelling = ({ key, text, span }: Marker): boolean =>
    !inFalse.some((own) => own.has(key) || own.has(key.replace(HIDDEN, ""))) &&
    (byName.share(text) === 1 || !(taken.has(wordsOf(text)) || isTitle(span)));
  const weighed = (own: readonly Marker[]): WeighedMarker => ({
    ...(own[0] as Marker),
    keys: [...new Set(own.map(({ key }) => key))],
    merit: Math.max(...own.map(meritOf)),
    isNamed: own.some((marker) => likenessOf(marker).own >= NEEDED.likeness),
  });
  const shared = [...(inTrue[0] ?? [])]
    .map(([, markers]) => markers[0] as Marker)
    .filter((marker) => !marker.isCounted && inTrue.every((own) => own.has(marker.key)) && isTelling(marker))
    .map((marker) => weighed([marker]));
  // Several texts may mean true, as "In stock" and "Only 2 left" do, if they stand in one place.
  const varied = markersInOnePlace(inTrue, isTelling).map(weighed);
  const topMerit = (choices: readonly WeighedMarker[]): number =>
    choices.reduce((top, { merit }) => Math.max(top, merit), 0);
  const isVaried = shared.length === 0 || topMerit(varied) > Math.max(NEEDED.merit, topMerit(shared) + NEEDED.lead);
  const candidates = isVaried ? varied : shared;
  const best = minBy(candidates, ({ merit }) => -merit);
  const advice = `name the text that means true, as in "${name}:boolean": "Some text".`;
  const unshown = `nothing in ${first.example} shows what makes it true. Add an example where it is false, or ${advice}`;
  if (inFalse.length === 0 && (!best || best.merit < NEEDED.merit)) throw new WrapsmithError(unshown);
  if (!best)
    throw new WrapsmithError(`no text or class is in all the true examples and no false one. Check them, or ${advice}`);
  // Signs of one thing lie together, as a badge's class and its text do.
  const isApart = ({ page, holder }: Span): boolean =>
    !page.holds(holder, best.span.holder) && !page.holds(best.span.holder, holder);
  const apart = candidates.filter(({ span, text }) => wordsOf(text) !== wordsOf(best.text) && isApart(span));
  // Two pages differ in hundreds of ways. That one of these has a little more merit than the rest is chance.
  const crowd = apart.filter(({ key }) => !isUnique(key) || isUnique(best.key));
  const isCrowded = crowd.length >= NEEDED.crowd && (best.span.inset !== undefined || likenessOf(best).around < 1);
  const rival = minBy(apart, ({ merit }) => -merit);
  if (rival && !best.isNamed && (isCrowded || rival.merit > best.merit - NEEDED.lead)) {
    const more = crowd.length > 1 ? `, and so do ${crowd.length - 1} more` : "";
    throw new WrapsmithError(
      inFalse.length === 0
        ? unshown
        : `both ${quote(best.text)} and ${quote(rival.text)} tell the true examples from the false${more}. Add more examples, or ${advice}`,
    );
  }
  /** What a scope has in the marker's place or, lacking that, under the same key or id. */
  const inPlace = (own: Map<string, Marker[]>): Marker[] => {
    const nameOf = ({ span }: Marker): string | undefined =>
      isDecoded(span) ? lastKey(span.inset?.role ?? "") : idOf(span);
    const same = all(own).filter(({ slot }) => slot === best.slot);
    const named = nameOf(best) ? all(own).filter((marker) => nameOf(marker) === nameOf(best)) : [];
    return named.length > 0 && (same.length === 0 || !isDecoded(best.span)) ? named : same;
  };
  const found = [...inTrue, ...inOthers].map((own) => {
    const same = best.keys.flatMap((key) => own.get(key) ?? []);
    return same.length > 0 || (!best.span.inset && isAffirmation(best.text))
      ? same
      : inPlace(own).filter(({ text }) => text === best.text);
  });
  const opposed = inFalse.map(inPlace).map((there) => (isOneHolder(there) ? there : []));
  return {
    places: new Map([...trues.map(({ scope }) => scope), ...others].map((scope, at) => [scope, found[at] ?? []])),
    opposites: new Map(falses.map((scope, at) => [scope, opposed[at] ?? []])),
  };
}

/** For each place that every scope has once, with a telling marker in it: those markers. */
function markersInOnePlace(scopes: readonly Map<string, Marker[]>[], isTelling: (own: Marker) => boolean): Marker[][] {
  const bySlot = scopes.map((own) => groupBy(all(own), ({ slot }) => slot));
  return [...(bySlot[0]?.keys() ?? [])].flatMap((slot) => {
    const markers = bySlot.flatMap((own) => {
      const there = own.get(slot) ?? [];
      return there.every(({ span }) => span === there[0]?.span) ? (there.find(isTelling) ?? []) : [];
    });
    return markers.length === scopes.length ? [markers] : [];
  });
}

function followsItsLike({ span }: Marker): boolean {
  return (span.inset ? [span.first] : span.wrappers).some((node) => followsItsKind(span.page, node));
}

/** A marker's slot leaves out the record's own element, since its classes may alternate. */
function markersIn(scope: Span, decoded: readonly Span[]): Marker[] {
  const { page } = scope;
  const markers: Marker[] = [];
  const add = (text: string, span: Span, slot: string, isCounted = false): void => {
    if (text === "" || text.length > LIMITS.length || hasMarker(shownAt(span), text) !== true) return;
    // A "yes" means nothing without its caption.
    const caption = isAffirmation(text) || /^\p{L}{1,3}$/u.test(text) ? captionOf(span) : "";
    const mark = !isDecoded(span) && page.name(span.first) !== "meta" && isHiddenIn(scope, span) ? HIDDEN : "";
    markers.push({ text, span, slot: mark + slot, isCounted, key: `${mark}${slot}\n${caption}\n${wordsOf(text)}` });
  };
  for (const span of decoded) add(span.text, span, span.inset?.role ?? "");
  for (let node = scope.first; node <= scope.last && !scope.inset; node++) {
    if (page.isText(node)) {
      const span = page.span(node).trimmed;
      if (!scope.contains(span) || /^(?:script|style|title)$/.test(page.name(page.parent(node)))) continue;
      const slot = kindsWithin(page, page.parent(node), scope.first);
      const { clauses, isWhole } = clausesOf(span.text);
      for (const clause of clauses) add(clause, span, slot);
      if (!isWhole && clauses.length > 0 && markers.at(-1)?.span !== span)
        add(withAnyCount(span.text), span, slot, true);
      continue;
    }
    for (const name of page.attributes(node).keys()) {
      const span = name === "class" || TELLING_ATTRIBUTE.test(name) ? page.attributeSpan(node, name) : undefined;
      const slot = `${kindsWithin(page, page.parent(node), scope.first)} ${page.name(node)}@${name}`;
      if (span) for (const text of name === "class" ? page.classes(node) : [span.text]) add(text, span, slot);
    }
  }
  return markers;
}
