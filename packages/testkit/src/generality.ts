import type { Predicate, Span } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import { type Lesson, scopesOf } from "./lesson.ts";

const inText = (page: string, pattern: RegExp, replacement: string): string =>
  page.replace(/(?:^|>)[^<]+/g, (text) => text.replace(pattern, replacement));

/** Rules that agree on the page that they were learned from part ways when its nesting, names, words or length change. */
const CHANGES: readonly ((page: string) => string)[] = [
  (page) => `<div><p>New: 7</p>${page}`,
  (page) => page.replace(/ class="[^"]*"/g, ""),
  (page) => page.replace(/<(?:li|td|th|dt|dd|p|section|article)\b[^>]*>/g, "$&<span>"),
  (page) => inText(page, /[a-z]\b/g, "$&x"),
  (page) => inText(page, /\d+/g, "7$&"),
  (page) => page + page,
];

/** One comparison in which one rule extracts all that the other does, and more. */
type Excess = { readonly lgg: Predicate; readonly lesson: Lesson; readonly detail: string };

/**
 * Compares LGGs with their generalisations, over all lessons. No set of pages proves that one rule is the more general,
 * and a generalisation may use a feature that the LGG's language lacks, so a single excess is no verdict.
 */
export class Generality {
  readonly #excesses: Excess[] = [];
  #narrower = 0;

  compare(lesson: Lesson, lgg: Predicate, others: readonly Predicate[], known: readonly Span[], many: boolean): void {
    if (others.length === 0) return;
    const scopes = [...known, ...CHANGES.flatMap((change) => scopesOf(change(lesson.pages[0]?.page ?? ""), lesson))];
    const finds = (predicate: Predicate): Map<string, Span> =>
      new Map(
        scopes.flatMap((scope, index) =>
          predicate
            .execute(scope)
            .slice(0, many ? undefined : 1)
            .map((span) => [`${index} ${span.trimmed.key}`, span]),
        ),
      );
    const own = finds(lgg);
    for (const other of others) {
      const found = finds(other);
      const extra = [...own].find(([key]) => !found.has(key))?.[1];
      const findsAll = [...found.keys()].every((key) => own.has(key));
      if (!extra && !findsAll) this.#narrower++;
      if (!extra || !findsAll) continue;
      const detail = `On the lesson's pages and changed copies, it extracts all that ${other.describe()} does, and ${quote(extra.text)} too.`;
      this.#excesses.push({ lgg, lesson, detail });
    }
  }

  /** The first excess, if the LGG was the wider rule more often than the narrower. */
  get fault(): Excess | undefined {
    const [first] = this.#excesses;
    const counts = `It is the wider in ${this.#excesses.length} comparisons, and the narrower in ${this.#narrower}.`;
    return first && this.#excesses.length > this.#narrower
      ? { ...first, detail: `${first.detail} ${counts}` }
      : undefined;
  }
}
