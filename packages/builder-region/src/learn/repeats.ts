import { type Span, sampleEvenly } from "@wrapsmith/core/builder";
import { containersOf } from "../read/container.ts";
import { digestOf, isHeading } from "../read/looks.ts";
import { type Block, outlineOf } from "../read/outline.ts";
import type { RegionRule } from "../rule.ts";

const SCOPES_READ = 24;
const MOST_TEXTS = 40;

/** The digests of the blocks that most of the scopes have, which are the site's words and not the author's. */
export function repeatedTexts(rule: RegionRule, scopes: readonly Span[]): string[] {
  const texts: Map<string, Block>[] = [];
  for (const range of sampleEvenly(scopes, SCOPES_READ).flatMap((scope) => containersOf(rule, scope))) {
    const own = new Map(outlineOf(range, rule).blocks.map((block) => [digestOf(block.span.text), block]));
    if (own.size > 0 && !texts.some((other) => isCopy(own, other))) texts.push(own);
  }
  const counts = new Map<string, number>();
  for (const own of texts)
    for (const [digest, block] of own) if (mayBeBoilerplate(block)) counts.set(digest, (counts.get(digest) ?? 0) + 1);
  const repeated = [...counts].filter(([, count]) => count > Math.max(1, texts.length / 2));
  return repeated.slice(0, MOST_TEXTS).map(([digest]) => digest);
}

/** Authors do repeat headings, items, cells and code, and quote the same words. */
function mayBeBoilerplate(block: Block): boolean {
  const { tag, parent } = block.element;
  return (
    !isHeading(block) &&
    !block.element.isDisplayed &&
    ![tag, parent?.tag].some((own) => /^(?:li|dt|dd|tr|pre|blockquote)$/.test(own ?? ""))
  );
}

/** One article may be saved twice, or at two stages. */
function isCopy(own: ReadonlyMap<string, Block>, other: ReadonlyMap<string, Block>): boolean {
  const lengthOf = (entries: readonly (readonly [string, Block])[]): number =>
    entries.reduce((sum, [, { length }]) => sum + length, 0);
  return (
    lengthOf([...own].filter(([digest]) => other.has(digest))) >
    0.7 * Math.min(lengthOf([...own]), lengthOf([...other]))
  );
}
