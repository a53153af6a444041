import type { Page, Span } from "@wrapsmith/core";

/** What stands around a list's rows. It tells the same page with no rows from a notice or a redesign in its template. */
export interface Frame {
  /** The path of tags to the element that holds the rows, with its first class. In JSON it is the path of keys. */
  readonly holder: string;
  /** How many elements answer to `holder`, and the texts that they have beside the rows. */
  readonly holders: number;
  readonly texts: readonly string[];
  readonly headings: readonly string[];
  /** The numbers of forms and frames, and of texts that say there is nothing, as an empty basket does. */
  readonly controls: number;
  readonly denials: number;
}

const HEADINGS = ["h1", "h2", "h3"];
const CONTROLS = ["form", "iframe"];
/** In characters: a line such as "No teas match your search." */
const MESSAGE_LENGTH = 120;
const PATH_LENGTH = 6;
const DENIAL = new RegExp(
  [
    String.raw`\bno (?:more|further|results?|match\w*|items?|entries)\b|\bno (?:\S+ ){1,3}(?:found|match\w*|to show|to display)\b`,
    String.raw`\bnothing (?:\S+ )?(?:found|here|to show)\b|\bend of the (?:list|results)\b`,
    "keine (?:ergebnisse|treffer)|aucun résultat|(?:sin|no hay) resultados|nessun risultato|nenhum resultado|geen resultaten",
  ].join("|"),
  "i",
);
/** What a list says in the place of rows that it could not show. */
const TROUBLE = new RegExp(
  [
    String.raw`\b(?:errors?|failed|went wrong|unavailable|unable|could ?n.?o?t (?:be )?(?:load|fetch)\w*|try again later|timed out)\b`,
    String.raw`\b(?:loading|please wait|too many|rate limit\w*|slow down|denied|blocked|verify|human|javascript|(?:sign|log) ?in)\b`,
    String.raw`\b(?:fehler|geladen|erreur|chargement|cargando|errore|caricamento|erro|carregando|fout|laden)\b`,
  ].join("|"),
  "i",
);

/** The frame of a page that has rows. The last few rows may sit in an inner box, so an outer holder from `before` stays. */
export function frameAround(rows: readonly Span[], before: Frame | undefined): Frame {
  const { page } = rows[0] as Span;
  if (!page.isHtml || rows[0]?.inset?.kind === "json") {
    const misfit = ({ length }: { length: number }): number => Math.abs(length - rows.length);
    const [array] = arraysIn(page).sort((a, b) => misfit(a) - misfit(b) || b.length - a.length);
    return frameOf(page, array?.length ? array.path : "", []);
  }
  const parents = rows.map(({ element, holder }) => (element === undefined ? holder : page.parent(element)));
  let node = parents.reduce((a, b) => page.commonAncestor(a, b));
  // A table with no rows has no body either.
  if (page.name(node) === "tbody") node = page.parent(node);
  const holder = ancestry(page, node).some((outer) => pathTo(page, outer) === before?.holder)
    ? before?.holder
    : undefined;
  return frameOf(page, holder ?? pathTo(page, node), rows);
}

/** Whether a page with no rows is still the list page that `before` was taken from. */
export function isBareList(page: Page, before: Frame): boolean {
  if (!page.isHtml && reportsFault(page.source)) return false;
  if (arraysIn(page).some(({ path, length }) => path === before.holder && length === 0)) return true;
  if (!page.isHtml) return false;
  const now = frameOf(page, before.holder, []);
  if (now.controls > before.controls) return false;
  if (now.denials > before.denials) return true;
  const isKnown = (heading: string): boolean => before.headings.some((known) => heading.startsWith(known));
  if (now.holders < Math.max(before.holders, 1) || !now.headings.every(isKnown)) return false;
  const added = now.texts.filter((text) => !before.texts.includes(text));
  // A holder that has only ever had rows may have one line in their place, in any words but those of a fault.
  const [line = ""] = added;
  if (TROUBLE.test(line)) return false;
  return (
    added.length <= (before.texts.length === 0 && line.length < MESSAGE_LENGTH && !hasLink(page, before.holder) ? 1 : 0)
  );
}

function frameOf(page: Page, holder: string, rows: readonly Span[]): Frame {
  const inRows = new Uint8Array(page.size);
  for (const { first, last } of rows) inRows.fill(1, first, last + 1);
  const outside = (nodes: readonly number[]): number[] => nodes.filter((node) => !inRows[node]);
  const textsIn = (span: Span): string[] => outside(span.textNodes).map((node) => page.text(node));
  const named = (tags: readonly string[]): number[] => outside(tags.flatMap((tag) => page.named(tag)));
  const holders = holdersIn(page, holder);
  return {
    holder,
    holders: holders.length,
    texts: wordings(holders.flatMap(textsIn)),
    headings: wordings(named(HEADINGS).map((node) => page.span(node).text)),
    controls: named(CONTROLS).length,
    denials: textsIn(page.root).filter((text) => text.length <= MESSAGE_LENGTH && DENIAL.test(text)).length,
  };
}

/** GraphQL answers a fault with status 200, `errors`, and null in place of the list. Other APIs do much the same. */
function reportsFault(json: string): boolean {
  try {
    const { errors, error, success, ok } = JSON.parse(json);
    const isSaid = (value: unknown): boolean =>
      Boolean(value) && (typeof value !== "object" || Object.keys(value as object).length > 0);
    return isSaid(errors) || isSaid(error) || success === false || ok === false;
  } catch {
    return false;
  }
}

/**
 * The arrays in a page of JSON, or in the JSON that a page embeds, outermost first. Some servers write an empty one as
 * null. Of an array's entries only the first is looked into, which is where a batch of answers has its list.
 */
function arraysIn(page: Page): { path: string; length: number }[] {
  const lists: { path: string; length: number }[] = [];
  const values: [string, unknown][] = [];
  for (const text of page.isHtml ? page.named("script").map((node) => page.rawText(node)) : [page.source]) {
    try {
      values.push(["$", JSON.parse(text)]);
    } catch {}
  }
  for (const [path, value] of values) {
    if (value === null || Array.isArray(value)) lists.push({ path, length: value?.length ?? 0 });
    if (value === null || typeof value !== "object") continue;
    for (const [key, inner] of Object.entries(Array.isArray(value) ? value.slice(0, 1) : value))
      values.push([`${path}.${key}`, inner]);
  }
  return lists;
}

/** The distinct texts' starts, without the numbers and signs that change from page to page. */
function wordings(texts: readonly string[]): string[] {
  return [
    ...new Set(
      texts.map((text) =>
        text
          .replace(/\P{L}+/gu, " ")
          .trim()
          .slice(0, MESSAGE_LENGTH),
      ),
    ),
  ].filter(Boolean);
}

function holdersIn(page: Page, holder: string): Span[] {
  const tag = holder.split(" ")[0] as string;
  return page.named(tag).flatMap((node) => (pathTo(page, node) === holder ? page.span(node) : []));
}

function hasLink(page: Page, holder: string): boolean {
  return holdersIn(page, holder).some((span) => page.namedIn("a", span).length > 0);
}

function pathTo(page: Page, node: number): string {
  return [...ancestry(page, node).map((own) => page.name(own)), page.classes(node)[0] ?? ""].join(" ");
}

/** The node and those above it, as far as telling places apart needs. */
function ancestry(page: Page, node: number): number[] {
  const nodes: number[] = [];
  for (let own = node; own > 0 && nodes.length < PATH_LENGTH; own = page.parent(own)) nodes.push(own);
  return nodes;
}
