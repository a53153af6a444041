import { extname } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { applyEdits, modify, parse } from "jsonc-parser";
import { isCollection, isScalar, parseDocument, visit } from "yaml";
import { isObject, isSame, own } from "../json.ts";

type Keys = (string | number)[];

/** A place in the file with its new value, which is undefined if it goes. */
type Change = readonly [Keys, unknown];

/** A way to write examples files that leaves the user's comments and layout alone. */
export interface Syntax {
  parse(text: string): unknown;
  patch(text: string, changes: readonly Change[]): string;
}

const json: Syntax = {
  parse: (text) => parse(text),
  patch(text, changes) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
    return changes.reduce(
      (patched, [keys, value]) => applyEdits(patched, modify(patched, keys, value, { formattingOptions })),
      text || "{}\n",
    );
  },
};

// Every scalar is text, so that 007 and 1.50 are written back as they were typed.
const parseYaml = (text: string): ReturnType<typeof parseDocument> =>
  parseDocument(text, { schema: "failsafe", customTags: ["null"] });

const yaml: Syntax = {
  parse: (text) => parseDocument(text).toJS({ maxAliasCount: -1 }),
  patch(text, changes) {
    const document = parseYaml(text);
    visit(document, {
      Alias(): never {
        throw new WrapsmithError("The studio cannot edit YAML that has aliases (*name). Write their values out.");
      },
    });
    for (const [keys, value] of changes) {
      if (value === undefined) {
        document.deleteIn(keys);
        continue;
      }
      // By way of JSON, whose quotes keep text apart from numbers and null.
      const written = parseYaml(JSON.stringify(value));
      visit(written, (role, node) => {
        if (isCollection(node)) node.flow = false;
        else if (role === "key" && isScalar(node) && /^[$a-z]\w*$/i.test(String(node.value))) node.type = "PLAIN";
      });
      document.setIn(keys, written.contents);
    }
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
  },
};

export function syntaxOf(path: string): Syntax {
  const ending = extname(path).toLowerCase();
  if (ending === ".csv" || ending === ".tsv") {
    throw new WrapsmithError(
      `${path}: CSV cannot say which occurrence was clicked or what was rejected. Give the studio a JSON or YAML file.`,
    );
  }
  return ending === ".yaml" || ending === ".yml" ? yaml : json;
}

/** The smallest parts of `before` to replace, in an order in which they can be applied. */
export function changesBetween(before: unknown, after: unknown, keys: Keys = []): Change[] {
  if (isSame(before, after)) return [];
  if (isObject(before) && isObject(after)) {
    const names = [...new Set([...Object.keys(before), ...Object.keys(after)])];
    const kept = names.filter((name) => Object.hasOwn(after, name));
    // New keys go at the end, so a record whose keys are in another order is written anew.
    if (keys.length > 1 && !isSame(kept, Object.keys(after))) return [[keys, after]];
    return names.flatMap((name) => changesBetween(own(before, name), own(after, name), [...keys, name]));
  }
  if (!Array.isArray(before) || !Array.isArray(after) || before.length === 0) return [[keys, after]];
  if (before.length === after.length) {
    return after.flatMap((item, index) => changesBetween(before[index], item, [...keys, index]));
  }
  const fork = before.findIndex((item, index) => !isSame(item, after[index]));
  if (fork < 0 && after.length === before.length + 1) return [[[...keys, before.length], after.at(-1)]];
  if (fork >= 0 && isSame(before.toSpliced(fork, 1), after)) return [[[...keys, fork], undefined]];
  return [[keys, after]];
}
