import type { Page } from "../page/page.ts";
import type { Span } from "../page/span.ts";

/** Where a span stands in the markup, in terms that parallel values share. */
export interface Place {
  /** The inset's role, or "" for the page's text. */
  readonly role: string;
  /** Tag names from the span's holder upwards. */
  readonly route: readonly string[];
  /** Classes and other attributes of the nearest elements on the route. */
  readonly marks: ReadonlySet<string>;
}

const ROUTE_LENGTH = 40;
const MARKED_LEVELS = 5;
const SKELETON_NODES = 120;
const TELLING_ATTRIBUTES = new Set(
  "align color colspan face itemprop name property rel role size type valign width".split(" "),
);

const places = new WeakMap<Span, Place>();
const markCache = (): Map<number, string[]> => new Map();

export function placeOf(span: Span): Place {
  let place = places.get(span);
  if (!place) {
    const { page } = span;
    const route: string[] = [];
    const marks = new Set<string>();
    // The innermost element, so that a value's place is the same whichever of its wrappers a rule took.
    for (let node = span.holder; node > 0 && route.length < ROUTE_LENGTH; node = page.parent(node)) {
      if (route.length < MARKED_LEVELS) for (const mark of marksOf(page, node)) marks.add(mark);
      route.push(page.name(node));
    }
    place = { role: span.inset ? `${span.inset.kind} ${span.inset.role}` : "", route, marks };
    places.set(span, place);
  }
  return place;
}

/** An element's classes and attributes, without what tells one record from the next. */
export function marksOf(page: Page, node: number): readonly string[] {
  const cache = page.cached(markCache);
  let marks = cache.get(node);
  if (!marks) {
    const tag = page.name(node);
    marks = page
      .classes(node)
      .flatMap((name) => (/(^|[-_])(odd|even|first|last)$/i.test(name) ? [] : `${tag}.${name.replace(/\d+/g, "0")}`));
    for (const [name, value] of page.attributes(node)) {
      if (name !== "class")
        marks.push(TELLING_ATTRIBUTES.has(name) ? `${tag} ${name}=${value.replace(/\d{3,}/g, "0")}` : `${tag} ${name}`);
    }
    cache.set(node, marks);
  }
  return marks;
}

/** From 0 to 1. */
export function placeLikeness(a: Place, b: Place): number {
  if (a === b) return 1;
  if (a.role !== b.role) return a.role && b.role ? 0.6 * sequenceLikeness(a.role.split(/\W/), b.role.split(/\W/)) : 0;
  return 0.6 * sequenceLikeness(a.route, b.route) + 0.4 * overlap(a.marks, b.marks);
}

/** The share of two sequences that lies in their common beginning and common end. */
function sequenceLikeness(a: readonly string[], b: readonly string[]): number {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shortest && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  const differing = a.length + b.length - 2 * (head + tail);
  return 1 / (1 + differing / 4);
}

export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return (shared + 1) / (a.size + b.size - shared + 1);
}

const skeletons = new WeakMap<Span, ReadonlySet<string>>();

/** What a record is made of: each parent and child pair in it, with text as a child. */
export function skeletonOf(span: Span): ReadonlySet<string> {
  let skeleton = skeletons.get(span);
  if (!skeleton) {
    const { page } = span;
    const pairs = new Set<string>();
    const last = span.inset ? -1 : Math.min(span.last, span.first + SKELETON_NODES);
    for (let node = span.first; node <= last; node++) {
      if (page.isText(node) && page.text(node).trim() === "") continue;
      const parent = page.parent(node);
      pairs.add(`${parent < span.first ? "" : page.name(parent)}>${page.name(node)}`);
    }
    skeleton = pairs;
    skeletons.set(span, skeleton);
  }
  return skeleton;
}

const CAPTION_LENGTH = 40;
const CAPTION_REACH = 24;

/** The few words that stand just before a value and seem to name it, or "". */
export function captionOf(value: Span): string {
  const { page, inset, first, start } = value.trimmed;
  if (inset || !page.isText(first)) return "";
  let node = first;
  let text = page.text(first).slice(Math.max(0, start - CAPTION_LENGTH), start);
  while (!/\p{L}/u.test(text) && node > Math.max(1, first - CAPTION_REACH)) {
    text = page.isText(--node) && !page.hides(page.parent(node)) ? page.text(node) : "";
  }
  const words = text.length <= CAPTION_LENGTH ? text.match(/\p{L}+/gu) : null;
  if (!words) return "";
  const pair = page.commonAncestor(node, first);
  const isPaired =
    /[:：]\s*$/.test(text) || /^(th|dt)$/.test(page.name(page.parent(node))) || page.last(pair) - pair <= CAPTION_REACH;
  return isPaired ? words.slice(-3).join(" ").toLowerCase() : "";
}
