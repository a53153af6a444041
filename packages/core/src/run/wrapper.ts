import { WrapsmithError } from "../errors.ts";
import type { RuleReaders } from "../language/builder.ts";
import type { Conversion } from "../language/conversion.ts";
import { type PageInput, toPage } from "../span/input.ts";
import type { Page } from "../span/page.ts";
import { type Explanation, explainFields } from "./explain.ts";
import type { Field } from "./field.ts";
import { readFile, type WrapperFile, writeFile } from "./file.ts";
import { type Inspection, inspector, warningsOf } from "./inspect.ts";
import { type LeftOut, leftOutOf, mayLeaveOut } from "./left-out.ts";
import { dataOf, type Match, matchesOf } from "./match.ts";
import type { PageProfile } from "./page-profile.ts";
import { checked, type StandardSchema, splitSchema, type WithSchema } from "./schema.ts";
import type { Warning } from "./warnings.ts";

export interface Extraction<Data> {
  readonly data: Data;
  readonly warnings: readonly Warning[];
  /** Why the page is taken for a captcha, login, error or empty page. Every value in `data` is then absent. */
  readonly blocked?: string;
}

/** A learned scraper: the catalog tree with a rule on each edge. */
export class Wrapper<Data = unknown> {
  readonly fields: readonly Field[];
  /** What the pages that it was learned from looked like. */
  readonly pages: PageProfile | undefined;
  /** What `load` had to do without: backups whose builders are not in the bias. */
  readonly loadWarnings: readonly Warning[];
  /** What `extract` checks its data with. It is not saved. */
  readonly schema: StandardSchema<Data> | undefined;
  /** Digests of the examples that it was learned from, which core only keeps. */
  readonly learnedFrom: WrapperFile["learnedFrom"];
  readonly #inspect: (page: Page) => Inspection;

  constructor(
    fields: readonly Field[],
    pages?: PageProfile,
    loadWarnings: readonly Warning[] = [],
    schema?: StandardSchema<Data>,
    learnedFrom?: WrapperFile["learnedFrom"],
  ) {
    this.fields = fields;
    this.pages = pages;
    this.loadWarnings = loadWarnings;
    this.schema = schema;
    this.learnedFrom = learnedFrom;
    this.#inspect = inspector(fields, pages);
  }

  extract(page: PageInput): Extraction<Data> {
    const inspection = this.#inspect(toPage(page));
    const { columns, blocked } = inspection;
    const data = dataOf(matchesOf(columns, 1)[0] as Match[]) as Data;
    const extraction = { data, warnings: warningsOf(inspection), ...(blocked && { blocked }) };
    return this.schema ? checked(extraction, this.schema) : extraction;
  }

  /** Where on the page each value of `extract` is. */
  match(page: PageInput): Match[] {
    return matchesOf(this.#inspect(toPage(page)).columns, 1)[0] as Match[];
  }

  /** What the rules for long text leave out of a page, and why. */
  leftOut(input: PageInput): LeftOut[] {
    if (!mayLeaveOut(this.fields)) return [];
    const page = toPage(input);
    return leftOutOf(this.match(page), page.root);
  }

  explain(): Explanation[] {
    return explainFields(this.fields);
  }

  toJSON(): WrapperFile {
    return writeFile(this);
  }
}

/** Reads a wrapper from the parsed JSON of its file. It needs only the builders and the conversions that the file names. */
export function loadWith<Data = Record<string, unknown>>(
  file: unknown,
  ...given: WithSchema<Data, [bias: RuleReaders, conversions?: readonly Conversion[]]>
): Wrapper<Data> {
  if (typeof file === "string")
    throw new WrapsmithError(
      '`load` takes parsed JSON, not text or a path. Use JSON.parse, or `readWrapperFile` from "wrapsmith/node".',
    );
  const [[schema], bias, conversions = []] = splitSchema(given);
  const [{ fields, pages, learnedFrom }, warnings] = readFile(file, bias, conversions);
  return new Wrapper(fields, pages, warnings, schema, learnedFrom);
}
