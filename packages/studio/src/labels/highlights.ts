import type { LeftOut, Match, Span } from "@wrapsmith/core";
import type { OpenPage } from "../pages/open-page.ts";
import type { Highlight, PageLabels, Path, Verdict } from "../protocol.ts";
import type { Marks, RecordMarks } from "./marks.ts";
import { reachesOn } from "./reach.ts";

/** What to draw on a page: the user's marks, and the wrapper's predictions where they say something else. */
export function labelsOn(
  open: OpenPage,
  marks: RecordMarks,
  matches: readonly Match[],
  leftOut: readonly (LeftOut & { path: Path })[],
): PageLabels {
  const highlights = new Map<string, Highlight>();
  const verdicts = new Map<string, { path: Path; verdict: Verdict }>();
  const show = (path: Path, state: Highlight["state"], span: Span | undefined): void => {
    // What a rule finds inside a comment is on a page of its own.
    if (span?.page !== open.page) return;
    const shown = state === "record" ? span : span.trimmed;
    // A long text is the same value with its adverts left out.
    const key = `${JSON.stringify(path)} ${shown.filled.key}`;
    if (!highlights.has(key)) highlights.set(key, { ...open.publish(shown), path, state });
  };
  const judge = (path: Path, verdict: Verdict): void => {
    const earlier = verdicts.get(JSON.stringify(path))?.verdict ?? "absent";
    if (earlier === "absent" || verdict === "partial") verdicts.set(JSON.stringify(path), { path, verdict });
  };

  const showMarks = (inner: Marks, path: Path): void => {
    if (inner.kind === "absent") judge(path, "absent");
    else if (inner.kind === "text") {
      show(path, "marked", inner.span);
      judge(path, "partial");
    } else if (inner.kind === "record") for (const [name, field] of inner.fields) showMarks(field, [...path, name]);
    else for (const { span } of inner.rejected) show(path, "rejected", span);
    if (inner.kind === "rejected") judge(path, "partial");
    if (inner.kind !== "list") return;
    for (const item of inner.items) {
      if (item.kind === "text") show(path, "marked", item.span);
      else showMarks(item, path);
    }
    judge(path, inner.gaps[0] || inner.gaps.at(-1) ? "partial" : inner.items.length > 0 ? "complete" : "absent");
  };
  const showMatches = (inner: readonly Match[], parent: Path): void => {
    for (const { field, spans, records } of inner) {
      const path = [...parent, field.name];
      if (field.kind !== "record")
        for (const span of spans) show(path, field.kind === "records" ? "record" : "predicted", span);
      for (const record of records) showMatches(record, path);
    }
  };
  showMarks(marks, []);
  showMatches(matches, []);
  return {
    highlights: [...highlights.values()],
    omitted: leftOut
      .filter(({ span }) => span.page === open.page && span.hasText)
      .map(({ path, span, reason }) => ({ ...open.publish(span.trimmed), path, state: "omitted", reason })),
    verdicts: [...verdicts.values()],
    reaches: reachesOn(open.page, matches),
  };
}
