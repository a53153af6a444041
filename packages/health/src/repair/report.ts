import type { Field } from "@wrapsmith/core";
import { allColumns, fieldPath, readColumns } from "@wrapsmith/core/tools";
import type { Relearned, Relearning } from "./relearn.ts";

/** What the changed pages were labelled from. */
export type RepairSource = "backups" | "examples" | "profile";

export interface FieldRepair {
  readonly field: string;
  readonly status: "healthy" | "repaired" | "lost";
  readonly confidence?: number | undefined;
  /** It may well be wrong, and goes on warning: it rests on a guess, or it has a `warning`. */
  readonly unsure?: boolean;
  /** The first of its warnings, if it rests on no guess and still warns on most of the pages. */
  readonly warning?: string | undefined;
  /** The old rule in plain words. */
  readonly before?: string;
  /** For a field that was repaired: the new rule, what it was learned from, and some of what it finds. */
  readonly after?: string;
  readonly source?: RepairSource;
  readonly samples?: readonly string[];
}

const SAMPLES = 3;

/** What became of a field of the page and of those under it. */
export function reportOn(
  { field, broken, troubled }: Relearning,
  mended: (Relearned & { source?: RepairSource }) | undefined,
  parent: string,
): FieldRepair[] {
  const columns = troubled.flatMap((page) => allColumns(readColumns([mended?.field ?? field], [page.root])));
  const report = (old: Field, now: Field, path: string, isListLost: boolean): FieldRepair[] => {
    const isRepaired = mended?.repaired.has(path) ?? false;
    const isLost = !isRepaired && (broken.has(path) || now.failed === true || isListLost);
    const inner = old.fields.flatMap((child, index) =>
      report(child, now.fields[index] ?? child, fieldPath(path, child.name), isLost || isListLost),
    );
    if (old.kind === "record") return inner;
    const own = { field: fieldPath(parent, path), before: old.rule?.describe() };
    if (!isRepaired) return [{ ...own, status: isLost ? "lost" : "healthy" }, ...inner];
    const values = columns.flatMap((column) => (column.path === path ? column.finds.flat() : []));
    const samples = values.slice(0, SAMPLES).map(({ text }) => text);
    return [{ ...own, status: "repaired", after: now.rule?.describe(), source: mended?.source, samples }, ...inner];
  };
  return report(field, mended?.field ?? field, field.name, false);
}
