// What can be measured of a column only among the others.
import { squeeze } from "@wrapsmith/core/builder";
import { type Features, groupBy, shareOf } from "@wrapsmith/core/tools";
import type { Column } from "./columns.ts";
import { commonest, overlapOf } from "./counting.ts";
import type { Described } from "./describe.ts";
import { wordsIn } from "./sameness.ts";
import { isAddress } from "./shapes.ts";
import { KNOWN, PLURAL } from "./vocabulary.ts";

const SAMPLED = 10;
const SHORT_LIST = 8;

interface Compared {
  readonly features: Features;
  /** The known properties of all the columns that have its values, once for each. */
  readonly echoed: readonly string[];
}

export function comparer(all: readonly Described[]): (column: Described) => Compared {
  const firstText = ({ values }: Column): string => squeeze(values[0]?.text ?? "");
  const echoes = groupBy(all, firstText);
  // Of several offers or sizes that a page declares, the first stands for all.
  const lists = all.filter(({ many, clues, values }) => many && (!values[0]?.inset || PLURAL.test(clues.property)));
  // A short list that is as long everywhere has a field at each place.
  const isFixed = ({ cells }: Column): boolean => {
    const usual = commonest(cells.map(({ length }) => length));
    return (
      cells.length > 2 && usual > 1 && usual <= SHORT_LIST && shareOf(cells, ({ length }) => length === usual) > 0.7
    );
  };
  const itemsOf = (columns: readonly Column[]): Set<string> =>
    new Set(columns.flatMap(({ values }) => values.map(({ trimmed }) => trimmed.key)));
  const [listed, placed] = [itemsOf(lists.filter((own) => !isFixed(own))), itemsOf(lists.filter(isFixed))];
  const offered = itemsOf(all.filter((own) => own.many && !lists.includes(own)));
  const longest = lists.reduce((most, column) => Math.max(most, bulkOf(column)), 1);
  const shownTexts = new Set(
    all.flatMap(({ values }) => values.flatMap(({ inset, text }) => (inset ? [] : squeeze(text)))),
  );
  const declaredLists = lists
    .filter(({ clues, values }) => values[0]?.inset && PLURAL.test(clues.property))
    .map(({ clues, cells }) => ({ property: clues.property, words: wordsIn(cells[0] ?? []) }));

  return (column) => {
    const { many, clues, values, texts, kind, cells } = column;
    const isShown = !values[0]?.inset;
    const same = echoes.get(firstText(column)) ?? [];
    const words = many && isShown && declaredLists.length > 0 ? wordsIn(cells[0] ?? []) : undefined;
    const reworded = words ? declaredLists.filter((own) => overlapOf(own.words, words) > 0.5) : [];
    const echoed = [...same.map((own) => own.clues), ...reworded].flatMap(({ property }) =>
      KNOWN.has(property) ? property : [],
    );
    const firsts = many
      ? []
      : values
          .slice(0, SAMPLED)
          .map((own) => (own.inset?.role === "href" ? own.page.span(own.first) : own).trimmed.key);
    const isHidden = clues.key !== "" && !isShown && !isAddress(kind) && kind !== "number";
    const features = {
      declaredOnly: isHidden ? shareOf(texts, (text) => !shownTexts.has(squeeze(text))) : 0,
      asDeclared: isShown && echoed.length > 0,
      echoes: Math.log(same.length),
      bulk: many ? bulkOf(column) / longest : 0,
      fixedList: many && isFixed(column),
      oneOfMany: shareOf(firsts, (key) => listed.has(key)),
      firstOfSeveral: !isShown && shareOf(firsts, (key) => offered.has(key)),
      oneOfFixed: shareOf(firsts, (key) => placed.has(key)),
    };
    return { features, echoed };
  };
}

const bulkOf = ({ values }: Column): number =>
  values.reduce((sum, { inset, text }) => sum + (inset ? 0 : text.length), 0);
