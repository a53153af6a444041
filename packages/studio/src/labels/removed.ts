// Whichever edit takes a label out of the file, the user is told. So this goes by the file, and not by the edit.

import { quote } from "@wrapsmith/core/builder";
import { type Label, type Labelling, readLabelling } from "@wrapsmith/core/tools";
import type { ExamplesFile } from "@wrapsmith/node";

const SHOWN_LENGTH = 40;

/** A sentence about the labels that `before` has and `after` lacks, if there are any. Renaming a field removes none. */
export function describeRemoved(before: ExamplesFile, after: ExamplesFile): string | undefined {
  const left = new Map<string, number>();
  for (const { identity } of statementsIn(after)) left.set(identity, (left.get(identity) ?? 0) + 1);
  const removed = statementsIn(before).filter(({ identity }) => {
    const count = left.get(identity) ?? 0;
    left.set(identity, count - 1);
    return count <= 0;
  });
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
