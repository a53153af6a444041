import type { Context, Example, Predicate, SimpleBuilder, Span } from "@wrapsmith/core/builder";
import { compileSearch } from "../execute.ts";
import { JsonNode } from "../json-node.ts";
import { jsonReader, toPredicate } from "../reader.ts";
import { readsHeadings } from "../rule.ts";
import { isHeading } from "../vocabulary.ts";
import { type Proposal, proposeRules } from "./propose.ts";
import { proposeRecords } from "./records.ts";
import { encodingOf, locate } from "./values.ts";
import { FRAGILITY } from "./weights.ts";

/** Rules are proposed from this many examples with different roles, and then tried on all. */
const MAX_SEEDS = 3;
const MAX_GENERALIZATIONS = 16;
/** More than a few rules that find the same values only crowd out those that find others. */
const MAX_ALIKE = 8;

/** A proposal with what it finds in the examples' scopes. */
interface TriedProposal extends Omit<Proposal, "isOfSubject"> {
  readonly found: ReadonlyMap<Span, ReadonlySet<JsonNode>>;
  readonly count: number;
}

/** The builder of key paths in JSON: JSON-LD, data in scripts and attributes, and pages that are JSON. */
export function json(): SimpleBuilder {
  const latestTrials = new WeakMap<readonly Example[], { many: boolean; trials: TriedProposal[] }>();
  const trialsFor = (examples: readonly Example[], { many }: Context): TriedProposal[] => {
    const known = latestTrials.get(examples);
    const trials = known?.many === many ? known.trials : tryProposals(examples, many);
    latestTrials.set(examples, { many, trials });
    return trials;
  };
  return {
    ...jsonReader(),
    lgg(examples: readonly Example[], context: Context): Predicate | undefined {
      const covering = trialsFor(examples, context).filter((trial) =>
        examples.every((example) => covers(trial, example)),
      );
      // Paths are only partly ordered by generality, so the least general is the one that finds least.
      const [least] = covering.toSorted((a, b) => a.count - b.count);
      return least && toPredicate(least.rule, least.fragility);
    },
    generalize(examples: readonly Example[], context: Context): Predicate[] {
      const covering = trialsFor(examples, context).filter((trial) =>
        examples.every((example) => covers(trial, example)),
      );
      return varied(covering).map(({ rule, fragility }) => toPredicate(rule, fragility));
    },
    refine(predicate: Predicate, examples: readonly Example[], context: Context): Predicate[] {
      const scopes = new Set(examples.map(({ scope }) => scope));
      const extracted = new Set([...scopes].flatMap((scope) => predicate.execute(scope).map(JsonNode.of)));
      const narrower = trialsFor(examples, context).filter(
        (trial) =>
          examples.some((example) => covers(trial, example)) &&
          !examples.every((example) => covers(trial, example)) &&
          [...trial.found.values()].every((nodes) => [...nodes].every((node) => extracted.has(node))),
      );
      return varied(narrower).map(({ rule, fragility }) => toPredicate(rule, fragility));
    },
    locate,
    encodingOf,
    records: proposeRecords,
  };
}

/** The rules proposed for the examples, sturdiest first. There are none unless each example is a whole JSON value. */
function tryProposals(examples: readonly Example[], many: boolean): TriedProposal[] {
  const seeds = new Map<string, Example>();
  for (const example of examples) {
    const { value } = example;
    if (value.layout !== JsonNode.of(value)?.text) return [];
    if (!seeds.has(value.inset?.role ?? "")) seeds.set(value.inset?.role ?? "", example);
  }
  const proposals = new Map<string, Proposal>();
  for (const role of [...seeds.keys()].sort().slice(0, MAX_SEEDS)) {
    const { scope, value } = seeds.get(role) as Example;
    for (const proposal of proposeRules(JsonNode.of(value) as JsonNode, JsonNode.of(scope), many)) {
      const key = JSON.stringify(proposal.rule);
      if (proposal.fragility < (proposals.get(key)?.fragility ?? Number.POSITIVE_INFINITY))
        proposals.set(key, proposal);
    }
  }
  const scopes = [...new Set(examples.map(({ scope }) => scope))];
  const isWholePages = scopes.every((scope) => scope.coincides(scope.page.root));
  // The name of a section or an entry is no item of its list, unless an example makes it one.
  const wantsHeadings = examples.some(({ value }) => isHeading(JsonNode.of(value) as JsonNode));
  return [...proposals.values()]
    .filter(({ rule }) => wantsHeadings || !readsHeadings(rule))
    .map((proposal) => {
      // One page seldom shows that teasers may come first, so a rule keeps to the page's own entity wherever it can.
      const own = proposal.isOfSubject && isWholePages && { ...proposal, rule: { ...proposal.rule, own: true } };
      const trial = own && tryOn(scopes, own, many);
      return trial && examples.every((example) => covers(trial, example)) ? trial : tryOn(scopes, proposal, many);
    })
    .sort((a, b) => a.fragility - b.fragility);
}

function tryOn(scopes: readonly Span[], { rule, fragility }: Proposal, many: boolean): TriedProposal {
  const search = compileSearch(rule);
  const results = scopes.map(search);
  return {
    rule,
    fragility: fragility + (many ? 0 : results.reduce((worst, nodes) => Math.max(worst, ambiguity(nodes)), 0)),
    found: new Map(scopes.map((scope, index) => [scope, new Set(results[index])])),
    count: results.reduce((sum, { length }) => sum + length, 0),
  };
}

/** What it costs that a single value is right only because it comes first. */
function ambiguity(nodes: readonly JsonNode[]): number {
  const [first] = nodes;
  const rivals = nodes.filter(({ text }) => text !== first?.text);
  if (!first || rivals.length === 0) return 0;
  const list = first.lineage.findLast((node) => node.isArray && node.key !== "@graph" && node.parent);
  const isOneList = list !== undefined && rivals.every(({ lineage }) => lineage[list.depth] === list);
  return isOneList ? FRAGILITY.firstOfList : FRAGILITY.firstOfMany;
}

function covers({ found }: TriedProposal, { scope, value }: Example): boolean {
  return found.get(scope)?.has(JsonNode.of(value) as JsonNode) ?? false;
}

function varied(trials: readonly TriedProposal[]): TriedProposal[] {
  const alike = new Map<number, number>();
  return trials
    .filter(({ count }) => {
      alike.set(count, (alike.get(count) ?? 0) + 1);
      return (alike.get(count) as number) <= MAX_ALIKE;
    })
    .slice(0, MAX_GENERALIZATIONS);
}
