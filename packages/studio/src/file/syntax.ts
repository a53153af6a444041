import { extname } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import {
  applyEdits,
  type FormattingOptions,
  findNodeAtLocation,
  modify,
  type Node,
  parse,
  parseTree,
  visit as scan,
} from "jsonc-parser";
import { type Document, isCollection, isMap, isScalar, parseDocument, visit } from "yaml";
import type { Change } from "./changes.ts";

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
    return changes.reduce((patched, change) => patchJson(patched, change, formattingOptions), text || "{}\n");
  },
};

function patchJson(text: string, change: Change, formattingOptions: FormattingOptions): string {
  const { keys } = change;
  if ("value" in change) {
    const { value, index } = change;
    const placing = index === undefined ? {} : { isArrayInsertion: true, getInsertionIndex: (): number => index };
    return applyEdits(text, modify(text, keys, value, { formattingOptions, ...placing }));
  }
  const value = findNodeAtLocation(parseTree(text) as Node, keys) as Node;
  const entry = value.parent?.type === "property" ? value.parent : value;
  if (change.type === "rename") {
    const { offset, length } = (entry.children as [Node])[0];
    return applyEdits(text, [{ offset, length, content: JSON.stringify(change.name) }]);
  }
  // `modify` would also take out the comments between this entry and its neighbour.
  const commas: number[] = [];
  scan(text, { onSeparator: (sign, offset) => void (sign === "," && commas.push(offset)) });
  const [end, parent] = [entry.offset + entry.length, entry.parent as Node];
  const comma =
    commas.find((offset) => offset >= end && offset < parent.offset + parent.length) ??
    commas.findLast((offset) => offset < entry.offset && offset > parent.offset);
  const before = text.slice(0, entry.offset);
  // A comment before the entry keeps the line break that ends it, unless the entry's own follows.
  const offset = /^,?\r?\n/.test(text.slice(end, end + 3)) ? before.trimEnd().length : entry.offset;
  const cuts = [{ offset, length: end - offset }, ...(comma === undefined ? [] : [{ offset: comma, length: 1 }])];
  return applyEdits(
    text,
    cuts.map((cut) => ({ ...cut, content: "" })),
  );
}

// Every scalar is text, so that 007 and 1.50 are written back as they were typed.
const parseYaml = (text: string): Document => parseDocument(text, { schema: "failsafe", customTags: ["null"] });

const yaml: Syntax = {
  parse: (text) => parseDocument(text).toJS({ maxAliasCount: -1 }),
  patch(text, changes) {
    const document = parseYaml(text);
    visit(document, {
      Alias(): never {
        throw new WrapsmithError("The studio cannot edit YAML that has aliases (*name). Write their values out.");
      },
    });
    for (const change of changes) patchYaml(document, change);
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
  },
};

function patchYaml(document: Document, change: Change): void {
  const { keys } = change;
  const parent = document.getIn(keys.slice(0, -1));
  if (change.type === "remove") document.deleteIn(keys);
  else if (change.type === "rename") {
    const key = isMap(parent) && parent.items.find((pair) => String(pair.key) === keys.at(-1))?.key;
    if (isScalar(key)) key.value = change.name;
  } else if (change.index === undefined || !isCollection(parent)) document.setIn(keys, yamlNode(change.value));
  else {
    const node = yamlNode(change.value);
    (parent.items as unknown[]).splice(change.index, 0, isMap(parent) ? document.createPair(keys.at(-1), node) : node);
  }
}

/** By way of JSON, whose quotes keep text apart from numbers and null. */
function yamlNode(value: unknown): unknown {
  const written = parseYaml(JSON.stringify(value));
  visit(written, (role, node) => {
    if (isCollection(node)) node.flow = false;
    else if (role === "key" && isScalar(node) && /^[$a-z]\w*$/i.test(String(node.value))) node.type = "PLAIN";
  });
  return written.contents;
}

export function syntaxOf(path: string): Syntax {
  const ending = extname(path).toLowerCase();
  if (ending === ".csv" || ending === ".tsv") {
    throw new WrapsmithError(
      `${path}: CSV cannot say which occurrence was clicked or what was rejected. Give the studio a JSON or YAML file.`,
    );
  }
  return ending === ".yaml" || ending === ".yml" ? yaml : json;
}
