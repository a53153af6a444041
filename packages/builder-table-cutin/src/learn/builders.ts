import { type Context, type Example, type Predicate, type SimpleBuilder, searchingOnce } from "@wrapsmith/core/builder";
import { tableCutinReader, tablePredicate } from "../rule/predicate.ts";
import { type Candidates, cutInCandidates, gridCandidates } from "./candidates.ts";
import { refine } from "./refine.ts";

const MAX_GENERALISATIONS = 24;

/** The tag path with coordinates: a table's rows by its headings, and cells by their headings or column. */
export function grid(): SimpleBuilder {
  return tableBuilder(gridCandidates);
}

/** What lies below a cut-in with given words, and the cut-in above a record. */
export function cutin(): SimpleBuilder {
  return tableBuilder(cutInCandidates);
}

function tableBuilder(find: Candidates): SimpleBuilder {
  const candidates = searchingOnce(find);
  return {
    ...tableCutinReader(),
    lgg(examples: readonly Example[], context: Context): Predicate | undefined {
      const [narrowest] = candidates(examples, context);
      return narrowest && tablePredicate(narrowest.rule, narrowest.fragility);
    },
    generalize: (examples, context) =>
      candidates(examples, context)
        .slice(1)
        .sort((a, b) => a.fragility - b.fragility)
        .slice(0, MAX_GENERALISATIONS)
        .map(({ rule, fragility }) => tablePredicate(rule, fragility)),
    refine,
  };
}
