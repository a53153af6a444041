import { existsSync } from "node:fs";
import { dirname, extname, isAbsolute, join } from "node:path";
import { type Expectation, type Rule, WrapsmithError } from "@wrapsmith/core";
import { isObject } from "@wrapsmith/core/tools";
import * as v from "valibot";
import { isUrl } from "./download.ts";
import { inFile } from "./errors.ts";
import { parseJson, readTextFile } from "./text-file.ts";

/** An examples file as it was written: its paths are relative to the file. See `resolvePage`. */
export interface ExamplesFile {
  /** Where the wrapper that is learned from it is kept. */
  readonly wrapper?: string | undefined;
  readonly examples: readonly WrittenExample[];
  readonly unlabelled?: readonly string[] | undefined;
  readonly rules?: Readonly<Record<string, Rule>> | undefined;
  /** What must hold of fields, which `learn` checks. */
  readonly expect?: Readonly<Record<string, Expectation>> | undefined;
}

export interface WrittenExample {
  readonly page: string;
  readonly url?: string | undefined;
  /** The labels, which `learn` checks. */
  readonly data: unknown;
}

const PARSERS = new Map<string, (text: string) => Promise<unknown>>([
  [".json", parseJson],
  [".jsonc", parseJson],
  [".yaml", parseYaml],
  [".yml", parseYaml],
  [".csv", parseCsv],
  [".tsv", parseCsv],
]);

async function parseYaml(text: string): Promise<unknown> {
  return (await import("./examples-yaml.ts")).parseYamlExamples(text);
}

async function parseCsv(text: string): Promise<unknown> {
  return (await import("./examples-csv.ts")).parseCsvExamples(text);
}

/** Reads and checks an examples file in JSON, YAML or CSV, by its ending. */
export function readExamplesFile(path: string): Promise<ExamplesFile> {
  return inFile(path, async () => checkExamplesFile(await parseExamplesFile(path)));
}

/** What the file holds, unchecked. */
export async function parseExamplesFile(path: string): Promise<unknown> {
  const text = await readTextFile(path, "an examples file in JSON, YAML or CSV");
  if (text.trimStart().startsWith("<")) {
    throw new WrapsmithError(
      'This is a page, not an examples file. Label it with --set, as in --set title="Blue Wok".',
    );
  }
  const parse = PARSERS.get(extname(path).toLowerCase()) ?? parseJson;
  return parse(text);
}

/** Where a page that is named in the examples file at `path` is to be found. */
export function resolvePage(page: string, path: string): string {
  if (isUrl(page) || isAbsolute(page)) return page;
  // A backslash parts folders, as on Windows, unless it is in a file's own name or escapes a sign of a glob.
  const asWritten = join(dirname(path), page);
  if (!page.includes("\\") || existsSync(asWritten)) return asWritten;
  return join(dirname(path), page.replace(/\\(?![()[\]{}])/g, "/"));
}

function checkExamplesFile(file: unknown): ExamplesFile {
  const path = v.pipe(v.string("must be a path or a URL"), v.trim(), v.nonEmpty("must be a path or a URL"));
  const notOwnPath = "must be the path of a file, such as shop.wrapper.json";
  const ownPath = v.pipe(
    v.string(notOwnPath),
    v.trim(),
    v.check((text) => !isUrl(text) && !/^-?$|[\\/]$/.test(text), notOwnPath),
  );
  const url = v.pipe(v.string("must be a URL"), v.url("must be a whole URL, such as https://example.com/page"));
  const example = v.strictObject(
    { page: path, url: v.optional(url), data: v.unknown() },
    keyFault("page, url and data"),
  );
  const schema = v.strictObject(
    {
      $schema: v.optional(v.string()),
      wrapper: v.optional(ownPath),
      examples: v.pipe(v.array(example, "must be a list"), v.nonEmpty("is empty: label at least one page")),
      unlabelled: v.optional(v.array(path, "must be a list of pages")),
      // Not v.record, which drops keys such as "constructor".
      rules: v.optional(v.custom<Record<string, Rule>>(isObject, "must give a rule for each field that it names")),
      expect: v.optional(v.custom<Record<string, Expectation>>(isObject, 'must be like { "price": { "minimum": 1 } }')),
    },
    keyFault("wrapper, examples, unlabelled, rules and expect"),
  );
  if (Object(file).format === "wrapsmith")
    throw new WrapsmithError("This is a wrapper, not an examples file. Name the file that it is learned from.");
  const result = v.safeParse(schema, file);
  if (isObject(file) && result.success) return result.output;
  const issue = result.issues?.find(({ expected }) => expected === "never") ?? result.issues?.[0];
  const place = issue?.path?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  if (isObject(file) && place && Object.hasOwn(file, "examples")) {
    throw new WrapsmithError(`"${place.slice(1)}" ${issue?.message}.`);
  }
  throw new WrapsmithError('The file has no "examples". Write { "examples": [{ "page": "a.html", "data": { … } }] }.');
}

function keyFault(keys: string): (issue: v.StrictObjectIssue) => string {
  return ({ expected }) => {
    if (expected === "Object") return `must be an object with ${keys}`;
    return expected === "never" ? `is not known: the keys here are ${keys}` : "is missing";
  };
}
