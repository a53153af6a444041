import { firstAtLeast, type Page, type Span } from "@wrapsmith/core";
import type { Condition, Step } from "./path.ts";

export type NodeTest = (node: number, scope: Span) => boolean;

export function compileStep({ tag, where = [] }: Step): NodeTest {
  return where.map(compileCondition).reduce<NodeTest>(
    (earlier, test) => (node, scope) => earlier(node, scope) && test(node, scope),
    (node, { page }) => page.name(node) === tag,
  );
}

export function compileCondition(condition: Condition): NodeTest {
  if ("class" in condition) return (node, { page }) => page.classes(node).includes(condition.class);
  if ("notClass" in condition) return (node, { page }) => !page.classes(node).includes(condition.notClass);
  if ("nth" in condition) return (node, scope) => positionOf(node, scope, condition.nth < 0) === condition.nth;
  if ("after" in condition) return (node, { page }) => page.name(page.previous(node)) === condition.after;
  if ("has" in condition) return (node, { page }) => has(page, node, condition.has);
  if ("lacks" in condition) return (node, { page }) => !has(page, node, condition.lacks);
  const { attribute, equals, startsWith = "", endsWith = "" } = condition;
  return (node, { page }) => {
    const value = page.attribute(node, attribute);
    return (
      value !== undefined && (equals ?? value) === value && value.startsWith(startsWith) && value.endsWith(endsWith)
    );
  };
}

function has(page: Page, node: number, tag: string): boolean {
  const all = page.named(tag);
  return (all[firstAtLeast(all, node + 1)] ?? page.size) <= page.last(node);
}

/** Tests whether some ancestor of a node in `scope` passes `test`, asking each ancestor once. */
export function someAncestor(test: NodeTest, scope: Span): (node: number) => boolean {
  const { page } = scope;
  const known = new Map<number, boolean>();
  return (node) => {
    const unknown: number[] = [];
    let found = false;
    for (let ancestor = page.parent(node); ancestor >= Math.max(1, scope.first); ancestor = page.parent(ancestor)) {
      const answer = known.get(ancestor);
      if (answer === undefined) unknown.push(ancestor);
      found = answer ?? test(ancestor, scope);
      if (found || answer !== undefined) break;
    }
    for (const ancestor of unknown) known.set(ancestor, found);
    return found;
  };
}

const siblingLists = (): Map<number, Map<string, number[]>> => new Map();

/** An element's place among its siblings with the same tag, counting only those in the scope. */
export function positionOf(node: number, scope: Span, fromEnd: boolean): number {
  const { page } = scope;
  const [parents, parent] = [page.cached(siblingLists), page.parent(node)];
  let byTag = parents.get(parent);
  if (!byTag) {
    byTag = new Map();
    for (const child of page.children(parent)) {
      const same = byTag.get(page.name(child));
      if (same) same.push(child);
      else byTag.set(page.name(child), [child]);
    }
    parents.set(parent, byTag);
  }
  const siblings = byTag.get(page.name(node)) ?? [];
  const index = firstAtLeast(siblings, node);
  return fromEnd ? index - firstAtLeast(siblings, scope.last + 1) : index + 1 - firstAtLeast(siblings, scope.first);
}
