import type { Context, Example, Span } from "@wrapsmith/core/builder";
import { definitionsOf } from "../definitions.ts";

/**
 * The same lesson with the definitions as its scopes, if all the values lie in those. In a list of prices or the like, a
 * term with no `dd` lacks its value, so the labels must show a shared one, or sentences.
 */
export function inDefinitions(
  examples: readonly Example[],
  context: Context,
): { examples: Example[]; context: Context } | undefined {
  if (!examples.every(({ scope, value }) => definitionsOf(scope)?.contains(value))) return undefined;
  const isShared = examples.some(({ scope, value }) => !scope.contains(value));
  if (!isShared && !examples.every(({ value }) => /\p{L}[.。]$/u.test(value.text))) return undefined;
  const records = new Map(context.labelled.map((scope) => [definitionsOf(scope), scope]));
  const narrowed = (scopes: readonly Span[]): Span[] => scopes.flatMap((scope) => definitionsOf(scope) ?? []);
  return {
    examples: examples.map(({ scope, value }) => ({ scope: definitionsOf(scope) as Span, value })),
    context: {
      ...context,
      labelled: narrowed(context.labelled),
      unlabelled: narrowed(context.unlabelled),
      rejects: (scope, span) => context.rejects(records.get(scope) ?? scope, span),
    },
  };
}
