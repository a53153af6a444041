import type { Example } from "@wrapsmith/core/builder";
import type { Path, Step } from "../path.ts";
import { chainOf } from "./features.ts";

/** The paths with one more tag above, or one more class, as some example has them. */
export function narrowings(path: Path, examples: readonly Example[]): Path[] {
  if (path.before) return [];
  const found = new Map<string, Path>();
  const offer = (steps: Step[]): unknown => found.set(JSON.stringify(steps), { ...path, steps });
  for (const { scope, value } of examples) {
    const { page } = scope;
    const upwards = chainOf(value.inset ? value.first : value.holder, scope);
    const chain = upwards.slice(upwards.findIndex((node) => page.name(node) === path.steps.at(-1)?.tag));
    const parent = chain[path.steps.length];
    if (parent !== undefined && !path.rooted) offer([{ tag: page.name(parent) }, ...path.steps]);
    path.steps.forEach((step, index) => {
      for (const name of page.classes(chain[path.steps.length - 1 - index] ?? 0)) {
        offer(path.steps.with(index, { ...step, where: [...(step.where ?? []), { class: name }] }));
      }
    });
  }
  return [...found.values()];
}
