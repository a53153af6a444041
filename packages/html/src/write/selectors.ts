/** A rule in the languages that browsers know. A language is left out where it cannot say what the rule says. */
export interface Selector {
  readonly css?: string | undefined;
  /** XPath 1.0. */
  readonly xpath?: string | undefined;
  /** The value is this attribute of each element, and not its text. */
  readonly attribute?: string | undefined;
  /** The tag of all the elements, where it is known. */
  readonly tag?: string | undefined;
  /** The scope's own element may be one of them, which `querySelectorAll` never gives. */
  readonly self?: boolean | undefined;
  /** Elements with no text count too. */
  readonly blank?: boolean | undefined;
  /** An element inside another with just the same text does not count again. */
  readonly distinct?: boolean | undefined;
  /** What must hold of a page for the selector to find what the rule finds, as a clause. */
  readonly assumes?: string | undefined;
}

/** What a selector is asked for. */
export interface SelectorRequest {
  /** If not, only the first value counts. */
  readonly many: boolean;
  /** The elements that the rule is executed on. There are none for the whole page. */
  readonly scope?: SelectorScope | undefined;
}

export interface SelectorScope {
  /** ":scope" for a record, and otherwise an `:is(…)`. */
  readonly css: string;
  /** "." for a record, and otherwise an expression in brackets. */
  readonly xpath: string;
  readonly tag?: string | undefined;
}

export type SelectorHook = (request: SelectorRequest) => Selector | undefined;

type Part = { readonly selector?: SelectorHook | undefined };

/** What any part selects. */
export function selectAny(parts: readonly Part[], request: SelectorRequest): Selector | undefined {
  const all = alike(parts, request);
  if (!all) return undefined;
  const [{ attribute, tag, blank }] = all;
  return {
    css: joined(all, "css", (own) => own.join(", ")),
    xpath: joined(all, "xpath", (own) => own.join(" | ")),
    attribute,
    blank,
    tag: all.every((own) => own.tag === tag) ? tag : undefined,
    self: all.some((own) => own.self),
    distinct: request.many && attribute === undefined,
  };
}

/** What every part selects. Only for attributes: two rules may reach one text through different elements. */
export function selectEvery(parts: readonly Part[], request: SelectorRequest): Selector | undefined {
  const all = alike(parts, { ...request, many: true });
  if (all?.[0].attribute === undefined || (request.scope && request.scope.xpath !== ".")) return undefined;
  const intersect = (paths: string[]): string => paths.reduce((a, b) => `(${a})[count(. | ${b}) = count(${b})]`);
  return {
    css: joined(all, "css", (own) => own.map((css) => `:is(${css})`).join("")),
    // Inside a predicate, XPath 1.0 cannot name the record.
    xpath: request.scope ? undefined : joined(all, "xpath", intersect),
    attribute: all[0].attribute,
    self: all.every((own) => own.self),
  };
}

/** What `inner` selects in the elements of `outer`. */
export function selectInside(outer: Part, inner: Part, request: SelectorRequest): Selector | undefined {
  const middle = outer.selector?.({ ...request, many: true });
  if (!middle || middle.attribute !== undefined || middle.distinct || middle.assumes) return undefined;
  const scope = { css: `:is(${middle.css})`, xpath: `(${middle.xpath})`, tag: middle.tag };
  const own = inner.selector?.({ ...request, scope });
  // The outer rule skips elements with no text, in which the selector would still find attributes.
  if (!own || (!middle.blank && (own.blank || own.attribute !== undefined))) return undefined;
  return {
    ...own,
    css: middle.css && own.css,
    xpath: middle.xpath && own.xpath,
    self: middle.self && own.self,
    distinct: request.many && own.attribute === undefined,
  };
}

/** The parts' selectors, if all have one and they are read in the same way. */
function alike(parts: readonly Part[], request: SelectorRequest): [Selector, ...Selector[]] | undefined {
  const [first, ...others] = parts.map((part) => part.selector?.(request));
  const isAlike = (own: Selector | undefined): own is Selector =>
    own !== undefined && !own.assumes && own.attribute === first?.attribute && !own.blank === !first?.blank;
  return isAlike(first) && others.every(isAlike) ? [first, ...others] : undefined;
}

function joined(
  all: readonly Selector[],
  language: "css" | "xpath",
  join: (own: string[]) => string,
): string | undefined {
  const own = all.map((selector) => selector[language]);
  return own.every((text) => text !== undefined) ? join(own) : undefined;
}
