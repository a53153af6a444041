import { type Bias, type SimpleBuilder, simpleBuilders } from "../language/builder.ts";
import type { Page } from "../page/page.ts";
import { compareSpans, type Span } from "../page/span.ts";
import { squeeze } from "../page/text.ts";
import { isWordEdge } from "../page/words.ts";
import { OCCURRENCE_DOUBT } from "../rank/weights.ts";
import { Haystack, pageHaystack } from "./haystack.ts";
import type { Label } from "./labelling.ts";

/** A place where a label's text stands. */
export interface Occurrence {
  readonly span: Span;
  readonly isVisible: boolean;
  /** That the user meant it: 0 for the whole of an element, a line or an inset, and more the deeper it is buried in other text. */
  readonly doubt: number;
}

/** Attributes that hold a page's content, and those that hold notes on it. The rest say how to show it. */
const CONTENT_ATTRIBUTE = /^(?:href|src|content|datetime)$/;
const NOTE_ATTRIBUTE = /^(?:srcset|value|alt|title|label|poster|action|aria-label|data-.*)$/;

/** Finds labels on pages, with the help of the builders that decode insets. */
export class Locator {
  readonly #builders: readonly SimpleBuilder[];
  readonly #found = new WeakMap<Page, Map<string, readonly Occurrence[]>>();

  constructor(bias: Bias) {
    this.#builders = simpleBuilders(bias).filter((builder) => builder.locate);
  }

  /** The occurrences that `label` may mean, in page order. */
  find(label: Label, page: Page): readonly Occurrence[] {
    const known = this.#found.get(page) ?? new Map<string, readonly Occurrence[]>();
    this.#found.set(page, known);
    const key = JSON.stringify([label.text, label.to, label.nth]);
    let found = known.get(key);
    if (!found) {
      const all = this.numbered(label, page);
      found = label.nth ? all.slice(label.nth - 1, label.nth) : all.sort((a, b) => compareSpans(a.span, b.span));
      known.set(key, found);
    }
    return found;
  }

  /** Every occurrence in the order that `$nth` counts: visible text, then hidden text and attributes, then decoded values. */
  numbered(label: Label, page: Page): Occurrence[] {
    const [from, to] = [squeeze(label.text), label.to && squeeze(label.to)];
    if (from === "") return [];
    const decoded = this.#builders.flatMap((builder) => builder.locate?.(label.text, page.root) ?? []);
    const carriers = new Set(decoded.map((span) => span.first));
    // What a builder has decoded is not also looked for in its encoded form.
    const isEncoded = (within: Span): boolean =>
      carriers.has(within.first) && (within.inset ? /^[[{]/.test(within.layout) : page.name(within.first) === "script");
    const hits = [...page.cached(pageHaystack).find(from, to)]
      .filter(({ within }) => !isEncoded(within))
      .concat([...new Haystack(decoded).find(from, to)])
      .flatMap((hit) => {
        const span = hit.within.slice(hit.start, hit.end);
        return span ? [{ ...hit, span }] : [];
      });
    const words = hits.filter(isWholeWords);
    return (words.length > 0 ? words : hits).map((hit) => ({
      span: hit.span,
      isVisible: hit.within === page.root,
      doubt: doubtAbout(hit, label),
    }));
  }
}

interface Hit {
  readonly within: Span;
  readonly start: number;
  readonly end: number;
  readonly span: Span;
}

const startsItsNode = ({ page, first, start, inset }: Span): boolean =>
  start === 0 || (!inset && start === 1 && /^\s/.test(page.text(first)));
const endsItsNode = ({ page, last, end, inset }: Span): boolean =>
  (inset?.text ?? page.text(last)).slice(end, end + 2).trim() === "";

function isWholeWords({ within, start, end, span }: Hit): boolean {
  return (
    (isWordEdge(within.layout, start) || startsItsNode(span)) && (isWordEdge(within.layout, end) || endsItsNode(span))
  );
}

function doubtAbout({ within, start, end, span }: Hit, label: Label): number {
  const { page, inset } = span;
  const text = within.layout;
  let doubt = 0;
  if (inset?.kind === "attribute" && !CONTENT_ATTRIBUTE.test(inset.source)) {
    doubt += NOTE_ATTRIBUTE.test(inset.source) ? OCCURRENCE_DOUBT.noteAttribute : OCCURRENCE_DOUBT.otherAttribute;
  }
  if (!inset && within !== page.root)
    doubt += page.name(within.first) === "script" ? OCCURRENCE_DOUBT.script : OCCURRENCE_DOUBT.hidden;
  if (label.to === undefined && span.text.split(" ").length !== label.text.trim().split(/\s+/).length)
    doubt += OCCURRENCE_DOUBT.spacedOtherwise;
  const opens = startsItsNode(span) || text[start - 1] === "\n";
  const closes = endsItsNode(span) || text[end] === "\n";
  if (opens && closes) return doubt;
  if (/\d[.,]\d/.test(text.slice(Math.max(0, start - 2), start + 1)) || /\d[.,]\d/.test(text.slice(end - 1, end + 2))) {
    doubt += OCCURRENCE_DOUBT.insideNumber;
  }
  const around = inset ? text.length : page.text(span.first).length;
  return (
    doubt +
    OCCURRENCE_DOUBT.part +
    OCCURRENCE_DOUBT.perDoubling * Math.log2(1 + Math.max(0, around - (end - start)) / 12)
  );
}

/** The part of `occurrences`, which are in page order, that starts from `first` to `last`. */
export function occurrencesBetween(occurrences: readonly Occurrence[], first: number, last: number): Occurrence[] {
  const from = partitionPoint(occurrences, ({ span }) => span.first < first);
  return occurrences.slice(
    from,
    partitionPoint(occurrences, ({ span }) => span.first <= last),
  );
}

export function occurrencesIn(occurrences: readonly Occurrence[], scope: Span): Occurrence[] {
  return occurrencesBetween(occurrences, scope.first, scope.last).filter(({ span }) => scope.contains(span));
}

/** The index of the first item for which `isBefore` is false. */
export function partitionPoint<T>(sorted: readonly T[], isBefore: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The `$nth` that means `span` in a label with its text, for tools that label by pointing. */
export function occurrenceNumber(span: Span, bias: Bias): { nth: number; of: number } | undefined {
  const all = new Locator(bias).numbered({ kind: "text", text: span.text }, span.page);
  const index = all.findIndex((occurrence) => occurrence.span.coincides(span));
  return index < 0 ? undefined : { nth: index + 1, of: all.length };
}
