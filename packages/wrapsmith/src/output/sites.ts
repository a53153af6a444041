import { groupBy } from "@wrapsmith/core/tools";
import type { Diff } from "@wrapsmith/health";
import type { SiteProblem, SiteResult } from "@wrapsmith/node";
import { diffLines, diffSummary } from "./diff.ts";
import { plural, printable } from "./streams.ts";

const PROBLEMS_SHOWN = 10;

/** A site's line, and under it what is wrong, what to know, and what an update changed. */
export function siteText({ examples, wrapper, passed, pages, problems, notices, updated }: SiteResult): string {
  const details = [
    ...[...groupBy(problems, ({ kind }) => kind)].flatMap(([kind, own]) => [
      ...own.slice(0, PROBLEMS_SHOWN).map(problemLine),
      ...(own.length > PROBLEMS_SHOWN ? [`${kind}: and ${own.length - PROBLEMS_SHOWN} more, which --json lists`] : []),
    ]),
    ...notices.map((notice) => `notice: ${notice}`),
    ...(updated
      ? [`Wrote ${wrapper}.${isFirst(updated) ? "" : ` ${diffSummary(updated, pages)}`}`, ...diffLines(updated)]
      : []),
  ];
  const line = `${passed ? "ok  " : "FAIL"}  ${examples}${pages > 0 ? ` (${plural(pages, "page")})` : ""}`;
  return printable([line, ...details.flatMap((detail) => detail.split("\n"))].join("\n      "));
}

/** There was no wrapper to compare with. */
function isFirst({ rules, values }: Diff): boolean {
  return rules.length > 0 && values.length === 0 && rules.every(({ before }) => before === null);
}

function problemLine({ kind, page, field, message }: SiteProblem): string {
  return [kind, page, field, message].filter(Boolean).join(": ");
}

/** The counts, and the next step. */
export function sitesSummary(results: readonly SiteResult[]): string {
  const failed = results.filter(({ passed }) => !passed).length;
  const updated = results.filter((result) => result.updated).length;
  const has = (wanted: SiteProblem["kind"]): boolean =>
    results.some(({ problems }) => problems.some(({ kind }) => kind === wanted));
  return [
    failed > 0 ? `${failed} of ${plural(results.length, "site")} failed.` : `${plural(results.length, "site")} passed.`,
    updated > 0 && `Wrote ${plural(updated, "wrapper")}.`,
    has("stale") && '"wrapsmith test --update" learns again.',
    !has("stale") && has("warning") && 'A label settles a warning, and "wrapsmith suggest" writes its entry.',
  ]
    .filter(Boolean)
    .join(" ");
}
