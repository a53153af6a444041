// Whichever edit takes a label out of the file, the user is told. So this goes by the file, and not by the edit.

import { quote } from "@wrapsmith/core/builder";
import { groupBy, type Label, type Labelling, readLabelling } from "@wrapsmith/core/tools";
import type { ExamplesFile } from "@wrapsmith/node";

const SHOWN_LENGTH = 40;

/** A sentence about the labels that `before` has and `after` lacks, if there are any. Renaming a field removes none. */
export function describeRemoved(before: ExamplesFile, after: ExamplesFile): string | undefined {
  const [old, next] = [statementsIn(before), statementsIn(after)];
  const inField = ({ field, identity }: Statement): string => `${identity} ${field}`;
  const removed = without(without(old, next, inField), without(next, old, inField), ({ identity }) => identity);
  const [first] = removed;
  if (!first || removed.length === 1) return first && `Removed ${first.words} from ${first.field}.`;
  const [fields, pages] = [new Set(removed.map(({ field }) => field)), new Set(removed.map(({ page }) => page))];
  const where = pages.size > 1 ? `, on ${pages.size} pages` : "";
  return `Removed ${removed.length} labels from ${fields.size > 1 ? `${fields.size} fields` : first.field}${where}.`;
}

interface Statement {
  readonly page: string;
  readonly field: string;
  readonly words: string;
  readonly identity: string;
}

/** Each of `others` cancels one statement with its key. */
function without(
  all: readonly Statement[],
  others: readonly Statement[],
  keyOf: (own: Statement) => string,
): Statement[] {
  const left = groupBy(others, keyOf);
  return all.filter((own) => !left.get(keyOf(own))?.pop());
}

function statementsIn({ examples }: ExamplesFile): Statement[] {
  return examples.flatMap(({ page, data }) => {
    const visit = (labelling: Labelling, path: readonly string[]): Statement[] => {
      const say = (kind: string, label?: Label): Statement => ({
        page,
        field: path.join("."),
        words: label ? `the ${kind} ${quote(label.text, SHOWN_LENGTH)}` : `the label "${kind}"`,
        identity: JSON.stringify([page, kind, label?.text, label?.nth]),
      });
      if (labelling.kind === "text") return [say("label", labelling)];
      if (labelling.kind === "absent") return [say("absent")];
      if (labelling.kind === "record")
        return [...labelling.fields].flatMap(([name, inner]) => visit(inner, [...path, name]));
      const rejections = labelling.rejected.map((label) => say("rejection of", label));
      if (labelling.kind === "rejected") return rejections;
      if (labelling.items.length === 0 && !labelling.gaps[0]) return [say("absent"), ...rejections];
      return [...labelling.items.flatMap((item) => visit(item, path)), ...rejections];
    };
    return visit(readLabelling(data, page), []);
  });
}
