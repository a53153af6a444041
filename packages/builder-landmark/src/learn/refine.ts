import type { Example } from "@wrapsmith/core/builder";
import { type Chain, compileChain } from "../automaton.ts";
import { skipInline } from "../extract.ts";
import type { LandmarkRule } from "../rule.ts";
import { tokensOf } from "../tokens.ts";
import type { Wildcards } from "../wildcards.ts";
import { chainKey } from "./candidates.ts";

const SAMPLED_EXAMPLES = 12;

/** The rule with one alternative alone, or with a landmark lengthened by a token that some example has there. */
export function narrowerRules(rule: LandmarkRule, examples: readonly Example[], wildcards: Wildcards): LandmarkRule[] {
  const chains = rule.next ?? rule.start;
  const narrower = new Map<string, Chain>();
  for (const chain of chains) {
    const longer = examples.slice(0, SAMPLED_EXAMPLES).flatMap((example) => lengthened(chain, example, wildcards));
    for (const option of chains.length > 1 ? [chain, ...longer] : longer) narrower.set(chainKey(option), option);
  }
  return [
    ...Array.from(narrower.values(), (chain) => ({ ...rule, start: [chain], next: rule.next && [chain] })),
    ...(rule.end.length > 1 ? rule.end.map((chain) => ({ ...rule, end: [chain] })) : []),
  ];
}

function lengthened(chain: Chain, { scope, value }: Example, wildcards: Wildcards): Chain[] {
  const tokens = tokensOf(scope);
  const [from] = tokens.rangeOf(value) ?? [];
  const last = chain.at(-1);
  if (from === undefined || last?.move !== "skipTo") return [];
  const walk = compileChain([{ ...last, move: "nextLandmark" }], wildcards)(tokens);
  for (let stop = from; stop > last.landmark.length && skipInline(tokens, stop, "open") === from; stop--) {
    const at = stop - last.landmark.length;
    if (walk(at) === stop)
      return [chain.with(-1, { ...last, landmark: [tokens.text(at - 1) as string, ...last.landmark] })];
  }
  return [];
}
