import { tokenize } from "css-tree/tokenizer";

/** A rule or an at-rule, without its comments. */
export interface Block {
  /** What stands before its brace. */
  readonly prelude: string;
  /** Its declarations, and those at-rules in it that have no block. */
  readonly statements: string[];
  readonly blocks: Block[];
  /** How many of its parent's statements come before it. */
  readonly place: number;
}

/** A style sheet or a `style` attribute, as a block with no prelude. */
export function readBlocks(css: string): Block {
  const open: Block[] = [{ prelude: "", statements: [], blocks: [], place: 0 }];
  let [text, from, parentheses] = ["", 0, 0];
  const take = (start: number, end: number): string => {
    const taken = (text + css.slice(from, start)).trim();
    [text, from] = ["", end];
    return taken;
  };
  tokenize(css, (_, start, end) => {
    const sign = end - start === 1 ? css[start] : "";
    const block = open.at(-1) as Block;
    if (css.startsWith("/*", start) || css.startsWith("<!--", start)) {
      text += css.slice(from, start);
      from = end;
    } else if (css[end - 1] === "(" && css[end - 2] !== "\\") parentheses++;
    else if (parentheses > 0) parentheses -= Number(sign === ")");
    else if (sign === "{") {
      const inner = { prelude: take(start, end), statements: [], blocks: [], place: block.statements.length };
      block.blocks.push(inner);
      open.push(inner);
    } else if (sign === ";" || (sign === "}" && open.length > 1)) {
      block.statements.push(take(start, end));
      if (sign === "}") open.pop();
    }
  });
  open.at(-1)?.statements.push(take(css.length, css.length));
  return open[0] as Block;
}
