import { groupBy } from "../collections.ts";
import { fieldPath } from "../run/field.ts";
import type { Labelling, RecordLabelling } from "./labelling.ts";
import { shortenings } from "./near-misses.ts";

const SHORTEST_NAME = 4;
const LONGEST_NAME = 40;

/** Notices of fields that never share a record and whose names are one slip apart, such as `city` and `ctiy`. */
export function mistypedKeys(labellings: readonly Labelling[], parent = ""): { field: string; message: string }[] {
  const records = labellings
    .flatMap((own): readonly Labelling[] => (own.kind === "list" ? own.items : [own]))
    .filter((own): own is RecordLabelling => own.kind === "record");
  const uses = records.flatMap((record) => [...record.fields].map(([name, inner]) => ({ name, inner, record })));
  const earlier = new Map<string, string>();
  // The commoner spelling comes first, and is taken for the right one.
  const byName = [...groupBy(uses, ({ name }) => name)].sort(([, a], [, b]) => b.length - a.length);
  return byName.flatMap(([name, own]) => {
    const field = fieldPath(parent, name);
    const isComparable = name.length >= SHORTEST_NAME && name.length <= LONGEST_NAME && !/\d/.test(name);
    const forms = isComparable ? shortenings(name.toLowerCase()) : [];
    const meant = forms
      .flatMap((form) => earlier.get(form) ?? [])
      .find((other) => own.every(({ record }) => !record.fields.has(other)));
    for (const form of forms) if (!earlier.has(form)) earlier.set(form, name);
    const inner = mistypedKeys(
      own.map(({ inner }) => inner),
      field,
    );
    if (meant === undefined) return inner;
    return [{ field, message: `it is a field of its own, and no record has both. Did you mean "${meant}"?` }, ...inner];
  });
}
