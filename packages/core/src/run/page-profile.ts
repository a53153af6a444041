import type { PageTree } from "@wrapsmith/html";
import { BLOCK_SIGNS, type BlockSign, hasSign, isShell, readElement, titleOf } from "@wrapsmith/html";
import { digest, digestsIn, joinDigests } from "./digest.ts";

/** What the pages looked like as a whole, in digests. */
export interface PageProfile {
  /** For each template, the markup that its pages begin and end with. */
  readonly layouts: readonly string[];
  /** The hosts that the pages give as their own. */
  readonly hosts: string;
  /** The site's name, as it is declared or as the titles have it. */
  readonly names: string;
  /** Signs that these pages have anyway, such as a login box in the header. */
  readonly signs?: readonly BlockSign[];
  /** They came from a browser, which with `more` had lengthened their list, by the `button` of this selector if any. */
  readonly render?: { readonly more?: boolean; readonly button?: string };
}

const LIMITS = { marksAtEachEnd: 12, nodesAtEachEnd: 600, layouts: 6, fewestMarks: 3, mostMarksIfPlain: 8 };
/** Shares of a layout's marks: a page `surely` has the layout, has it no longer below `hardly`, and is the site's own from `partly`. */
export const FAMILIAR = { surely: 0.8, hardly: 0.6, partly: 1 / 3 };
const PRESENTATION = ["bgcolor", "width", "align", "face", "size", "border", "action", "itemprop"];

/** The first page is a true one. Block pages among the others are left out, or they would count as usual. */
export function profilePages(given: readonly PageTree[]): PageProfile {
  const isSuspect = (page: PageTree): boolean => hasSign(page, "error") || isShell(page) || !readElement(page, 0).text;
  const pages = given[0] && isSuspect(given[0]) ? given : given.filter((page) => !isSuspect(page));
  const templates: { marks: string[]; others: string[] }[] = [];
  for (const page of pages) {
    const ends = [1, -1].map((direction) => [...new Set(marksOf(page, direction))]);
    const own = new Set(ends.flat());
    const isShared = (mark: string): boolean => own.has(mark);
    const template = templates.find(({ marks }) => marks.filter(isShared).length >= FAMILIAR.hardly * marks.length);
    if (template) template.others.push(...template.marks.filter((mark) => !isShared(mark)));
    else
      templates.push({ marks: [...new Set(ends.flatMap((end) => end.slice(0, LIMITS.marksAtEachEnd)))], others: [] });
  }
  const layouts = templates.map(({ marks, others }) => {
    const steady = marks.filter((mark) => !others.includes(mark));
    return (2 * steady.length < marks.length ? marks : steady).join(" ");
  });
  const recurring = (all: readonly string[]): string =>
    [...new Set(all)].filter((one) => 2 * all.filter((other) => other === one).length > pages.length).join(" ");
  const signs = BLOCK_SIGNS.filter((sign) => 2 * pages.filter((page) => hasSign(page, sign)).length >= pages.length);
  return {
    layouts: layouts.slice(0, LIMITS.layouts),
    hosts: [...new Set(pages.flatMap(hostsOf))].join(" "),
    names: recurring(pages.flatMap(namesOf)),
    ...(signs.length > 0 && { signs }),
    ...renderOf(given),
  };
}

/** A rendered page says so in the attributes of its root. */
export function renderOf(pages: readonly PageTree[]): Pick<PageProfile, "render"> {
  const marked = (name: string): string[] =>
    pages.flatMap((page) => page.attribute(page.named("html")[0] ?? 0, name) ?? []);
  if (marked("data-wrapsmith-rendered").length === 0) return {};
  const [button] = marked("data-wrapsmith-more");
  return { render: button === undefined ? {} : { more: true, ...(button && { button }) } };
}

/** The profile of a site that has the layouts of both. */
export function mergePageProfiles(latest: PageProfile, earlier: PageProfile | undefined): PageProfile {
  const layouts = [...new Set([...latest.layouts, ...(earlier?.layouts ?? [])])].slice(0, LIMITS.layouts);
  const both = (key: "hosts" | "names"): string => joinDigests(latest[key], earlier?.[key] ?? "");
  return { ...latest, layouts, hosts: both("hosts"), names: both("names") };
}

/** Measures how much of a known layout a page has, from 0 to 1. On most pages it stops after a few dozen elements. */
export function familiarityWith({ layouts }: PageProfile): (page: PageTree) => number {
  const known = layouts.map((layout) => new Set(digestsIn(layout)));
  const isPlainKnown = known.some(({ size }) => size < LIMITS.fewestMarks);
  return (page) => {
    const seen = new Set<string>();
    const counts = known.map(() => 0);
    // On a small page the two ends meet.
    const ends = [marksOf(page, 1, page.size / 2), marksOf(page, -1, page.size / 2)];
    let best = 0;
    for (let turn = 0; ends.length > 0 && best < FAMILIAR.surely; turn++) {
      const { value: mark } = (ends[turn % ends.length] as Generator<string, undefined>).next();
      if (mark === undefined) ends.splice(turn % ends.length, 1);
      if (mark === undefined || seen.has(mark)) continue;
      seen.add(mark);
      known.forEach((marks, index) => {
        if (marks.size >= LIMITS.fewestMarks && marks.has(mark))
          best = Math.max(best, ++(counts[index] as number) / marks.size);
      });
    }
    // A page that only lacks parts has not changed: a change brings new marks.
    known.forEach(({ size }, index) => {
      const count = counts[index] as number;
      if (count >= LIMITS.fewestMarks || (count > 0 && count === seen.size))
        best = Math.max(best, count / Math.min(size, count + 2 * (seen.size - count)));
    });
    // All that tells a plain page is that it has few marks.
    return isPlainKnown && seen.size <= LIMITS.mostMarksIfPlain ? 1 : best;
  };
}

/** Whether the page gives another host as its own, and whether it has another name. Saying nothing counts as the same. */
export function siteOf(page: PageTree, profile: PageProfile): { isOtherHost: boolean; isOtherName: boolean } {
  const differ = (own: readonly string[], known: string): boolean =>
    known !== "" && own.length > 0 && !own.some((one) => digestsIn(known).includes(one));
  return { isOtherHost: differ(hostsOf(page), profile.hosts), isOtherName: differ(namesOf(page), profile.names) };
}

/** The marks of the body's elements, from its start forwards or from its end backwards. */
function* marksOf(page: PageTree, direction: number, most = Infinity): Generator<string, undefined> {
  const body = page.named("body")[0] ?? 0;
  const count = Math.min(page.size - body - 1, LIMITS.nodesAtEachEnd, most);
  for (let step = 0; step < count; step++) {
    const node = direction > 0 ? body + 1 + step : page.size - 1 - step;
    if (!page.hasAttributes(node)) continue;
    const mark =
      page.attribute(node, "class") ??
      page.attribute(node, "id") ??
      PRESENTATION.reduce((looks, name) => looks + (page.attribute(node, name) ?? ""), "");
    if (mark) yield digest(`${page.name(node)} ${mark.replace(/\d{3,}/g, "")}`);
  }
}

function declared(page: PageTree, tag: string, key: string, name: string, attribute: string): string | undefined {
  const node = page.named(tag).find((own) => page.attribute(own, key) === name);
  return node === undefined ? undefined : page.attribute(node, attribute);
}

function hostsOf(page: PageTree): string[] {
  const address =
    declared(page, "link", "rel", "canonical", "href") ?? declared(page, "meta", "property", "og:url", "content");
  const host = address?.match(/\/\/(?:www\.)?([^/]+)/)?.[1];
  return host ? [digest(host.toLowerCase())] : [];
}

function namesOf(page: PageTree): string[] {
  const parts = titleOf(page).split(/\s[-–—|·»]\s|: /);
  const names = [declared(page, "meta", "property", "og:site_name", "content"), parts[0], parts.at(-1)];
  return [...new Set(names.flatMap((name) => (name ? digest(name.trim().toLowerCase()) : [])))];
}
