// In a `dl`, terms that follow each other share the definitions after the last of them (HTML, "The dl element").
import { endsInColon, type Page, Span } from "@wrapsmith/core/builder";

/** For each `dt`, the first and last node of its definitions. */
function definitionsByTerm(page: Page): Map<number, readonly [first: number, last: number]> {
  const found = new Map<number, [number, number]>();
  for (const definition of page.named("dd")) {
    const previous = page.previous(definition);
    const range: [number, number] = found.get(previous) ?? [definition, definition];
    range[1] = page.last(definition);
    found.set(definition, range);
    for (let term = previous; page.name(term) === "dt"; term = page.previous(term)) {
      // A caption with a colon and nothing after it lacks its value.
      if (term !== previous && endsInColon(page.span(term).text)) break;
      found.set(term, range);
    }
  }
  return found;
}

function findDefinitions({ page, first, inset }: Span): Span | undefined {
  const range = !inset && page.name(first) === "dt" ? page.cached(definitionsByTerm).get(first) : undefined;
  return range && new Span(page, ...range);
}

/** The definitions of the term that a record starts with. Each record has a span of its own. */
export const definitionsOf = (scope: Span): Span | undefined => scope.cached(findDefinitions);
