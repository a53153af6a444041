import { sampleEvenly } from "../collections.ts";
import { withBuiltIn } from "../conversions/built-in.ts";
import { WrapsmithError } from "../errors.ts";
import { Locator } from "../labels/locate.ts";
import type { Schema } from "../labels/schema.ts";
import { plainPath } from "../labels/typing.ts";
import type { Bias } from "../language/builder.ts";
import type { Conversion } from "../language/conversion.ts";
import type { Predicate, Rule } from "../language/predicate.ts";
import { readRule } from "../language/read-rule.ts";
import type { Ranking } from "../rank/ranking.ts";
import { weighEvidence } from "../rank/weigh-evidence.ts";
import type { Extracted } from "../run/data-type.ts";
import { keyMeantBy } from "../run/field.ts";
import { load } from "../run/load.ts";
import { profilePages } from "../run/page-profile.ts";
import { Wrapper } from "../run/wrapper.ts";
import type { PageInput } from "../span/input.ts";
import { checking } from "../span/pulse.ts";
import { learnField } from "./catalog.ts";
import { withConfidence } from "./confidence.ts";
import { type LabelledPage, resolveExamples, resolveUnlabelled } from "./examples.ts";
import type { FieldMessage, RankedPool, Setting } from "./lesson.ts";
import { type FieldReport, reportOn } from "./report.ts";
import { withSafeguards } from "./safeguards.ts";

/** The whole pool is tried on this many unlabelled pages, and only the best few rules on the rest. */
const PAGES_FOR_EVERY_RULE = 10;

const DEFAULT_TIME_LIMIT_SECONDS = 120;

export interface LearnOptions<Data = unknown, Own extends Conversion = Conversion> {
  readonly bias: Bias;
  readonly examples: readonly LabelledPage<Data>[];
  /** More pages of the same kind. They are evidence for choosing among the rules that fit the examples. */
  readonly unlabelled?: readonly PageInput[];
  /** Rules to use instead of learned ones, by the field's dotted name. */
  readonly rules?: Readonly<Record<string, Rule>>;
  /** What must hold of fields, by their dotted names. It guides the choice of rules, and is saved in the wrapper. */
  readonly expect?: Setting["expect"] | undefined;
  readonly ranking?: Ranking;
  /** Conversions besides the built-in number, boolean, date and url. */
  readonly conversions?: readonly Own[] | undefined;
  /** Return the failures, with a wrapper for the other fields, instead of throwing. */
  readonly partial?: boolean;
  /** Leave out backups, rivals and profiles. That is quicker, but the wrapper cannot tell that a site has changed. */
  readonly rulesOnly?: boolean;
  readonly timeLimitSeconds?: number;
}

export interface Learned<Data = unknown> {
  readonly wrapper: Wrapper<Data>;
  readonly fields: readonly FieldReport[];
  /** The fields that could not be learned, and why. Empty unless `partial` is set. */
  readonly failures: readonly FieldMessage[];
  readonly notices: readonly FieldMessage[];
}

/** Some fields could not be learned. */
export class LearnError extends WrapsmithError {
  override name = "LearnError";
  readonly failures: readonly FieldMessage[];

  constructor(failures: readonly FieldMessage[]) {
    super(failures.map(({ field, message }) => `Cannot learn field "${field}": ${message}`).join("\n"));
    this.failures = failures;
  }
}

/** Learns a wrapper from labelled pages. */
export function learn<Data, Own extends Conversion = never>(
  options: LearnOptions<Data, Own>,
): Learned<Extracted<Data, Own>> {
  const { timeLimitSeconds = DEFAULT_TIME_LIMIT_SECONDS } = options;
  const deadline = Date.now() + timeLimitSeconds * 1000;
  const checkTime = (): void => {
    if (Date.now() <= deadline) return;
    throw new WrapsmithError(
      `Learning took longer than the limit of ${timeLimitSeconds} s. Label fewer items or pages.`,
    );
  };
  const { pools, ...learned } = checking(checkTime, () => learnWithPools(options, checkTime));
  return learned;
}

/** With the pools that the rules were chosen from, which the weights are fitted on. They hold on to the pages. */
export function learnWithPools<Data, Own extends Conversion>(
  options: LearnOptions<Data, Own>,
  checkTime: () => void,
): Learned<Extracted<Data, Own>> & { readonly pools: readonly RankedPool[] } {
  const { bias, ranking = weighEvidence } = options;
  if (!Array.isArray(bias) || bias.length === 0)
    throw new WrapsmithError("The bias is empty. Give it at least one builder.");
  const locator = new Locator(bias);
  const {
    examples,
    schema,
    typing,
    notices: slips,
  } = resolveExamples(options.examples, withBuiltIn(options.conversions), locator);
  const setting: Setting = {
    bias,
    ranking,
    locator,
    typing,
    pinned: readPinned(options, schema),
    expect: options.expect ?? {},
    checkTime,
  };
  if (schema.fields.size === 0) throw new WrapsmithError("The examples name no field.");

  const labelled = examples.map(({ page, name, labelling }) => ({ scope: page.root, example: name, labelling }));
  const unlabelled = resolveUnlabelled(options.unlabelled ?? [], examples).map((page) => page.root);
  const sample = sampleEvenly(unlabelled, PAGES_FOR_EVERY_RULE);
  const { field, pools, failures, notices } = learnField(
    {
      name: "",
      path: "",
      schema,
      labelled,
      unlabelled: sample,
      spare: unlabelled.filter((page) => !sample.includes(page)),
    },
    setting,
  );
  if (failures.length > 0 && !options.partial) throw new LearnError(failures);
  const pages = [...new Set([...examples.map(({ page }) => page), ...unlabelled.map(({ page }) => page)])];
  const fields = withConfidence(field.fields, pools);
  const learned = options.rulesOnly
    ? new Wrapper(fields)
    : new Wrapper(withSafeguards(fields, pools, pages), profilePages(pages));
  // Reading it back lets go of the pages, and makes it the very wrapper that its file gives.
  const wrapper = load<Extracted<Data, Own>>(JSON.parse(JSON.stringify(learned)), bias, options.conversions);
  const explained = wrapper.explain();
  return {
    pools,
    wrapper,
    fields: pools.map((pool) => reportOn(pool, explained)),
    failures,
    notices: [...slips, ...notices],
  };
}

function readPinned({ rules = {}, bias, conversions }: LearnOptions, schema: Schema): Map<string, Predicate> {
  const keysIn = ({ fields }: Schema): string[] => [...fields.values()].flatMap((own) => [own.key, ...keysIn(own)]);
  return new Map(
    Object.entries(rules).map(([key, rule]) => {
      const path = plainPath(key, conversions);
      const meant = keyMeantBy(path, keysIn(schema));
      if (meant === undefined)
        throw new WrapsmithError(`A rule is pinned to "${path}", but no example has that field.`);
      try {
        return [meant, readRule(rule, bias)];
      } catch (cause) {
        throw cause instanceof WrapsmithError
          ? new WrapsmithError(`Pinned field "${path}": ${cause.message}`, { cause })
          : cause;
      }
    }),
  );
}
