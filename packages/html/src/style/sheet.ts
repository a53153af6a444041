import { type Block, readBlocks } from "./blocks.ts";
import { type Effect, effectsOf, SIGNS_OF_HIDING } from "./declarations.ts";
import { mediaHolds } from "./media.ts";
import { readSelectors, type Selector } from "./selector.ts";

export interface StyleRule {
  readonly selector: Selector;
  readonly effect: Effect;
  /** The place of its `@layer` in the sheet, or `UNLAYERED`. */
  readonly layer: number;
  readonly order: number;
}

/** Selectors by their keys. */
type Index<Entry> = Map<string, Entry[]>;

export const UNLAYERED = 1 << 30;
const AT_RULE = /^@([\w-]+)(.*)/s;
const SIGNS = new RegExp(SIGNS_OF_HIDING, "gi");
const MOST_NESTING = 16;

/** The pages of a site repeat their sheets, so the latest are kept, up to this many characters. */
const MOST_KEPT = 1 << 21;
const kept = { sheets: new Map<string, Sheet>(), length: 0 };

/** One style sheet, read in two steps. Most elements match no rule that hides, and for them the first is enough. */
export class Sheet {
  /** The selectors of the rules that look as if they hide, found by a search and whatever their conditions. */
  readonly suspects: Index<Selector> = new Map();
  readonly #text: string;
  #rules: Index<StyleRule> | undefined;

  static of(text: string): Sheet {
    let sheet = kept.sheets.get(text);
    if (sheet) return sheet;
    kept.length += text.length;
    if (kept.length > MOST_KEPT) {
      kept.sheets.clear();
      kept.length = text.length;
    }
    // A slice would keep its whole page in memory, and joining makes a copy.
    sheet = new Sheet(` ${text}`.slice(1));
    if (text.length <= MOST_KEPT) kept.sheets.set(sheet.#text, sheet);
    return sheet;
  }

  private constructor(text: string) {
    this.#text = text;
    for (let from = 0; ; ) {
      SIGNS.lastIndex = from;
      const sign = SIGNS.exec(text);
      if (!sign) break;
      for (const selector of readSelectors(selectorsBefore(text, from, sign.index), false))
        add(this.suspects, selector.key, selector);
      from = text.indexOf("}", sign.index) + 1 || text.length;
    }
  }

  /** Every rule that hides or shows. Where a condition or a selector is not understood, it may show but never hides. */
  get rules(): Index<StyleRule> {
    this.#rules ??= /display|visibility|position|clip|left/i.test(this.#text) ? readRules(this.#text) : new Map();
    return this.#rules;
  }
}

/** What stands before the block that has the offset `at`, and after `from`. */
function selectorsBefore(text: string, from: number, at: number): string {
  let open = at;
  while (open > from && text[open] !== "{") open--;
  let start = open;
  while (start > from && !"{};".includes(text[start - 1] as string)) start--;
  // The first comment may have been cut, and old sheets start with an HTML comment's mark.
  return text
    .slice(start, open)
    .replace(/\/\*.*?(?:\*\/|$)|<!--/gs, "")
    .replace(/^.*\*\//s, "")
    .trim();
}

export function add<Key, Entry>(index: Map<Key, Entry[]>, key: Key, entry: Entry): void {
  const entries = index.get(key);
  if (entries) entries.push(entry);
  else index.set(key, [entry]);
}

function readRules(text: string): Index<StyleRule> {
  const index: Index<StyleRule> = new Map();
  const layers = new Map<string, number>();
  const layerNamed = (name: string): number => {
    if (!layers.has(name.trim())) layers.set(name.trim(), layers.size);
    return layers.get(name.trim()) as number;
  };
  let order = 0;
  const visit = ({ statements, blocks }: Block, isCertain: boolean, layer: number, depth: number): void => {
    for (const statement of statements) /^@layer\s(.*)/is.exec(statement)?.[1]?.split(",").forEach(layerNamed);
    for (const block of blocks) {
      const [, name, condition = ""] =
        block.prelude[0] === "@" ? (AT_RULE.exec(block.prelude.toLowerCase()) ?? []) : [];
      if (name === undefined) {
        for (const effect of effectsOf(block).filter(({ hides }) => isCertain || !hides)) {
          for (const selector of readSelectors(block.prelude, !effect.hides))
            add(index, selector.key, { selector, effect, layer, order: order++ });
        }
        continue;
      }
      const holds = name === "media" ? mediaHolds(condition) : name === "layer" || undefined;
      if (holds !== false && depth < MOST_NESTING && !name.endsWith("keyframes"))
        visit(block, isCertain && holds === true, name === "layer" ? layerNamed(condition) : layer, depth + 1);
    }
  };
  visit(readBlocks(text), true, UNLAYERED, 0);
  return index;
}
