// Writes labels for the ordinary learner from a page's pairs.
import { sampleEvenly } from "@wrapsmith/core/builder";
import { AND_SO_ON } from "@wrapsmith/core/tools";
import { type Pair, valuePairs } from "./compare.ts";
import { type Cell, keyOf, type Shape } from "./shape.ts";
import type { Testimony } from "./testimony.ts";

/** What to teach on one page, besides a few of the values on which the rule and the answer agree. */
export interface Lesson {
  /** The page's place in the testimony. */
  readonly at: number;
  readonly pairs: readonly Pair[];
  /** Values on which the answer is to be believed, and not the rule. */
  readonly wanted?: ReadonlySet<Pair>;
  /** Values and records that the rule finds, and is not to. */
  readonly denied?: ReadonlySet<Pair>;
  /** The answer is taken to have lost no item, and a short list to be whole. */
  readonly isTight?: boolean;
}

/** A first lesson is made from the start of each list. */
export const SEED_ITEMS = 6;
const ITEMS = { wanted: 3, confirmed: 3, denied: 2 };

/**
 * The field's labels, or undefined if there are none. The testimony may be of fewer fields than the lesson.
 * `asShown` gives the text that the rule found, and asks for no conversion.
 */
export function labelsOf(lesson: Lesson, testimony: Testimony, asShown = false): unknown {
  const { wanted = new Set(), denied = new Set(), isTight = false } = lesson;

  function ofField(pairs: readonly Pair[], own: Shape): unknown {
    if (own.many) return ofList(pairs, own);
    return pairs[0] && (denied.has(pairs[0]) ? null : ofItem(pairs[0], own));
  }

  function ofItem(pair: Pair, { fields }: Shape): unknown {
    if (!fields) return wanted.has(pair) || pair.verdict === "same" ? labelOf(pair) : undefined;
    const entries = fields.flatMap((own) => {
      const labels = ofField(
        pair.inner[pair.shape.fields?.findIndex(({ name }) => name === own.name) ?? -1] ?? [],
        own,
      );
      return labels === undefined ? [] : [[asShown ? own.name : keyOf(own), labels] as const];
    });
    return entries.some(([, labels]) => labels !== null && labels !== false) ? Object.fromEntries(entries) : undefined;
  }

  function labelOf(pair: Pair): unknown {
    const found = pair.found as Cell | undefined;
    if (asShown) return found?.span && found.value !== false ? { $text: found.span.text } : undefined;
    const { label, spans } = testimony.located(pair, lesson.at);
    return spans.length > 0 ? label : found?.span?.text;
  }

  function ofList(pairs: readonly Pair[], own: Shape): unknown {
    const all = [...pairs.keys()];
    const pairAt = (at: number): Pair => pairs[at] as Pair;
    // To deny an item past the answer's end is to say that the list ends there.
    const end = pairs.findLastIndex(({ given }) => given) + 1;
    const isClosed = pairs.slice(end).some((pair) => denied.has(pair));
    const isDenied = (at: number): boolean => denied.has(pairAt(at)) || (isClosed && at >= end);
    const isConfirmed = (at: number): boolean => valuePairs([pairAt(at)]).some(({ verdict }) => verdict === "same");
    const lessonsIn = (at: number): Pair[] =>
      descendants(pairAt(at)).filter((pair) => wanted.has(pair) || denied.has(pair));
    const taught = all.filter((at) => !isDenied(at) && lessonsIn(at).length > 0);
    const confirmed = all.filter(isConfirmed);
    // A record with all its fields shows best where it starts and ends.
    const fullest = (among: readonly number[]): readonly number[] => {
      const sizeOf = (at: number): number =>
        new Set(
          valuePairs([pairAt(at)]).flatMap((pair) =>
            wanted.has(pair) || pair.verdict === "same" ? pair.shape.path : [],
          ),
        ).size;
      const [, second = 0] = among.map(sizeOf).sort((a, b) => b - a);
      return among.filter((at) => sizeOf(at) >= second);
    };
    const chosen = new Set([
      ...(isTight ? taught.slice(0, ITEMS.wanted) : startAndEnd(fullest(taught), ITEMS.wanted)),
      ...startAndEnd(fullest(confirmed), ITEMS.confirmed),
    ]);
    // Each field is shown at least once, and one that is true or false in both ways.
    const kindsIn = (at: number): string[] =>
      lessonsIn(at).map(({ shape: { path }, given }) => `${path} ${(given as Cell | undefined)?.value === false}`);
    const shown = new Set([...chosen].flatMap(kindsIn));
    for (const at of taught) for (const kind of kindsIn(at)) if (shown.size < shown.add(kind).size) chosen.add(at);
    // An item is ruled out by labelling its neighbours with no gap between them.
    for (const at of sampleEvenly(all.filter(isDenied), ITEMS.denied)) {
      const neighbours = [
        all.findLast((one) => one < at && !isDenied(one)),
        all.find((one) => one > at && !isDenied(one)),
      ];
      for (const neighbour of neighbours) if (neighbour !== undefined) chosen.add(neighbour);
    }

    const labels: unknown[] = [];
    const addGap = (): unknown => labels.at(-1) !== AND_SO_ON && labels.push(AND_SO_ON);
    for (const at of all.filter((one) => !isDenied(one))) {
      const item = chosen.has(at) ? ofItem(pairAt(at), own) : undefined;
      const isLoose = item === undefined || (!isTight && !isConfirmed(at));
      if (isLoose) addGap();
      if (item !== undefined) labels.push(item);
      if (isLoose) addGap();
    }
    const isWhole = isTight && !own.isOpen && pairs.length > 0 && pairs.length < SEED_ITEMS;
    if (!isWhole && (pairs.length === 0 || !isDenied(pairs.length - 1))) addGap();
    return labels.length === 1 && labels[0] === AND_SO_ON ? undefined : labels;
  }

  return ofField(lesson.pairs, testimony.shape);
}

function descendants(pair: Pair): Pair[] {
  return [pair, ...pair.inner.flat().flatMap(descendants)];
}

function startAndEnd<T>(items: readonly T[], count: number): T[] {
  return [...items.slice(0, count - 1), ...items.slice(-1)];
}
