// A map is a list of records with these two fields. Only its labels and its data have another shape.
import { closest } from "@wrapsmith/html";
import type { Span } from "../span/span.ts";
import type { Field } from "./field.ts";

export const KEY = "$key";
export const VALUE = "$value";

export const isMap = ({ kind, fields }: Field): boolean => kind === "records" && fields[0]?.name === KEY;
export const entriesOfMap = (map: object): object[] =>
  Object.entries(map).map(([key, text]) => ({ [KEY]: key, [VALUE]: text }));

/** A key that is repeated has each of its different values on a line. So has one whose later entries leave it out. */
export function mapOf(
  spans: readonly Span[],
  records: readonly (readonly { spans: readonly Span[] }[])[],
): Record<string, string> {
  const values = new Map<string, Set<string>>();
  let key: string | undefined;
  records.forEach(([named, valued], index) => {
    const [name, value] = [named?.spans[0], valued?.spans[0]];
    // A cell with no key that spans the table is a heading or a note.
    if (!name && value?.page.attribute(closest(value.page, value.first, "td"), "colspan")) return;
    key = name?.text ?? key;
    if (key === undefined || !value) return;
    const more = value.page
      .namedIn("dd", spans[index] as Span)
      .filter((node) => node > value.last && !value.page.hiderOf(node));
    const texts = [value, ...more.map((node) => value.page.span(node))].flatMap(({ text }) => text || []);
    for (const text of texts) values.set(key, (values.get(key) ?? new Set<string>()).add(text));
  });
  return Object.fromEntries([...values].map(([name, texts]) => [name, [...texts].join("\n")]));
}
