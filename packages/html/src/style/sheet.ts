import { type Means, meansSignedIn, SIGNS_OF_HIDING } from "./declarations.ts";
import { add, type Content, type Index, indexRules, readContent, type StyleRule } from "./rules.ts";
import { readSelectors, type Selector } from "./selector.ts";

const SIGNS = new RegExp(SIGNS_OF_HIDING, "gi");
const BRACE = /[{}]/g;

/** The pages of a site repeat their sheets, so the latest are kept, up to this many characters. */
const MOST_KEPT = 1 << 21;
const kept = { sheets: new Map<string, Sheet>(), length: 0 };

/** One style sheet, read in two steps. Most elements match no rule that hides, and for them the first is enough. */
export class Sheet {
  /** The selectors of the rules that look as if they hide, whatever their conditions, each with its set of means. */
  readonly suspects: Index<{ matches: Selector["matches"]; means: number }> = new Map();
  readonly #text: string;
  #content: Content | undefined;
  readonly #rules: Partial<Record<Means, Index<StyleRule>>> = {};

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
    const found = new Map<string, number>();
    const suspect = (selectors: string, css: string): void => {
      const means = meansSignedIn(css);
      if (means > 0) found.set(selectors, means | (found.get(selectors) ?? 0));
    };
    let isNested = false;
    for (let from = 0; from < text.length; ) {
      SIGNS.lastIndex = from;
      const sign = SIGNS.exec(text);
      if (!sign) break;
      BRACE.lastIndex = sign.index;
      from = BRACE.exec(text)?.index ?? text.length;
      const prelude = preludeBefore(text, sign.index);
      if (prelude === undefined || /^@(?:media|layer)|^[>+~]|&/i.test(prelude)) isNested = true;
      else suspect(prelude, text.slice(sign.index, from));
    }
    // What a nested rule selects depends on the rules around it, which a search does not see.
    for (const { selectors = "", declarations } of isNested ? this.content.blocks : [])
      suspect(selectors, declarations.map(({ property, value }) => `${property}:${value}`).join(";"));
    for (const [selectors, means] of found)
      for (const { key, matches } of readSelectors(selectors, false)) add(this.suspects, key, { matches, means });
  }

  rulesFor(means: Means): Index<StyleRule> {
    this.#rules[means] ??= indexRules(this.content, means);
    return this.#rules[means];
  }

  get content(): Content {
    this.#content ??= readContent(this.#text);
    return this.#content;
  }
}

/** What stands before the block that has the offset `at`. Undefined if a nested block lies between. */
function preludeBefore(text: string, at: number): string | undefined {
  let open = at;
  while (open > 0 && text[open] !== "{") if (text[open--] === "}") return undefined;
  let start = open;
  while (start > 0 && !"{};".includes(text[start - 1] as string)) start--;
  // The first comment may have been cut, and old sheets start with an HTML comment's mark.
  return text
    .slice(start, open)
    .replace(/\/\*.*?(?:\*\/|$)|<!--/gs, "")
    .replace(/^.*\*\//s, "")
    .trim();
}
