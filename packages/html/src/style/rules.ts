import { type Block, readBlocks } from "./blocks.ts";
import { type Declaration, declarationsIn, type Means, meansOf } from "./declarations.ts";
import { mediaHolds } from "./media.ts";
import { readSelectors, type Selector } from "./selector.ts";

export interface StyleRule {
  readonly selector: Selector;
  readonly declarations: readonly Declaration[];
  /** The full name of its `@layer`, with a dot before each part, or "". */
  readonly layer: string;
  readonly order: number;
}

/** Entries by the keys of their selectors. */
export type Index<Entry> = Map<string, Entry[]>;

/** What a style sheet says that may hide or show. */
export interface Content {
  readonly blocks: readonly (Surroundings & { readonly declarations: readonly Declaration[] })[];
  /** In the order in which it first names them. */
  readonly layers: ReadonlySet<string>;
}

/** What the blocks around a block say of it. */
interface Surroundings {
  readonly selectors: string | undefined;
  /** Whether all their conditions are known to hold. */
  readonly isCertain: boolean;
  readonly layer: string;
  readonly depth: number;
}

const AT_RULE = /^@([\w-]+)(.*)/s;
/** Each `&` copies the selectors around it, so nesting could make them grow without bound. */
const MOST = { depth: 16, nestedLength: 2000 };
/** Stands for selectors that are not known. */
const ANY = ":scope";
let unnamedLayers = 0;

export function add<Key, Entry>(index: Map<Key, Entry[]>, key: Key, entry: Entry): void {
  const entries = index.get(key);
  if (entries) entries.push(entry);
  else index.set(key, [entry]);
}

export function readContent(text: string): Content {
  const found: Content["blocks"][number][] = [];
  const layers = new Set<string>();

  const declareLayer = (outer: string, name: string): string => {
    let layer = outer;
    for (const part of (name.trim() || `#${unnamedLayers++}`).split(".", MOST.depth)) {
      layer += `.${part}`;
      layers.add(layer);
    }
    return layer;
  };
  const readStatements = (statements: readonly string[], around: Surroundings): void => {
    if (around.selectors === undefined) {
      for (const statement of statements)
        for (const name of /^@layer\s(.*)/is.exec(statement)?.[1]?.split(",") ?? []) declareLayer(around.layer, name);
      return;
    }
    const declarations = declarationsIn(statements);
    if (declarations.length > 0) found.push({ ...around, declarations });
  };
  const inside = (prelude: string, around: Surroundings): Surroundings | undefined => {
    const depth = around.depth + 1;
    if (prelude[0] !== "@") {
      const isInValidRule = around.selectors === undefined || readSelectors(around.selectors, false).length > 0;
      return {
        ...around,
        selectors: nested(prelude, around.selectors),
        isCertain: around.isCertain && isInValidRule,
        depth,
      };
    }
    const [, written = "", condition = ""] = AT_RULE.exec(prelude) ?? [];
    const name = written.toLowerCase();
    if (name === "layer") return { ...around, layer: declareLayer(around.layer, condition), depth };
    const holds = name === "media" ? mediaHolds(condition) : undefined;
    if (holds === false || name.endsWith("keyframes")) return undefined;
    return { ...around, isCertain: around.isCertain && holds === true, depth };
  };
  const visit = ({ statements, blocks }: Block, around: Surroundings): void => {
    let from = 0;
    for (const block of around.depth < MOST.depth ? blocks : []) {
      if (block.place > from) readStatements(statements.slice(from, block.place), around);
      from = block.place;
      const inner = inside(block.prelude, around);
      if (inner) visit(block, inner);
    }
    readStatements(statements.slice(from), around);
  };
  visit(readBlocks(text), { selectors: undefined, isCertain: true, layer: "", depth: 0 });
  return { blocks: found, layers };
}

/** The rules about one means. Where a condition or a selector is not understood, a rule may show but never hides. */
export function indexRules({ blocks }: Content, means: Means): Index<StyleRule> {
  const rules: Index<StyleRule> = new Map();
  blocks.forEach(({ selectors = "", declarations: all, isCertain, layer }, order) => {
    for (const hides of isCertain ? [false, true] : [false]) {
      const declarations = all.filter((own) => own.hides === hides && meansOf(own) === means);
      for (const selector of declarations.length > 0 ? readSelectors(selectors, !hides) : [])
        add(rules, selector.key, { selector, declarations, layer, order });
    }
  });
  return rules;
}

/** A rule's selectors with those of the rule around it in place of `&`. A leading `&` may be left out. */
function nested(own: string, outer: string | undefined): string {
  if (outer === undefined) return own.replace(/(?<!\\)&/g, ANY);
  if (own.length > MOST.nestedLength) return ANY;
  const list = own.match(/(?:\\.|\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]|[^,])+/gs) ?? [];
  const pieces = list
    .map((selector) => (/^(?!\s*[>+~]).*(?<!\\)&/s.test(selector) ? selector : `& ${selector}`))
    .join(",")
    .split(/(?<!\\)&/);
  if (pieces.length * outer.length > MOST.nestedLength) return ANY;
  // Without `:is` the selector keeps its key.
  const isPlain = pieces.length === 2 && pieces[0] === "" && !outer.includes(",");
  return pieces.join(isPlain ? outer : `:is(${outer})`);
}

/** Ranks the layers of a document's sheets. A layer outranks those in it and those named before it, and "" outranks all. */
export function rankLayers(contents: readonly Content[]): Map<string, number> {
  const inner = new Map<string, string[]>();
  for (const layer of new Set(contents.flatMap(({ layers }) => [...layers])))
    add(inner, layer.slice(0, layer.lastIndexOf(".")), layer);
  const ranks = new Map<string, number>();
  const rank = (layer: string): void => {
    inner.get(layer)?.forEach(rank);
    ranks.set(layer, ranks.size);
  };
  rank("");
  return ranks;
}
