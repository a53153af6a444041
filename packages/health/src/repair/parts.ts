import type { Page, Span } from "@wrapsmith/core";
import { groupBy, usualWords, type ValueProfile, wordShape } from "@wrapsmith/core/tools";

const LARGEST_RECORD = 400;
const FURNITURE = new Set(["nav", "footer", "aside"]);
const VALUE_ATTRIBUTES = ["href", "src", "content", "datetime"];
/** Values with at least this percentage of digits are codes, which their shape picks out of a longer text. */
const CODE_DIGITS = 15;

/** The page's elements that stand in parallel: by their tag path, by their classes, or by both. */
export function parallelGroups(page: Page): Span[][] {
  const paths = new Map<string, number>();
  const pathOf = new Int32Array(page.size);
  const elements: number[] = [];
  for (let node = 1; node < page.size; node++) {
    if (page.isText(node)) continue;
    if (page.hides(node) || FURNITURE.has(page.name(node))) {
      node = page.last(node);
      continue;
    }
    const path = `${pathOf[page.parent(node)]} ${page.name(node)}`;
    if (!paths.has(path)) paths.set(path, paths.size + 1);
    pathOf[node] = paths.get(path) as number;
    if (page.last(node) - node <= LARGEST_RECORD && page.span(node).hasText) elements.push(node);
  }
  const styleOf = (node: number): string => `${page.classes(node)[0]} ${page.classes(page.parent(node))[0]}`;
  const byPath = [...groupBy(elements, (node) => pathOf[node]).values()].flatMap((group) => {
    const styled = [...groupBy(group, styleOf).values()];
    return styled.length > 1 ? [group, ...styled] : [group];
  });
  const classed = elements.filter((node) => page.classes(node).length > 0);
  const byClasses = [...groupBy(classed, (node) => `${page.name(node)} ${page.classes(node)}`).values()].filter(
    (group) => group.some((node) => pathOf[node] !== pathOf[group[0] as number]),
  );
  return [...byPath, ...byClasses]
    .filter(({ length }) => length > 1)
    .map((group) => group.map((node) => page.span(node)));
}

/** The texts and attributes in a scope that could be a value, by their path in it. */
export function partsOf(scope: Span): Map<string, Span> {
  const { page } = scope;
  const parts = new Map<string, Span>();
  if (scope.inset) return parts;
  const paths = new Map<number, string>();
  const counts = new Map<string, number>();
  for (let node = scope.first; node <= Math.min(scope.last, scope.first + LARGEST_RECORD); node++) {
    if (page.isText(node) ? page.text(node).trim() === "" : page.hides(node)) {
      node = page.last(node);
      continue;
    }
    const step = `${paths.get(page.parent(node)) ?? ""}/${page.name(node)}`;
    counts.set(step, (counts.get(step) ?? 0) + 1);
    const path = `${step}${counts.get(step)}`;
    paths.set(node, path);
    if (page.span(node).hasText) parts.set(path, page.span(node));
    for (const name of VALUE_ATTRIBUTES) {
      const value = page.attributeSpan(node, name);
      if (value) parts.set(`${path}@${name}`, value);
    }
  }
  return parts;
}

/** Makes a function that picks a code, such as "24-1071", out of a text, if the profile is one of codes. */
export function codeCutter(profile: ValueProfile): ((part: Span) => Span | undefined) | undefined {
  if (profile.digits[0] < CODE_DIGITS) return undefined;
  const shapes = usualWords(profile);
  const [shortest, longest] = profile.length;
  return (part) => {
    const runs: [start: number, end: number][] = [];
    for (const { 0: word, index } of part.inset ? [] : part.text.matchAll(/[^\s,;:()[\]]+/g)) {
      if (!shapes.has(wordShape(word)) && !(/^\d+$/.test(word) && shapes.has("9") !== shapes.has("99"))) continue;
      const run = runs.at(-1);
      if (run?.[1] === index - 1 && part.text[index - 1] === " ") run[1] = index + word.length;
      else runs.push([index, index + word.length]);
    }
    const fitting = runs.filter(([start, end]) => end - start >= shortest - 1 && end - start <= longest + 1);
    return fitting.length === 1 ? part.slice(...(fitting[0] as [number, number])) : undefined;
  };
}
