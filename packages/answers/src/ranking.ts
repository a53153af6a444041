import type { Page, Ranking, Span } from "@wrapsmith/core";
import { squeeze } from "@wrapsmith/core/builder";
import { sampleEvenly, sum } from "@wrapsmith/core/tools";
import type { Testimony } from "./testimony.ts";

/** So many of the best rules are tried, on so many pages or records. */
const TRIED = { rules: 40, scopes: 24 };
/** What a found value adds to a rule's odds if the page's answer has it, and if not. */
const LOG_ODDS = { answered: 2, unanswered: -0.7 };

/** One label leaves many rules. This prefers those whose values the other answers have too. */
export function byAgreement(ranking: Ranking, testimony: Testimony): Ranking {
  const { shape: top, valueShapes, said } = testimony;
  return (pool, evidence) => {
    const ranked = ranking(pool, evidence);
    const shape = valueShapes.find(({ path }) => top.name + path.slice(top.path.length) === evidence.field);
    if (!shape || shape.conversion || testimony.isStale) return ranked;
    const answered = new Map<Page, Set<string>>(
      testimony
        .cellsByPage(shape)
        .map((cells, at) => [said[at]?.page as Page, new Set(cells.map(({ value }) => squeeze(String(value))))]),
    );
    const worthOf = ({ page, text }: Span): number =>
      answered.get(page)?.has(squeeze(text)) ? LOG_ODDS.answered : LOG_ODDS.unanswered;
    const scopes = sampleEvenly([...evidence.unlabelled, ...(evidence.spare ?? [])], TRIED.scopes);
    const scored = ranked.slice(0, TRIED.rules).map((own, place) => {
      const finds = scopes.flatMap((scope) => own.predicate.execute(scope).slice(0, shape.many ? undefined : 1));
      return { ...own, score: (own.score ?? -place) + sum(finds.map(worthOf)) };
    });
    return scored.sort((a, b) => b.score - a.score);
  };
}
