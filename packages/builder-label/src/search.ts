// Finds where a rule's caption stands, without decoding every text of the page.
import { type Caption, captionsIn, firstAtLeast, type Page, partitionPoint, type Span } from "@wrapsmith/core/builder";

const foundByCaption = (): Map<string, Caption[]> => new Map();

/** Where the caption stands in the scope. */
export function findCaption(scope: Span, caption: string): Caption[] {
  const { page } = scope;
  if (scope.inset) return [];
  const cache = page.cached(foundByCaption);
  const all = cache.get(caption) ?? search(page, caption);
  cache.set(caption, all);
  return all.slice(
    partitionPoint(all, ({ node, end }) => node < scope.first || (node === scope.first && end <= scope.start)),
    partitionPoint(all, ({ node, end }) => node < scope.last || (node === scope.last && end <= scope.end)),
  );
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

function search(page: Page, caption: string): Caption[] {
  // Plain letters are the same in the source, so most nodes need no decoding.
  const clue = (caption.match(/[a-z]+/g) ?? []).reduce(
    (longest, word) => (word.length > longest.length ? word : longest),
    "",
  );
  const { text, nodes, starts } = page.cached(textSources);
  const found: Caption[] = [];
  for (let next = 0; next < nodes.length; ) {
    const at = text.indexOf(clue, starts[next]);
    if (at < 0) break;
    next = firstAtLeast(starts, at + 1);
    const node = nodes[next - 1] as number;
    const match = captionsIn(page.text(node)).filter((own) => own.caption === caption);
    for (const { end } of match.sort((a, b) => a.end - b.end)) found.push({ caption, node, end });
  }
  return found;
}
