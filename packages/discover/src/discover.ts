import { type Bias, type Conversion, type LabelledPage, type PageInput, WrapsmithError } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import { toPage, withBuiltIn } from "@wrapsmith/core/tools";
import { proposeJson } from "./json/propose.ts";
import type { JsonPath } from "./json/value.ts";
import type { ProposedField } from "./proposal.ts";
import { propose } from "./propose.ts";
import { proposeLike } from "./propose-like.ts";
import { schemaOf } from "./schema.ts";
import type { SchemaOutcome } from "./schema-account.ts";
import { type SchemaInput, statedSchemaOf } from "./stated-schema.ts";
import { Survey } from "./survey.ts";
import { TestLearner } from "./trial.ts";

export interface DiscoverOptions {
  /** Pages of one kind from one site. A list is looked for on the first. */
  readonly pages: readonly PageInput[];
  /** Its builders decode the data that pages hold as JSON. */
  readonly bias: Bias;
  /** Labelled pages of other sites, whose schema is wanted. */
  readonly like?: readonly LabelledPage[] | undefined;
  /** The fields that are wanted, in place of `like`. */
  readonly schema?: SchemaInput | undefined;
  /** On pages of JSON, the array that holds the records. By default it is the largest. */
  readonly listPath?: JsonPath | undefined;
  /** Conversions besides the built-in ones, which the keys of `like` or `schema` may name. */
  readonly conversions?: readonly Conversion[] | undefined;
}

export interface Discovered extends SchemaOutcome {
  /** What `learn` takes as its examples. Empty if the pages have no data to find. */
  readonly examples: readonly (LabelledPage<Record<string, unknown>> & { readonly index: number })[];
  /** The best first. */
  readonly fields: readonly ProposedField[];
  /** The main list, if there is one, and how many records it has on the first page. */
  readonly list: { readonly field: string; readonly count: number } | undefined;
}

const COMPARED_PAGES = 5;

/** Proposes labels for pages that have none. */
export function discover({ pages, bias, like = [], schema, listPath, conversions }: DiscoverOptions): Discovered {
  if (pages.length === 0) throw new WrapsmithError("There is no page to look at.");
  if (schema !== undefined && like.length > 0)
    throw new WrapsmithError("Give a schema or other sites' examples, not both.");
  const stated = schema === undefined ? undefined : statedSchemaOf(schema, withBuiltIn(conversions));
  // Neighbours in a folder are often about nearly the same thing.
  const indexes = sampleEvenly([...pages.keys()], COMPARED_PAGES);
  const parsed = indexes.map((index) => toPage(pages[index] as PageInput));
  // A page that is given twice would make everything on it look like the template.
  const distinct = parsed.filter((page, at) => parsed.findIndex(({ source }) => source === page.source) === at);
  const survey = new Survey(distinct, bias);
  const trial = new TestLearner(distinct, bias, conversions);
  const wanted = like.length > 0 ? schemaOf(like, bias) : stated?.schema;
  const { proposal, ...outcome } = wanted
    ? proposeLike(survey, wanted, trial)
    : { candidates: [], expect: {}, notices: [], ...(proposeJson(distinct, bias, listPath) ?? propose(survey, trial)) };
  const examples = distinct.flatMap((page, at) => {
    const data = proposal.labels.get(at);
    return data ? { page, data, index: indexes[parsed.indexOf(page)] as number } : [];
  });
  return {
    examples,
    fields: proposal.fields,
    list: proposal.list,
    ...outcome,
    notices: [...(stated?.notices ?? []), ...outcome.notices],
  };
}
