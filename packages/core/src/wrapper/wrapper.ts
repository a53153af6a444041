import type { Bias } from "../language/builder.ts";
import { type PageInput, toPage } from "../page/input.ts";
import { type Explanation, explainFields } from "./explain.ts";
import type { Field } from "./field.ts";
import { readFile, type WrapperFile, writeFile } from "./file.ts";
import { dataOf, type Match, matchFields } from "./match.ts";
import { type Warning, warningsFor } from "./warnings.ts";

export interface Extraction<Data> {
  readonly data: Data;
  readonly warnings: readonly Warning[];
}

/** A learned scraper: the catalog tree with a rule on each edge. */
export class Wrapper<Data = unknown> {
  readonly fields: readonly Field[];

  constructor(fields: readonly Field[]) {
    this.fields = fields;
  }

  extract(page: PageInput): Extraction<Data> {
    const matches = this.match(page);
    return { data: dataOf(matches) as Data, warnings: warningsFor(matches) };
  }

  /** Where on the page each value is. */
  match(page: PageInput): Match[] {
    return matchFields(this.fields, toPage(page).root);
  }

  explain(): Explanation[] {
    return explainFields(this.fields);
  }

  toJSON(): WrapperFile {
    return writeFile(this.fields);
  }
}

/** Reads a wrapper from the parsed JSON of its file. `bias` needs only to have the builders that it uses. */
export function load<Data = Record<string, unknown>>(file: unknown, bias: Bias): Wrapper<Data> {
  return new Wrapper(readFile(file, bias));
}
