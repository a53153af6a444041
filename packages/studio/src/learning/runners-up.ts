// What a field's other rules would change in the data.

import type { Field, Page } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import { allColumns, readColumns } from "@wrapsmith/core/tools";
import type { Difference } from "../protocol.ts";

const SHOWN = { changes: 3, length: 48 };

/** How the field at `path` reads the pages with `rule` in place of its own. Backups have no say in either. */
export function differenceOf(
  fields: readonly Field[],
  path: string,
  rule: Field["rule"],
  pages: ReadonlyMap<number, Page>,
): Difference {
  const other = withRule(fields, path.split("."), rule);
  const changes = [...pages].flatMap(([number, page]) => {
    const [before, after] = [fields, other].map((own) => textsAt(own, path, page)) as [string[][], string[][]];
    const scope = before.findIndex((texts, at) => JSON.stringify(texts) !== JSON.stringify(after[at]));
    return scope < 0 ? [] : { page: number, ...contrast(before[scope] ?? [], after[scope] ?? []) };
  });
  return { pagesCompared: pages.size, pagesChanged: changes.length, changes: changes.slice(0, SHOWN.changes) };
}

function withRule(fields: readonly Field[], [name, ...rest]: readonly string[], rule: Field["rule"]): Field[] {
  return fields
    .filter((field) => field.name === name)
    .map((field) => (rest.length > 0 ? { ...field, fields: withRule(field.fields, rest, rule) } : { ...field, rule }));
}

/** For each record or page, the field's texts. */
function textsAt(fields: readonly Field[], path: string, page: Page): string[][] {
  const column = allColumns(readColumns(fields, [page.root])).find((own) => own.path === path);
  return column?.finds.map((spans) => spans.map(({ text }) => text)) ?? [];
}

/** Of lists, the first item that each has and the other lacks. */
function contrast(before: readonly string[], after: readonly string[]): { from: string; to: string } {
  const describe = (texts: readonly string[], others: readonly string[]): string => {
    const own = texts.find((text) => !others.includes(text));
    if (before.length < 2 && after.length < 2) return own === undefined ? "nothing" : quote(own, SHOWN.length);
    return `${texts.length} item${texts.length === 1 ? "" : "s"}${own === undefined ? "" : ` with ${quote(own, SHOWN.length)}`}`;
  };
  return { from: describe(before, after), to: describe(after, before) };
}
