// The fields of JSON records: one for each path of keys, under the site's own names.
import { shareOf } from "@wrapsmith/core/tools";
import { wordsOf } from "../clues.ts";
import { type Json, type JsonPath, leavesOf, parseJson } from "./value.ts";

export interface JsonColumn {
  /** Its name after those of its groups. */
  readonly names: readonly string[];
  /** It lies in an array, so a record may have several values. */
  readonly many: boolean;
  /** All its values are JSON numbers that a JavaScript number can hold. */
  readonly isNumber: boolean;
  /** Each record's values. */
  readonly cells: readonly (readonly string[])[];
}

/** What GraphQL, Elasticsearch, JSON:API and the like put around a record's own members. */
const ENVELOPE = /^(?:node|edges|nodes|_source|attributes|fields|properties|data|result|document)$/;
const TYPE_KEY = /^(?:__typename|@type|@context)$/;
/** An object with only such a member is that member. */
const PLAIN_KEY = /^(?:name|title|label|text|value|rendered|url)$/;

/** As a number, a code would lose its first zero, and a long id its last digits. */
export const EXACT_NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;

/** The commonest first. `read` gives the text of a string as the builder reads it. */
export function columnsOf(
  records: readonly Json[],
  read: (text: string) => string,
  skipped: readonly (Json | undefined)[] = [],
): JsonColumn[] {
  const found = new Map<string, { keys: string[]; many: boolean; isNumber: boolean; cells: string[][] }>();
  const add = (value: Json, at: number, above: JsonPath): void => {
    for (const { path, text, isNumber } of leavesOf(value, skipped[at], above)) {
      const inner = parseJson(text);
      if (inner) add(inner, at, path);
      const keys = path.filter((step) => typeof step === "string");
      const shown = inner || keys.length === 0 || TYPE_KEY.test(keys.at(-1) ?? "") ? "" : read(text);
      if (shown === "") continue;
      const column = found.get(JSON.stringify(keys)) ?? { keys, many: false, isNumber, cells: [] };
      found.set(JSON.stringify(keys), column);
      column.many ||= keys.length < path.length;
      column.isNumber &&= isNumber && EXACT_NUMBER.test(text);
      column.cells[at] ??= [];
      column.cells[at].push(shown);
    }
  };
  for (const [at, record] of records.entries()) add(record, at, []);
  const kept = [...found.values()].sort(
    (a, b) => Number(isRare(a.cells, records.length)) - Number(isRare(b.cells, records.length)),
  );
  const names = namesFor(kept.slice(0, MAX_COLUMNS).map(({ keys }) => keys));
  return names.map((own, at) => {
    const { many, isNumber, cells } = kept[at] as (typeof kept)[number];
    return { names: own, many, isNumber, cells: records.map((_, record) => cells[record] ?? []) };
  });
}

/** Far more than are proposed. Where ids are keys, there would be a column for each value. */
const MAX_COLUMNS = 200;

function isRare(cells: readonly string[][], records: number): boolean {
  return 10 * Object.keys(cells).length < records;
}

export function presenceOf({ cells }: JsonColumn): number {
  return shareOf(cells, ({ length }) => length);
}

function namesFor(paths: readonly (readonly string[])[]): string[][] {
  const bare = paths.map((keys) => keys.filter((key, at) => at === keys.length - 1 || !ENVELOPE.test(key)));
  const startsWith = (keys: readonly string[], start: readonly string[]): boolean =>
    start.every((key, at) => keys[at] === key);
  const spelled = bare.map((keys) => {
    const group = keys.slice(0, -1);
    const isAlone =
      group.length > 0 &&
      PLAIN_KEY.test(keys.at(-1) ?? "") &&
      bare.every((other) => other === keys || !startsWith(other, group));
    return (isAlone ? group : keys).map((key) => (wordsOf(key).join("_") || "value").replace(/^(?=\d)/, "key_"));
  });
  const groups = new Set(spelled.flatMap((names) => names.map((_, at) => names.slice(0, at).join("."))));
  const taken = new Set<string>();
  return spelled.map((names) => {
    let path = names.join(".");
    for (let number = 2; taken.has(path) || groups.has(path); number++) path = `${names.join(".")}_${number}`;
    taken.add(path);
    return path.split(".");
  });
}
