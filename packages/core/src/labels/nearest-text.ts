import { squeeze } from "@wrapsmith/html";

/** The share of their pairs below which two texts have nothing to do with each other. */
const LEAST_LIKENESS = 0.4;

/** The line, or run of words, that is most like `wanted`, by the pairs of letters that they share. */
export function nearestText(wanted: string, texts: readonly string[]): string | undefined {
  const target = pairsOf(wanted);
  const size = wanted.trim().split(/\s+/).length;
  let best: { text: string; score: number } | undefined;
  const consider = (text: string): number => {
    const pairs = pairsOf(text);
    let shared = 0;
    for (const pair of pairs) if (target.has(pair)) shared++;
    const score = (2 * shared) / (pairs.size + target.size);
    if (score > (best?.score ?? LEAST_LIKENESS)) best = { text, score };
    return shared;
  };
  for (const text of texts) {
    for (const line of text.split(/[\n\t]/)) {
      if (consider(line) * 3 < target.size) continue;
      const words = line.split(" ");
      const stride = Math.ceil(size / 4);
      for (let at = 0; at + size <= words.length; at += stride) consider(words.slice(at, at + size).join(" "));
    }
  }
  return best?.text;
}

function pairsOf(text: string): Set<string> {
  const padded = ` ${squeeze(text).toLowerCase()} `;
  const pairs = new Set<string>();
  for (let at = 0; at + 1 < padded.length; at++) pairs.add(padded.slice(at, at + 2));
  return pairs;
}
