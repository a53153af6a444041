import { WrapsmithError } from "@wrapsmith/core";
import { CST, isAlias, isCollection, isPair, isScalar, Lexer, type ParsedNode, parseDocument } from "yaml";
import { isObject } from "../json.ts";
import { type Entry, type Part, type Range, Source, type Style, type Syntax } from "./outline.ts";

const PLAIN_KEY = /^(?!(?:null|true|false)$)[$a-z][\w.]*(?::\w+)?$/i;
const USUAL_STEP = 2;

/** The parser knows no line end of a lone CR. This moves no offset. */
const withLineFeeds = (text: string): string => text.replace(/\r(?!\n)/g, "\n");

export const yaml: Syntax = {
  hasBlocks: true,
  parse: (text) => parseDocument(withLineFeeds(text)).toJS({ maxAliasCount: -1 }),
  outline(text) {
    const fed = withLineFeeds(text);
    const { contents, errors } = parseDocument(fed, { schema: "failsafe" });
    if (errors.length > 0) throw new WrapsmithError("This is not valid YAML.");
    const source = new Source(text, commentsOf(fed));
    const isEmpty = !contents || contents.range[0] === contents.range[1];
    return { source, root: isEmpty ? undefined : partOf(contents, contents.range[0], source) };
  },
  styleOf({ source, root }) {
    const column = ({ start }: Range): number => source.indentTo(start).length;
    const fields = (part: Part | undefined): Entry[] =>
      part?.entries.flatMap((own) => [own, ...fields(own.value)]) ?? [];
    const nested = fields(root).filter(({ key, value }) => key && value.form === "block");
    const stepTo = (isList: boolean): string => {
      const sample = nested.find(({ value }) => !value.entries[0]?.key === isList);
      return " ".repeat(sample ? column(sample.value) - column(sample) : USUAL_STEP);
    };
    return blockStyle(stepTo(false), stepTo(true));
  },
};

function blockStyle(recordStep: string, listStep: string): Style {
  const key = (name: string): string => (PLAIN_KEY.test(name) ? name : JSON.stringify(name));
  const led = (lead: string, [first, ...rest]: string[]): string[] => [first ? `${lead} ${first}` : lead, ...rest];
  const lines: Style["lines"] = (value, place) => {
    const block = Array.isArray(value)
      ? value.flatMap((item) => led("-", lines(item, "item")))
      : Object.entries(isObject(value) ? value : {}).flatMap(([name, inner]) =>
          led(`${key(name)}:`, lines(inner, "field")),
        );
    // JSON's quotes keep text apart from numbers and null.
    if (block.length === 0) return [JSON.stringify(value)];
    if (place === "root") return block;
    if (place === "item") return block.map((line, index) => (index > 0 ? `  ${line}` : line));
    return ["", ...block.map((line) => (Array.isArray(value) ? listStep : recordStep) + line)];
  };
  return { key, space: " ", lines };
}

function commentsOf(text: string): Range[] {
  const comments: Range[] = [];
  let [start, previous] = [0, ""];
  for (const token of new Lexer().lex(text)) {
    const end = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(token) ? start : start + token.length;
    if (token.startsWith("#") && previous !== CST.SCALAR) comments.push({ start, end });
    [start, previous] = [end, token];
  }
  return comments;
}

/** `start` is where the value starts, with any tag or anchor. The parser's ranges run on over line ends and comments. */
function partOf(node: ParsedNode, start: number, source: Source): Part {
  if (isAlias(node))
    throw new WrapsmithError("The studio cannot edit YAML that has aliases (*name). Write their values out.");
  const [own, end] = node.range;
  if (!isCollection(node))
    return { start, end: start + source.slice({ start, end }).trimEnd().length, form: "whole", entries: [] };
  // In `[a: 1]`, the record has no brackets of its own.
  const hasBrackets = node.flow && /[[{]/.test(source.text.charAt(own));
  const entries: Entry[] = [];
  for (const item of node.items) {
    const next = source.skip(entries.at(-1)?.end ?? (hasBrackets ? own + 1 : own));
    const at = node.flow && source.text[next] === "," ? source.skip(next + 1) : next;
    const key = isPair(item) ? keyOf(item.key as ParsedNode) : undefined;
    const sign = key ? source.skip(key.end) : at;
    const mark = source.text[sign] === (key ? ":" : "-") && (key || !node.flow) ? sign + 1 : (key?.end ?? at);
    const inner = (isPair(item) ? item.value : item) as ParsedNode | null;
    const isEmpty = !inner || (inner.range[0] === inner.range[1] && !inner.tag && !inner.anchor);
    const value: Part = isEmpty
      ? { start: mark, end: mark, form: "whole", entries: [] }
      : partOf(inner, source.skip(mark), source);
    entries.push({ start: at, end: value.end, ...(key && { key }), mark, value });
  }
  const isRegular = (hasBrackets || !node.flow) && entries.every(({ key, mark }) => mark !== key?.end);
  const form = !isRegular ? "whole" : node.flow ? "flow" : "block";
  return {
    start: form === "whole" ? start : own,
    end: hasBrackets ? end : (entries.at(-1)?.end ?? end),
    form,
    entries,
  };
}

function keyOf(node: ParsedNode): Entry["key"] {
  if (!isScalar(node))
    throw new WrapsmithError("The studio cannot edit YAML whose keys are aliases, lists or records.");
  return { start: node.range[0], end: node.range[1], name: String(node.value) };
}
