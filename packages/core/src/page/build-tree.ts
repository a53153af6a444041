import { Parser, Tokenizer } from "htmlparser2";
import { DOCUMENT, TEXT, type Tree } from "./tree.ts";

/** Parses HTML into a flat tree. Implied end tags follow htmlparser2's rules. */
export function buildTree(source: string): Tree {
  const name = [DOCUMENT];
  const parent = [-1];
  const last = [0];
  const from = [0];
  const to = [0];
  const attributes: number[] = [];
  let current = 0;
  let firstAttribute = 0;
  const append = (tag: string, start: number, end: number): number => {
    last.push(name.length);
    parent.push(current);
    from.push(start);
    to.push(end);
    return name.push(tag) - 1;
  };
  class OffsetParser extends Parser {
    override ontext(start: number, end: number): void {
      const previous = name.length - 1;
      if (start < 0) return;
      if (name[previous] === TEXT && to[previous] === start) to[previous] = end;
      else append(TEXT, start, end);
    }
    override onattribname(start: number, end: number): void {
      attributes.push(start, end, end, end);
    }
    override onattribdata(start: number, end: number): void {
      attributes[attributes.length - 2] = start;
      attributes[attributes.length - 1] = end;
    }
    override onattribend(): void {}
  }
  const handler = {
    onopentag(tag: string): void {
      current = append(tag.toLowerCase(), firstAttribute, attributes.length);
      firstAttribute = attributes.length;
    },
    onclosetag(): void {
      last[current] = name.length - 1;
      current = Math.max(0, parent[current] ?? 0);
    },
  };
  new OffsetParser(handler, { decodeEntities: false, Tokenizer }).end(source);
  last[0] = name.length - 1;
  return {
    size: name.length,
    name,
    parent: Int32Array.from(parent),
    last: Int32Array.from(last),
    from: Int32Array.from(from),
    to: Int32Array.from(to),
    attributes: Int32Array.from(attributes),
  };
}
