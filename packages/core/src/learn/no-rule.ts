// Why the labels of a field allow no rule.
import { quote } from "@wrapsmith/values";
import { type Bias, simpleBuilders } from "../language/builder.ts";
import type { Predicate } from "../language/predicate.ts";
import { findsOf } from "../run/field.ts";
import { KEY, VALUE } from "../run/map.ts";
import { matchRegion, type Task } from "./task.ts";

export function wrongPin(rule: Predicate, task: Task): string {
  const regions = task.alignments[0]?.regions ?? [];
  const failed = regions.find((region) => !matchRegion(findsOf(task, rule, region.scope), region));
  const found = failed ? findsOf(task, rule, failed.scope) : [];
  const shown = found
    .slice(0, 3)
    .map(({ text }) => quote(text))
    .join(", ");
  const gives = found.length > 3 ? `${shown} and ${found.length - 3} more` : shown || "nothing";
  return `the rule that it is pinned to (${rule.describe()}) does not give the values in ${failed?.example}. It gives ${gives}.`;
}

export function noRuleFor({ alignments, path }: Task, bias: Bias): string {
  const examples = [...new Set(alignments[0]?.regions.map(({ example }) => example))].join(", ");
  if ([KEY, VALUE].some((part) => path.endsWith(`.${part}`)))
    return (
      `no rule pairs the map's keys with their values in ${examples}. Each key must stand beside its value. For a row ` +
      'of headings over a row of values, or the keys of a JSON object, leave out "..." and label each key as a field.'
    );
  const builders = [...new Set(simpleBuilders(bias).map(({ name }) => name))].join(", ");
  return (
    `no rule of the builders in the bias (${builders}) gives just the values in ${examples}. ` +
    'Check that the labels do not contradict each other, and that a list leaves out no item without "...".'
  );
}
