import * as v from "valibot";
import { WrapsmithError } from "../errors.ts";
import { type RuleReaders, simpleBuilders } from "./builder.ts";
import { withCare } from "./care.ts";
import { composition, conjunction, disjunction } from "./connectives.ts";
import { groups } from "./groups.ts";
import { runs, stretches } from "./iteration.ts";
import type { Predicate, Rule, SimpleRule } from "./predicate.ts";
import { withFragility } from "./predicate.ts";
import { withSight } from "./sight.ts";

/** A rule names a builder that the bias lacks. */
export class MissingBuilderError extends WrapsmithError {
  override name = "MissingBuilderError";
}

const MAX_RULE_DEPTH = 16;

/** A person who pins a rule may leave out the package, and the version, which is then the latest. */
const simpleRule = v.looseObject({
  builder: v.string(),
  package: v.optional(v.string()),
  version: v.optional(v.pipe(v.number(), v.integer())),
  fragility: v.optional(v.number()),
});
const flag = v.optional(v.boolean());
const sight = v.object({
  skipsHidden: v.optional(v.union([v.boolean(), v.literal("items")])),
  skipsRelated: flag,
  opensComments: flag,
});
const care = v.object({
  skipsStruck: flag,
  onlyStruck: flag,
  keepsWhole: v.optional(v.picklist(["number", "word"])),
  skipsBadges: flag,
});
const parts = v.pipe(v.array(v.unknown()), v.minLength(1));
const combinedRule = v.union([
  v.strictObject({ and: parts }),
  v.strictObject({ or: parts }),
  v.strictObject({ compose: v.strictTuple([v.unknown(), v.unknown()]) }),
  v.strictObject({ runs: v.unknown(), lead: v.optional(v.boolean()) }),
  v.strictObject({ stretches: v.unknown() }),
  v.strictObject({ groups: v.strictTuple([v.unknown(), v.unknown()]) }),
]);

/** Makes a predicate from its data form, with the builders of `bias`. */
export function readRule(rule: unknown, bias: RuleReaders): Predicate {
  const read = (data: unknown, depth: number): Predicate => {
    if (depth > MAX_RULE_DEPTH) throw new WrapsmithError(`The rule is nested more than ${MAX_RULE_DEPTH} deep.`);
    const [seen, unseen] = split(sight, data) ?? [];
    if (seen) return withSight(read(unseen, depth), seen);
    const [cared, uncared] = split(care, data) ?? [];
    if (cared) return withCare(read(uncared, depth), cared);
    if (v.is(simpleRule, data)) return readSimpleRule(data, bias);
    if (!v.is(combinedRule, data))
      throw new WrapsmithError("The rule is damaged: it names no builder and joins no rules.");
    const part = (inner: unknown): Predicate => read(inner, depth + 1);
    if ("and" in data) return conjunction(data.and.map(part));
    if ("or" in data) return disjunction(data.or.map(part));
    if ("compose" in data) return composition(part(data.compose[0]), part(data.compose[1]));
    if ("groups" in data) return groups(part(data.groups[0]), part(data.groups[1]));
    return "runs" in data ? runs(part(data.runs), data.lead) : stretches(part(data.stretches));
  };
  return read(rule, 0);
}

/** Those of the schema's keys that are on, and the rest of the rule, if it has any such key. */
function split<Schema extends typeof sight | typeof care>(
  schema: Schema,
  data: unknown,
): [v.InferOutput<Schema>, unknown] | undefined {
  const entries = v.is(schema, data) ? Object.entries(data) : [];
  const rest = entries.filter(([key]) => !Object.hasOwn(schema.entries, key));
  const on = entries.filter(([key, value]) => value && Object.hasOwn(schema.entries, key));
  return rest.length < entries.length ? [Object.fromEntries(on), Object.fromEntries(rest)] : undefined;
}

function readSimpleRule({ fragility, ...rule }: v.InferOutput<typeof simpleRule>, bias: RuleReaders): Predicate {
  const builder = simpleBuilders(bias).find(({ name }) => name === rule.builder);
  if (!builder) {
    throw new MissingBuilderError(
      `The rule needs the builder "${rule.builder}", which is not in the bias. Install ${rule.package ?? "its package"} and add it.`,
    );
  }
  const version = rule.version ?? builder.version;
  if (version > builder.version) {
    throw new WrapsmithError(
      `The rule comes from a newer format (${version}) than "${builder.name}" reads (${builder.version}). Upgrade ${builder.package}.`,
    );
  }
  try {
    return withFragility(builder.read({ ...rule, package: builder.package, version } as SimpleRule), fragility);
  } catch (cause) {
    if (cause instanceof WrapsmithError) throw cause;
    const reason =
      cause instanceof v.ValiError ? `${v.getDotPath(cause.issues[0]) ?? ""}: ${cause.message}` : String(cause);
    throw new WrapsmithError(`The "${builder.name}" rule is damaged (${reason}).`, { cause });
  }
}

/** The names of the builders that made a rule, each once. */
export function buildersOf(rule: Rule): string[] {
  if ("builder" in rule) return [rule.builder];
  const parts = Object.values(rule)
    .flat()
    .filter((part) => typeof part === "object") as Rule[];
  return [...new Set(parts.flatMap(buildersOf))];
}
