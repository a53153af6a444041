import { WrapsmithError } from "@wrapsmith/core";
import { type Document, isMap, isScalar, parseDocument, visit } from "yaml";

const NEEDS_QUOTES = new Set(["BLOCK_AS_IMPLICIT_KEY", "BAD_SCALAR_START", "UNEXPECTED_TOKEN"]);
/** Indentation, dashes and a key. Text that is copied from a web page or a chat has no-break spaces among them. */
const LINE_START = /^[ \u00a0]*(?:-[ \u00a0]+)*(?:[^\s"']+:\u00a0)?/gm;
const FLAGS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

/** An examples file in YAML. Every value is text, so that 007, 1.50 and no stay as they were typed. */
export function parseYamlExamples(source: string): unknown {
  const text = source.replace(/\r\n?/g, "\n").replace(LINE_START, (start) => start.replaceAll("\u00a0", " "));
  const document = checked(
    parseDocument(text, { schema: "failsafe", customTags: ["null"], merge: true, logLevel: "error" }),
  );
  visit(document, {
    Pair(_, { key, value }): void {
      if (isScalar(key) && key.value === "$nth" && isScalar(value)) value.value = Number(value.value);
    },
  });
  const file = document.toJS();
  // Rules are data, with numbers of their own.
  if (isMap(document.contents) && document.has("rules")) file.rules = checked(parseDocument(text)).toJS().rules;
  if (isMap(document.contents) && isMap(document.get("expect"))) Object.values(file.expect).forEach(readArguments);
  return file;
}

/** Limits become numbers, and flags true or false. Allowed values and patterns stay text, as labels do. */
function readArguments(expectation: unknown): void {
  if (typeof expectation !== "object" || expectation === null) return;
  for (const [keyword, argument] of Object.entries(expectation)) {
    if (keyword === "items") readArguments(argument);
    if (typeof argument !== "string" || !/^(?:min|max|exclusive|multiple|required|unique)/.test(keyword)) continue;
    Reflect.set(expectation, keyword, FLAGS.get(argument.toLowerCase()) ?? (argument.trim() && Number(argument)));
  }
}

function checked(document: Document): Document {
  const [error] = document.errors;
  if (!error) return document;
  const fault = error.code === "MULTIPLE_DOCS" ? "It holds several documents" : error.message.split(/:?\n/)[0];
  const hint = NEEDS_QUOTES.has(error.code) ? ' Put quotes around a value that holds ": " or starts with a sign.' : "";
  throw new WrapsmithError(`This is not valid YAML. ${fault}.${hint}`);
}
