// MathML says by layout what text says by signs. Read token by token, ½ would be "12" and 10³ "103".
import type { PageTree } from "./page-tree.ts";
import { hasTextBetween } from "./relations.ts";
import { firstAtLeast } from "./sorted.ts";

const UNREAD = /^(?:annotation|annotation-xml|mphantom)$/;
const PLAIN = "0123456789+-−";
const SMALL: Readonly<Record<string, string>> = { "^": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", _: "₀₁₂₃₄₅₆₇₈₉₊₋₋" };
/** For each element that has scripts, the signs of its children after the first. */
const SCRIPTS: ReadonlyMap<string, string> = new Map(
  Object.entries({ msup: "^", msub: "_", msubsup: "_^", mover: "^", munder: "_", munderover: "_^" }),
);
const LAID_OUT = new Set([...SCRIPTS.keys(), "mfrac", "msqrt", "mroot", "mtable", "mtr", "mfenced", "mmultiscripts"]);
const LONGEST_SCRIPT = 8;

/** The texts that differ when the page's formulas are written on one line, as in "1/2", "10³" and "√(a+b)". */
export function formulaTexts(page: PageTree): Map<number, string> {
  const line = new Line(page);
  const layouts: number[] = [];
  let [done, laidOut] = [0, 0];
  for (const math of page.named("math")) {
    for (let node = Math.max(math, done) + 1; node <= page.last(math); node++) {
      const name = page.name(node);
      if (UNREAD.test(name)) node = page.last(node);
      else if (LAID_OUT.has(name)) {
        layouts.push(node);
        laidOut = Math.max(laidOut, page.last(node));
      } else if (page.isText(node)) line.add(node, node <= laidOut);
    }
    done = Math.max(done, page.last(math));
  }
  // From the inside out, so that outer signs go around inner ones.
  for (const node of layouts.toReversed()) layOut(page, node, line);
  return line.texts;
}

function layOut(page: PageTree, node: number, line: Line): void {
  const name = page.name(node);
  const parts = page.children(node);
  const [first = node, second = node] = parts;
  if (name === "msqrt") line.group(node, "√");
  else if (name === "mroot") {
    line.group(first);
    line.group(second);
    line.wrap(second, "^(1/", ")");
  } else if (name === "mfrac" && !/^0(?:[a-z]+)?$/.test(page.attribute(node, "linethickness") ?? "")) {
    line.group(first);
    line.group(second, "/");
    // As in "1 1/2" and "1/2 x".
    line.wrap(node, line.touchesWord(node, -1) ? " " : "", line.touchesWord(node, 1) ? " " : "");
  } else if (SCRIPTS.has(name)) {
    if (page.name(first) === "mfrac") line.group(first);
    for (const [at, sign] of [...(SCRIPTS.get(name) as string)].entries()) line.script(parts[at + 1] ?? -1, sign);
  } else if (name === "mmultiscripts") {
    // Pairs of a lower and an upper script. Those drawn before the base are written after it too.
    const scripts = parts.slice(1).filter((part) => page.name(part) !== "mprescripts");
    for (const [at, part] of scripts.entries()) line.script(part, at % 2 === 0 ? "_" : "^");
  } else {
    for (const part of parts.slice(1)) line.wrap(part, name === "mtable" ? "; " : ", ", "");
    if (name === "mfenced") line.wrap(node, page.attribute(node, "open") ?? "(", page.attribute(node, "close") ?? ")");
  }
}

/** The tokens of a page's formulas, to which signs are added. */
class Line {
  readonly texts = new Map<number, string>();
  readonly #page: PageTree;
  readonly #tokens: number[] = [];

  constructor(page: PageTree) {
    this.#page = page;
  }

  add(text: number, isLaidOut: boolean): void {
    const page = this.#page;
    if (!page.isBlank(text)) this.#tokens.push(text);
    // Indentation would part an exponent from its base.
    if (isLaidOut)
      this.texts.set(text, page.name(page.parent(text)) === "mtext" ? page.text(text) : page.text(text).trim());
  }

  /** The places among the tokens of the element's first and of the one after its last. */
  #range(element: number): [from: number, to: number] {
    return [firstAtLeast(this.#tokens, element), firstAtLeast(this.#tokens, this.#page.last(element) + 1)];
  }

  #textAt(place: number): string {
    const token = this.#tokens[place] as number;
    return this.texts.get(token) ?? this.#page.text(token);
  }

  wrap(element: number, before: string, after: string): void {
    const [from, to] = this.#range(element);
    if (from === to) return;
    this.texts.set(this.#tokens[from] as number, before + this.#textAt(from));
    this.texts.set(this.#tokens[to - 1] as number, this.#textAt(to - 1) + after);
  }

  /** Puts a sign before the element, and brackets around it if it has several tokens. */
  group(element: number, sign = ""): void {
    const [from, to] = this.#range(element);
    if (to - from > 1) this.wrap(element, `${sign}(`, ")");
    else this.wrap(element, sign, "");
  }

  /** Digits are raised or lowered as characters. A prime or an accent needs no sign. */
  script(element: number, sign: string): void {
    const [from, to] = this.#range(element);
    const tokens = this.#tokens.slice(from, Math.min(to, from + LONGEST_SCRIPT));
    const text = tokens.map((_, at) => this.#textAt(from + at)).join("");
    if (to - from > LONGEST_SCRIPT || !/^[\d+−-]+$/.test(text)) {
      if (to - from > 1 || /[\p{L}\p{N}∞]/u.test(text)) this.group(element, sign);
      return;
    }
    for (const [at, token] of tokens.entries())
      this.texts.set(
        token,
        this.#textAt(from + at).replace(/./g, (own) => SMALL[sign]?.[PLAIN.indexOf(own)] ?? own),
      );
  }

  /** Whether the token before (-1) or after (1) the element is a number or a letter in the same row. */
  touchesWord(element: number, side: -1 | 1): boolean {
    const page = this.#page;
    const [from, to] = this.#range(element);
    const token = this.#tokens[side < 0 ? from - 1 : to];
    const row = page.parent(element);
    return (
      token !== undefined &&
      !LAID_OUT.has(page.name(row)) &&
      page.holds(row, token) &&
      /^m[in]$/.test(page.name(page.parent(token)))
    );
  }
}

/**
 * A renderer writes a formula as MathML for screen readers, and again beside it for the eye, marked `aria-hidden`.
 * These are the pairs. Only the MathML keeps the structure, so it is the one to read, however it is styled.
 */
export function formulaCopies(page: PageTree): [formula: number, copy: number][] {
  return page.named("math").flatMap((math): [number, number][] => {
    const holder = page.parent(math);
    const isAlone = page.previous(math) < 0 && page.next(math) < 0;
    const formula = isAlone && !page.isBlock(holder) ? holder : math;
    const copy = [page.next(formula), page.previous(formula)].find(
      (other) =>
        other > 0 &&
        page.attribute(other, "aria-hidden") === "true" &&
        !hasTextBetween(page, Math.min(formula, other), Math.max(formula, other)),
    );
    return copy === undefined ? [] : [[formula, copy]];
  });
}

/** Whether a `script` is TeX that is yet to be drawn in its place. MathJax gives an id to those that it has drawn. */
export function isUndrawnFormula(page: PageTree, script: number): boolean {
  if (!page.attribute(script, "type")?.startsWith("math/tex")) return false;
  const before = page.previous(script);
  const hasPreview = before > 0 && page.hasClass(before, "MathJax_Preview") && page.last(before) > before;
  return !hasPreview && !page.attribute(script, "id")?.startsWith("MathJax");
}
