import { COLONS, firstAtLeast, type Page, type Span } from "@wrapsmith/core/builder";

/** A caption where it stands: its text node, and the offset in that node's text at which it ends. */
export interface Sighting {
  readonly node: number;
  readonly end: number;
}

const MAX_CAPTION_LENGTH = 48;
const COLON_BEFORE_TEXT = new RegExp(String.raw`[${COLONS}](?=\s*\S)(?!//)`, "g");
const CLAUSE_END = new RegExp(`[${COLONS}\n\t,;|，•·]`);

/** The form in which captions are compared. An arrow on its own is a caption too. */
function normalize(text: string): string {
  return /[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?/su.exec(text)?.[0].toLowerCase() ?? text.trim();
}

/** The captions in a text node: the whole of a short one, and the words before each colon that starts a line or a clause. */
export function captionsIn(text: string): { caption: string; end: number }[] {
  const found = text.length <= MAX_CAPTION_LENGTH ? [{ caption: normalize(text), end: text.length }] : [];
  if (text.search(COLON_BEFORE_TEXT) < 0) return found;
  for (const colon of text.matchAll(COLON_BEFORE_TEXT)) {
    const clause =
      text
        .slice(Math.max(0, colon.index - MAX_CAPTION_LENGTH), colon.index)
        .split(CLAUSE_END)
        .at(-1) ?? "";
    if (clause.length < MAX_CAPTION_LENGTH && /\D$/.test(clause))
      found.push({ caption: normalize(clause), end: colon.index + 1 });
  }
  return found;
}

interface Sightings {
  readonly nodes: number[];
  readonly ends: number[];
}

const sightingsByCaption = (): Map<string, Sightings> => new Map();

/** Where the caption stands in the scope. */
export function sightingsIn(scope: Span, caption: string): Sighting[] {
  const { page } = scope;
  if (scope.inset) return [];
  const cache = page.cached(sightingsByCaption);
  const all = cache.get(caption) ?? search(page, caption);
  cache.set(caption, all);
  const found: Sighting[] = [];
  for (let index = firstAtLeast(all.nodes, scope.first); (all.nodes[index] ?? Infinity) <= scope.last; index++) {
    const [node, end] = [all.nodes[index] as number, all.ends[index] as number];
    if ((node > scope.first || end > scope.start) && (node < scope.last || end <= scope.end)) found.push({ node, end });
  }
  return found;
}

/** The source of all the text that could hold a caption, in lower case, with where each node starts in it. */
function textSources(page: Page): { text: string; nodes: number[]; starts: number[] } {
  const [nodes, starts]: [number[], number[]] = [[], []];
  let text = "";
  for (let node = 1; node < page.size; node++) {
    if (!page.isText(node) || page.isBlank(node)) continue;
    const holder = page.name(page.parent(node));
    if (holder === "script" || holder === "style" || holder === "option") continue;
    const source = page.rawText(node);
    nodes.push(node);
    starts.push(text.length);
    text += `${source}\n`;
  }
  // This one letter is longer in lower case, and would move the starts.
  return { text: text.replaceAll("İ", "i").toLowerCase(), nodes, starts };
}

function search(page: Page, caption: string): Sightings {
  // Plain letters are the same in the source, so most nodes need no decoding.
  const clue = (caption.match(/[a-z]+/g) ?? []).reduce(
    (longest, word) => (word.length > longest.length ? word : longest),
    "",
  );
  const { text, nodes, starts } = page.cached(textSources);
  const found: Sightings = { nodes: [], ends: [] };
  for (let next = 0; next < nodes.length; ) {
    const at = text.indexOf(clue, starts[next]);
    if (at < 0) break;
    next = firstAtLeast(starts, at + 1);
    const node = nodes[next - 1] as number;
    const match = captionsIn(page.text(node)).filter((own) => own.caption === caption);
    for (const { end } of match.sort((a, b) => a.end - b.end)) {
      found.nodes.push(node);
      found.ends.push(end);
    }
  }
  return found;
}
