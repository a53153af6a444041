// Fields at the top of the schema are learned apart from each other, so the file can be taken apart by them.

import type { ExamplesFile } from "@wrapsmith/node";
import { isObject, type JsonObject } from "../json.ts";
import type { PlainName } from "../labels/schema.ts";

/** All that the file says of one field at the top of the schema. */
export interface Part {
  readonly file: ExamplesFile;
  /** The same for parts that say the same. */
  readonly signature: string;
}

/** The name of the field at the top of this dotted one. */
export const topOf = (dotted: string): string => dotted.split(".")[0] as string;

/** The file with only the fields at the top whose plain names pass. Examples that are left with none go. */
export function narrowed(file: ExamplesFile, isKept: (name: string) => boolean, plain: PlainName): ExamplesFile {
  const only = <T>(holder: Readonly<Record<string, T>> = {}): Record<string, T> =>
    Object.fromEntries(Object.entries(holder).filter(([key]) => isKept(plain(topOf(key)))));
  return {
    examples: file.examples
      .map((example) => ({ ...example, data: only(example.data as JsonObject) }))
      .filter(({ data }) => Object.keys(data).length > 0),
    rules: only(file.rules),
    expect: only(file.expect),
  };
}

/** By the fields' plain names. */
export function partsOf(file: ExamplesFile, plain: PlainName): Map<string, Part> {
  const keys = file.examples.flatMap(({ data }) => (isObject(data) ? Object.keys(data) : []));
  return new Map(
    [...new Set(keys.map((key) => plain(topOf(key))))].map((name) => {
      const own = narrowed(file, (other) => other === name, plain);
      return [name, { file: own, signature: JSON.stringify(own) }];
    }),
  );
}

/** The file with the labels, rules and expectations of another, which has other fields. */
export function withPart(file: ExamplesFile, { examples, rules, expect }: ExamplesFile): ExamplesFile {
  const all = [...file.examples];
  for (const example of examples) {
    const at = all.findIndex(({ page, url }) => page === example.page && url === example.url);
    if (at < 0) all.push(example);
    else all[at] = { ...example, data: { ...(all[at]?.data as JsonObject), ...(example.data as JsonObject) } };
  }
  return { ...file, examples: all, rules: { ...file.rules, ...rules }, expect: { ...file.expect, ...expect } };
}
