// What a page says about an element that it does not draw: that a click or a scroll would show it, or that it is no data.
import type { PageTree } from "./page-tree.ts";
import type { Means } from "./style/declarations.ts";

const wordsLike = (words: string): RegExp => new RegExp(`(?:^| )(?:${words})(?: |$)`);

const NO_DATA = wordsLike(
  "template|tmpl|tpl|prototype|skeleton|placeholder|dummy|loading|spinner|cloned?|duplicate|mobile|print|(?:sm|md|lg|xl) (?:hidden|none)|" +
    "errors?|invalid|alert|warning|success|old|was|modal|dialog|popup|popover|tooltip|dropdown|sub ?menu|flyout",
);
/** Buttons open these too. */
const FURNITURE = wordsLike("\\w*menu\\w*|nav\\w*|footer|listbox|search|cart|share|login|cookies?|drawer|overlay|form");
const PANEL = wordsLike(
  "tabpanel|tabs? (?:pane|panel|content|body)|tabcontent|(?:accordion|collapse|collapsible|faq|spoiler)(?: item)? (?:body|content|panel|collapse|answer|text)",
);
const FADES_IN = wordsLike("wow|aos|sr id|reveal|fade ?(?:in|up)\\w*|animate|animated|animation|scroll|inview");
/** A button that says "load more" fetches its rows, and what is hidden beside it is their template. */
const MORE =
  /^\W*(?:(?:show|see|view|read)(?: \S+)? (?:more|all|full)\b|\d* ?more\W*$|expand\b|(?:mehr|alle) (?:an)?zeigen|weiterlesen|(?:voir|afficher|lire) (?:plus|tout|la suite)|(?:ver|mostrar|leer) (?:más|mais|todo)|mostra (?:altro|di più)|toon meer|pokaż więcej|показать (?:ещ|вс)|もっと見る|展开|显示更多|더 ?보기)/i;
/** A link to another page opens nothing here. */
const ON_THIS_PAGE = /^$|#|^javascript:/;
/** A handler such as `toggle(this)` or `open = !open`. */
const TOGGLES = /toggle|=\s*!/i;
const TITLE = /^(?:h[2-6]|dt)$/;
const PLACEHOLDER = /\{\{|\$\{|<%|\{%/;
/** How far a button may be, in `nodes` and in `levels` up, and how many characters of a `text` and of `names` are read. */
const REACH = { nodes: 8, levels: 3, text: 24, names: 400 };

/** Its role and classes as words in lower case. Of an id only the end counts, since generated ones have all sorts of words. */
function namesOf(page: PageTree, node: number, readsId = true): string {
  const id = (readsId && /[a-z]+$/i.exec(page.attribute(node, "id")?.slice(-REACH.text) ?? "")?.[0]) || "";
  const names = `${page.name(node)} ${page.attribute(node, "role") ?? ""} ${page.attribute(node, "class") ?? ""} ${id}`;
  return names
    .slice(0, REACH.names)
    .replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, " ")
    .toLowerCase();
}

/** Whether it is called a template, a copy, a message or a pop-up. A name that its sibling has too says nothing. */
export function isNamedAsNoData(page: PageTree, node: number, names = namesOf(page, node)): boolean {
  const word = NO_DATA.exec(names)?.[0].trim();
  if (word === undefined) return false;
  const first = firstSibling(page, node);
  return (
    first === node || page.name(first) !== page.name(node) || page.hides(first) || !namesOf(page, first).includes(word)
  );
}

function firstSibling(page: PageTree, node: number): number {
  const first = page.parent(node) + 1;
  return page.isText(first) ? page.next(first) : first;
}

/** Whether the page says that a click or a scroll shows the element, and it is no copy of the one before it. */
export function isFolded(page: PageTree, node: number, means: Means): boolean {
  if (page.attribute(node, "hidden")?.toLowerCase() === "until-found") return true;
  if (page.last(node) === node) return false;
  // The id of a tab or of a titled section is its topic, which may well be "errors" or "search".
  const kind = namesOf(page, node, false);
  const names = PANEL.test(kind) || TITLE.test(page.name(page.previous(node))) ? kind : namesOf(page, node);
  const isOpened = (): boolean => !FURNITURE.test(names) && (isControlled(page, node) || isBeforeMore(page, node));
  const fadesIn = means === "visibility" && (FADES_IN.test(names) || hasAnimationData(page, node));
  return (PANEL.test(names) || fadesIn || isOpened()) && !isNamedAsNoData(page, node, names) && !isCopy(page, node);
}

function hasAnimationData(page: PageTree, node: number): boolean {
  return [...page.attributes(node)].some(
    ([name, value]) =>
      name.startsWith("data-") && (FADES_IN.test(name.replaceAll("-", " ")) || value.includes('animation"')),
  );
}

/** Whether a control names the block, or the heading before it opens and shuts or asks what it answers. */
function isControlled(page: PageTree, node: number): boolean {
  if (!page.isBlock(node)) return false;
  const id = page.attribute(node, "id");
  if (id && page.cached(controlledIds).has(id)) return true;
  const head = page.previous(node);
  const opens = (own: number): boolean =>
    page.attribute(own, "aria-expanded") === "false" ||
    /^(?:accordion|collapsible)$/.test(page.attribute(own, "class") ?? "") ||
    [...page.attributes(own)].some(([name, value]) => name.includes("click") && TOGGLES.test(value));
  return head > 0 && (someAtStart(page, head, opens) || isQuestion(page, head)) && !FURNITURE.test(namesOf(page, head));
}

function isQuestion(page: PageTree, head: number): boolean {
  return TITLE.test(page.name(head)) && /[?？؟]\P{L}{0,4}$/u.test(openingOf(page, head, REACH.names));
}

function controlledIds(page: PageTree): Set<string> {
  const ids = new Set<string>();
  for (const control of [...page.named("a"), ...page.named("button")]) {
    const href = page.attribute(control, "href") ?? "#";
    if (!ON_THIS_PAGE.test(href) || (page.attribute(control, "aria-haspopup") ?? "false") !== "false") continue;
    const target = page.attribute(control, "data-target") ?? page.attribute(control, "data-bs-target") ?? href;
    ids.add(target.slice(target.indexOf("#") + 1));
    for (const id of page.attribute(control, "aria-controls")?.split(" ") ?? []) ids.add(id);
  }
  return ids;
}

function someAtStart(page: PageTree, element: number, test: (node: number) => boolean): boolean {
  for (let node = element; node <= Math.min(page.last(element), element + REACH.nodes); node++)
    if (test(node)) return true;
  return false;
}

/** Whether "Show more" comes next after the element and its like, or after the list that they end. */
function isBeforeMore(page: PageTree, node: number): boolean {
  let last = lastOfRun(page, node);
  for (let level = 0; level < REACH.levels && page.next(last) < 0 && page.parent(last) > 0; level++)
    last = page.parent(last);
  const next = page.next(last);
  const isMore = (own: number): boolean => {
    const isButton =
      page.name(own) === "button" || (page.name(own) === "a" && ON_THIS_PAGE.test(page.attribute(own, "href") ?? ""));
    return isButton && MORE.test(openingOf(page, own));
  };
  return next > 0 && someAtStart(page, next, isMore) && !PLACEHOLDER.test(openingOf(page, node));
}

const knownRuns = (): Map<number, number> => new Map();

/** The last of the siblings that follow the element with the same classes, style and `hidden`. */
function lastOfRun(page: PageTree, node: number): number {
  const known = page.cached(knownRuns);
  const isAlike = (other: number): boolean =>
    ["class", "style", "hidden"].every((name) => page.attribute(other, name) === page.attribute(node, name));
  const run = [node];
  for (
    let next = page.next(node);
    next > 0 && !known.has(run.at(-1) as number) && isAlike(next);
    next = page.next(next)
  )
    run.push(next);
  const last = known.get(run.at(-1) as number) ?? (run.at(-1) as number);
  for (const own of run) known.set(own, last);
  return last;
}

/** The first words in an element, hidden or not. */
function openingOf(page: PageTree, element: number, length = 2 * REACH.text): string {
  let text = "";
  const last = Math.min(page.last(element), element + REACH.nodes * REACH.nodes);
  for (let node = element + 1; node <= last && text.length < length; node++)
    if (page.isText(node) && !page.isBlank(node)) text += `${page.text(node).trim()} `;
  return text;
}

/** As the whole text is of its teaser, which may end in "…". */
function isCopy(page: PageTree, node: number): boolean {
  const before = page.previous(node);
  const teaser = before < 0 ? "" : openingOf(page, before).replace(/[\s.…]+$/, "");
  return (
    teaser.length >= REACH.text &&
    openingOf(page, node).startsWith(teaser.slice(0, 2 * REACH.text)) &&
    lastOfRun(page, before) < node
  );
}
