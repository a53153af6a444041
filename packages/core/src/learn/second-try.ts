// Other ways to take the labels of a field that could not be learned.
import { minBy } from "../collections.ts";
import type { Labelling } from "../labels/labelling.ts";
import { KEY } from "../run/map.ts";
import { withCommentsOpened } from "../span/page.ts";
import type { Span } from "../span/span.ts";
import { itemsOfOtherLists } from "./inner-lists.ts";
import type { Lesson, Setting } from "./lesson.ts";

/** The lesson of a marker or a list, with only its own labels to say what it does not have. */
export function withoutPresumptions(lesson: Lesson, { typing, locator }: Setting): Lesson | undefined {
  const hasOthers = lesson.labelled.some((own) => itemsOfOtherLists(own, locator).length > 0);
  return hasOthers || typing.get(lesson.schema.key)?.locate ? { ...lesson, presumesNothing: true } : undefined;
}

/** The lesson on its pages with their comments opened, if a label stands in one. */
export function inComments(lesson: Lesson, { locator }: Setting): Lesson | undefined {
  const isInComment = (own: Labelling, scope: Span): boolean =>
    own.kind === "text"
      ? locator.find(own, withCommentsOpened(scope).page).length > locator.find(own, scope.page).length
      : partsOf(own).some((part) => isInComment(part, scope));
  const isFieldOfPage = lesson.name !== "" && lesson.path === lesson.name && lesson.labelled[0]?.scope.isPage;
  if (!isFieldOfPage || !lesson.labelled.some(({ labelling, scope }) => isInComment(labelling, scope)))
    return undefined;
  return {
    ...lesson,
    labelled: lesson.labelled.map((own) => ({ ...own, scope: withCommentsOpened(own.scope) })),
    unlabelled: lesson.unlabelled.map(withCommentsOpened),
    spare: lesson.spare.map(withCommentsOpened),
  };
}

const partsOf = (own: Labelling): readonly Labelling[] =>
  own.kind === "list" ? own.items : own.kind === "record" ? [...own.fields.values()] : [];

/** The lesson of a map, with its entries in the order of the page and any others between them. */
export function inPageOrder(lesson: Lesson, { locator }: Setting): Lesson | undefined {
  if (!lesson.schema.many || !lesson.schema.fields.has(KEY)) return undefined;
  const labelled = lesson.labelled.map((own) => {
    const { labelling, scope } = own;
    if (labelling.kind !== "list") return own;
    const placeOf = (entry: Labelling): number => {
      const found = partsOf(entry).map((label) => (label.kind === "text" ? locator.find(label, scope.page) : []));
      return minBy(minBy(found, ({ length }) => length || Infinity) ?? [], ({ cost }) => cost)?.span.first ?? 0;
    };
    const items = labelling.items.toSorted((a, b) => placeOf(a) - placeOf(b));
    return {
      ...own,
      labelling: { ...labelling, items, gaps: labelling.gaps.map(() => labelling.gaps.includes(true)) },
    };
  });
  return { ...lesson, labelled };
}
