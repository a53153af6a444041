import { isTraversal, parse, type Selector, SelectorType } from "css-what";
import { parse as parseFormula } from "nth-check";

/** A selector in the form that css-select is given. */
export interface Parsed {
  readonly alternatives: Selector[][];
  /** A browser reads it in the same way. */
  readonly isStandard: boolean;
  readonly namesScope: boolean;
}

/** Stands for `:scope`, which css-select also uses for the subject of `:has`. */
export const RECORD = "-record";

const POSITIONS = /^(?:(?:first|last|only|nth|nth-last)-(?:child|of-type))$/;
const STANDARD = new Set(["is", "where", "not", "has", "root", "scope"]);
/** Browsers lack these, or answer them from more than the markup. */
const EXTENSIONS = new Set("contains icontains empty checked selected disabled enabled lang any-link".split(" "));

export function parseSelector(text: string): Parsed {
  let [isStandard, namesScope] = [true, false];

  const rewrite = (token: Selector, isInHas: boolean): Selector => {
    if (token.type === SelectorType.Parent || (token.type === SelectorType.Attribute && token.action === "not")) {
      isStandard = false;
    }
    if (token.type === SelectorType.PseudoElement) {
      throw new Error(`::${token.name} is no element. For an attribute's value, give "attribute"`);
    }
    if (token.type !== SelectorType.Pseudo) return token;
    const { name, data } = token;
    if (EXTENSIONS.has(name)) isStandard = false;
    else if (!STANDARD.has(name) && !POSITIONS.test(name)) throw new Error(`:${name} is not supported`);
    if (name === "scope") {
      namesScope = true;
      return { ...token, name: RECORD };
    }
    if (name.startsWith("nth-")) parseFormula(String(data));
    if (!Array.isArray(data)) return token;
    if (name === "has" && isInHas) throw new Error(":has cannot be nested");
    const inner = rewriteAll(data, isInHas || name === "has");
    return { ...token, data: name === "has" ? inner.flatMap(strictlyBelow) : inner };
  };
  const rewriteAll = (list: Selector[][], isInHas: boolean): Selector[][] =>
    list.map((tokens) => {
      if (isTraversal(tokens.at(-1) as Selector)) throw new Error("it ends with a combinator");
      return tokens.map((token) => rewrite(token, isInHas));
    });

  const list = parse(text);
  if (list.length === 0) throw new Error("it is empty");
  if (list.some(([first]) => first && isTraversal(first)))
    throw new Error("it starts with a combinator. Put :scope first");
  const alternatives = rewriteAll(list, false);
  return { alternatives, isStandard, namesScope };
}

/** In `a:has(b c)`, css-select would let `a` itself be the `b`, and a browser does not. */
function strictlyBelow(tokens: Selector[]): Selector[][] {
  if (isTraversal(tokens[0] as Selector) || !tokens.some(isTraversal)) return [tokens];
  return ["> x", "> * x"].map((lead) => [...(parse(lead)[0] as Selector[]).slice(0, -1), ...tokens]);
}
