import { type Builder, type Context, type Example, parsePage, type Span, simpleBuilders } from "@wrapsmith/core";

/** One field, labelled on some pages. */
export interface Lesson {
  readonly pages: readonly LabelledPage[];
  readonly unlabelled?: readonly string[];
  /** Whether the field is a list. By default, whether some scope has several values. */
  readonly many?: boolean;
  /** A tag name: these elements are the scopes, and not the pages. */
  readonly records?: string;
  /** A tag name: each example is the element of this name around the value, as for a list of records. */
  readonly elements?: string;
}

export interface LabelledPage {
  readonly page: string;
  /** The values in page order. With `records`, one entry for each record: its value, or a list of its values. */
  readonly values: readonly (string | readonly string[])[];
}

/** What a builder is handed for a lesson. */
export interface Staged {
  readonly lesson: Lesson;
  readonly examples: readonly Example[];
  readonly context: Context;
}

/** Parses the pages afresh and finds the values. Gives the first value that it cannot find, if there is one. */
export function stage(lesson: Lesson, builder: Builder): Staged | { missing: string } {
  const labels = new Map<Span, Span[]>();
  for (const { page, values } of lesson.pages) {
    const scopes = scopesOf(page, lesson);
    const entries = lesson.records ? values.map((entry) => [entry].flat()) : [values.flat()];
    const [surplus] = entries.slice(scopes.length).flat();
    if (surplus !== undefined) return { missing: surplus };
    for (const [index, scope] of scopes.slice(0, entries.length).entries()) {
      const found: Span[] = [];
      for (const text of entries[index] ?? []) {
        const value =
          occurrences(text, scope, builder).find((span) => found.at(-1)?.precedes(span) ?? true) ??
          occurrences(text, scope.page.root, builder).findLast((span) => span.precedes(scope));
        const example = value && lesson.elements ? elementAround(value, lesson.elements) : value;
        if (!example) return { missing: text };
        found.push(example);
      }
      labels.set(scope, found);
    }
  }
  return {
    lesson,
    examples: [...labels].flatMap(([scope, values]) => values.map((value) => ({ scope, value }))),
    context: {
      many: lesson.many ?? [...labels.values()].some((values) => values.length > 1),
      labelled: [...labels.keys()],
      unlabelled: (lesson.unlabelled ?? []).flatMap((page) => scopesOf(page, lesson)),
      rejects: (scope, span) => labels.get(scope)?.every((value) => !value.coincides(span)) ?? false,
    },
  };
}

export function scopesOf(source: string, { records }: Lesson): Span[] {
  const page = parsePage(source);
  return records ? page.named(records).map((node) => page.span(node)) : [page.root];
}

/** In what only the builder can decode, then in the shown text, then in attributes. */
function occurrences(text: string, scope: Span, builder: Builder): Span[] {
  const { page } = scope;
  const places = [...simpleBuilders([builder]).flatMap((part) => part.locate?.(text, scope) ?? []), scope];
  for (let node = scope.first; node <= scope.last; node++) {
    for (const name of page.attributes(node).keys()) places.push(page.attributeSpan(node, name) ?? scope);
  }
  return [...new Set(places)].flatMap((place) => {
    const found: Span[] = [];
    for (let at = place.text.indexOf(text); text && at >= 0; at = place.text.indexOf(text, at + text.length)) {
      const span = place.slice(at, at + text.length);
      if (span) found.push(span);
    }
    return found;
  });
}

function elementAround({ page, holder }: Span, name: string): Span | undefined {
  let node = holder;
  while (node > 0 && page.name(node) !== name) node = page.parent(node);
  return node > 0 ? page.span(node) : undefined;
}
