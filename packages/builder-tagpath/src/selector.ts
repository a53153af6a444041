import type { Selector, SelectorScope } from "@wrapsmith/core/builder";
import { exceptionsIn, headingsIn, type Path, type Step } from "./path.ts";
import { cssStep, isCaseBlindInCss, xpathStep } from "./selector-steps.ts";

/** One way for a path to lie in its scope: a list of steps, each with its relation to the one before. */
type Chain = readonly Link[];

interface Link {
  readonly axis: "self" | "child" | "descendant";
  readonly step: Step;
}

/** A path as CSS and XPath. Neither can cut an element's text as `take` does, or knows what is hidden, under a heading or an exception. */
export function selectorOf(path: Path, scope: SelectorScope | undefined): Selector | undefined {
  const { steps, within = [], notWithin = [], take } = path;
  if (path.dividedBy || path.otherwise || path.also) return undefined;
  if (take && (!("attribute" in take) || take.lazy)) return undefined;
  const reading = { tag: steps.at(-1)?.tag, attribute: take?.attribute, blank: !take && path.blank };
  const named = [...steps, ...within, ...notWithin];
  // A browser keeps a template's content out of the document.
  if (path.before || path.defined || path.visible || named.some(({ tag }) => tag === "template")) return reading;
  if (headingsIn(named).length + exceptionsIn(named).length > 0) return reading;

  const chains = chainsOf(path, scope);
  if (chains.length === 0) return reading;
  const filters = [
    ...within.slice(1).map((step) => ({ step, isRequired: true })),
    ...notWithin.map((step) => ({ step, isRequired: false })),
  ];
  const cssFilter = filters.map(({ step, isRequired }) => `:${isRequired ? "is" : "not"}(${cssBelow(step, scope)})`);
  const xpathFilter = filters.map(({ step, isRequired }) => {
    const ancestor = `ancestor::${xpathStep(step, false)}`;
    return `[${isRequired ? ancestor : `not(${ancestor})`}]`;
  });
  // A filter must stop at the scope's edge. CSS can name that if it is one record, and XPath 1.0 cannot.
  const isOpen = !scope || filters.length === 0;
  const hasCss = (isOpen || scope.css === ":scope") && !named.some(isCaseBlindInCss);
  return {
    ...reading,
    css: hasCss ? chains.map((chain) => cssChain(chain, scope) + cssFilter.join("")).join(", ") : undefined,
    xpath: isOpen ? chains.map((chain) => xpathChain(chain, scope) + xpathFilter.join("")).join(" | ") : undefined,
    self: chains.some((chain) => chain.every(({ axis }) => axis === "self")),
  };
}

/** The first of `within` is above the steps or is one of them, and the topmost element may be the scope's own. */
function chainsOf({ steps, rooted, within: [ancestor] = [] }: Path, scope: SelectorScope | undefined): Chain[] {
  const linked = (own: readonly Step[]): Chain =>
    own.map((step, index) => ({ step, axis: index > 0 || rooted ? "child" : "descendant" }));
  const placed = (chain: Chain): Chain[] => {
    const [top, ...rest] = chain;
    const own = top?.axis === "descendant" && asScope(top.step, scope);
    return own ? [[{ axis: "self", step: own }, ...rest], chain] : [chain];
  };
  if (!ancestor) return placed(linked(steps));
  const among = steps.slice(0, -1).flatMap(({ tag, where = [] }, index) => {
    if (tag !== ancestor.tag) return [];
    return placed(linked(steps.with(index, { tag, where: [...where, ...(ancestor.where ?? [])] })));
  });
  const above = placed([{ axis: "descendant", step: ancestor }, ...linked(steps)]);
  return [...above.filter(([top]) => !rooted || top?.axis === "self"), ...among];
}

/** The step as a test of the scope's own element, which has no siblings in the scope, if that can pass it. */
function asScope({ tag, where = [] }: Step, scope: SelectorScope | undefined): Step | undefined {
  if (!scope || (scope.tag ?? tag) !== tag) return undefined;
  if (where.some((condition) => "nth" in condition && Math.abs(condition.nth) > 1)) return undefined;
  return { tag, where: where.filter((condition) => !("nth" in condition)) };
}

function cssChain(chain: Chain, scope: SelectorScope | undefined): string {
  return chain.reduce((before, { axis, step }) => {
    if (axis === "self") return cssStep(step) + before;
    if (before === "") return cssStep(step) + (axis === "child" ? ":root" : "");
    return before + (axis === "child" ? " > " : " ") + cssStep(step);
  }, scope?.css ?? "");
}

function cssBelow(step: Step, scope: SelectorScope | undefined): string {
  return chainsOf({ steps: [step] }, scope)
    .map((chain) => `${cssChain(chain, scope)} *`)
    .join(", ");
}

const XPATH_AXES = { self: "/self::", child: "/", descendant: "//" };

function xpathChain(chain: Chain, scope: SelectorScope | undefined): string {
  return (
    (scope?.xpath ?? "") + chain.map(({ axis, step }) => XPATH_AXES[axis] + xpathStep(step, axis !== "self")).join("")
  );
}
