import type { Span } from "../span/span.ts";
import type { BuilderIdentity, Predicate, SimpleRule } from "./predicate.ts";

/** A positive example: `value` is extracted from `scope`. The papers call them s1 and s2. */
export interface Example {
  /** The page, or the record that the field belongs to. */
  readonly scope: Span;
  /**
   * A value's text with no markup around it, an inset, or a whole element such as a record. It may lie outside the
   * scope. Its holes are what the label leaves out.
   */
  readonly value: Span;
}

/** What a builder may know besides the positive examples. */
export interface Context {
  /** Whether the rule is for a list. If not, only the first span that it extracts counts. */
  readonly many: boolean;
  /** Whether the field asks for long text, so that a value may have several blocks where the labelled ones have one. */
  readonly long?: boolean | undefined;
  /** Every labelled scope, including those where the field is absent. */
  readonly labelled: readonly Span[];
  /** A sample of the scopes that have no labels. */
  readonly unlabelled: readonly Span[];
  /** Whether the labels rule out extracting `span` from `scope`: the implicit and explicit negatives. */
  rejects(scope: Span, span: Span): boolean;
}

/** What the master algorithm asks of an entry in the bias. */
export interface Learner {
  readonly name: string;
  /** The least general predicate that covers all the examples, if the language has one. */
  lgg(examples: readonly Example[], context: Context): Predicate | undefined;
  /** Narrower forms of one of its own predicates, each covering some of the examples but not all. */
  refine?(predicate: Predicate, examples: readonly Example[], context: Context): readonly Predicate[];
  /** More general predicates than the LGG that also cover all the examples. A few dozen are plenty. */
  generalize?(examples: readonly Example[], context: Context): readonly Predicate[];
}

/** The half of a builder that a saved wrapper needs. */
export interface RuleReader extends BuilderIdentity {
  /** Makes a predicate from its data form, and throws if that is damaged. */
  read(rule: SimpleRule): Predicate;
}

/** A small learner for one language of predicates. */
export interface SimpleBuilder extends Learner, RuleReader {
  /** The insets in `scope` that only this builder can decode and that may hold `text`, in page order. With "", all of them. */
  locate?(text: string, scope: Span): readonly Span[];
  /** The script, attribute or text that one of its insets was decoded from. Labels are not looked for there again. */
  encodingOf?(decoded: Span): Span | undefined;
  /** Proposes a list's records, one for each group of field values, where they are not parts of the markup. */
  records?(groups: readonly (readonly Span[])[], scope: Span): readonly Span[] | undefined;
}

/** A builder made of others by `and` or `compose`. */
export interface CombinedBuilder extends Learner {
  readonly parts: readonly Builder[];
  refine(predicate: Predicate, examples: readonly Example[], context: Context): readonly Predicate[];
}

export type Builder = SimpleBuilder | CombinedBuilder;

/** Builders in order of preference. */
export type Bias = readonly Builder[];

/** What rules are read with: a bias, or only the halves that read. */
export type RuleReaders = readonly (RuleReader | Builder)[];

/** The simple builders that `bias` is made of, each once, in order of first use. */
export function simpleBuilders(bias: Bias): SimpleBuilder[];
export function simpleBuilders(bias: RuleReaders): RuleReader[];
export function simpleBuilders(bias: RuleReaders): RuleReader[] {
  return [...new Set(bias.flatMap((builder) => ("parts" in builder ? simpleBuilders(builder.parts) : builder)))];
}

/** The entries made only of the named builders, sorted by where the first builder of each is named. */
export function selectBias(bias: Bias, names: readonly string[]): Builder[] {
  const places = (entry: Builder): number[] => simpleBuilders([entry]).map(({ name }) => names.indexOf(name));
  return bias.filter((entry) => !places(entry).includes(-1)).sort((a, b) => (places(a)[0] ?? 0) - (places(b)[0] ?? 0));
}

/** A builder's generalisations and its LGG. */
export function proposals(builder: Learner, examples: readonly Example[], context: Context): Predicate[] {
  const lgg = builder.lgg(examples, context);
  return [...(builder.generalize?.(examples, context) ?? []), ...(lgg ? [lgg] : [])];
}

export function refinements(
  builder: Learner,
  predicate: Predicate,
  examples: readonly Example[],
  context: Context,
): readonly Predicate[] {
  return builder.refine?.(predicate, examples, context) ?? [];
}

/** The examples that a predicate covers. It is executed once on each scope, however many examples share that. */
export function coveredBy(predicate: Predicate, examples: readonly Example[]): Example[] {
  const places = new Map<Span, Set<string>>();
  return examples.filter(({ scope, value }) => {
    const found = places.get(scope) ?? new Set(predicate.execute(scope).map((span) => span.trimmed.filled.key));
    places.set(scope, found);
    return found.has(value.trimmed.filled.key);
  });
}

export function coversAll(predicate: Predicate, examples: readonly Example[]): boolean {
  return coveredBy(predicate, examples).length === examples.length;
}

/** Whether `narrower` covers some of the examples but not all, and only such as `wider` covers. */
export function refines(narrower: Predicate, wider: Predicate, examples: readonly Example[]): boolean {
  const covered = coveredBy(narrower, examples);
  return covered.length > 0 && covered.length < examples.length && coversAll(wider, covered);
}

/** `lgg` and `generalize` are called in turn with the same arguments, so one search can answer both. */
export function searchingOnce<T>(search: (examples: readonly Example[], context: Context) => T): typeof search {
  const searches = new WeakMap<readonly Example[], { context: Context; found: T }>();
  return (examples, context) => {
    const known = searches.get(examples);
    const found = known?.context === context ? known.found : search(examples, context);
    searches.set(examples, { context, found });
    return found;
  };
}
