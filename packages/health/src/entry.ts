// The `data` of an example for a page in doubt. Once it is corrected and learned from, the page must not warn again.

import type { Match, Span, Warning } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import {
  AND_SO_ON,
  dataOfField,
  doubtAbout,
  findsOf,
  isMap,
  matchesOf,
  oddityOf,
  readColumns,
  type Verdict,
} from "@wrapsmith/core/tools";

/** Only a list that is labelled in full settles every doubt about it, but nobody checks more items than this. */
const WHOLE_LIST = 60;
const SHOWN = { first: 3, warned: 10 };

/** The fields of the page that have a column in `warned`. */
export function entryFor(columns: readonly Verdict[], warned: ReadonlyMap<Verdict, Warning>): Record<string, unknown> {
  const inDoubt = new Set([...warned.keys()].map(({ field }) => field));
  const [matches = []] = matchesOf(columns, 1);
  const places = [...warned].flatMap(([column, warning]) => placesOf(column, warning));
  const isInDoubt = (field: Match["field"]): boolean => inDoubt.has(field) || field.fields.some(isInDoubt);

  const recordOf = (own: readonly Match[], scope: Span, shown = own): Record<string, unknown> =>
    Object.fromEntries(
      shown.map((match) => [
        match.field.name,
        labelsOf(inDoubt.has(match.field) ? filled(match, scope, own) : match, scope),
      ]),
    );

  function labelsOf(match: Match, scope: Span): unknown {
    const { field, spans, records } = match;
    const conversion = field.conversion?.plugIn.long ? undefined : field.conversion;
    // A text that does not convert is shown as it stands, since `null` would say that the page has no value.
    if (field.kind === "text") return (conversion && dataOfField(match)) ?? (spans[0] ? label(spans[0].text) : null);
    if (field.kind === "record")
      return dataOfField(match) || isInDoubt(field) ? recordOf(records[0] ?? [], scope) : null;
    if (isMap(field)) return mapLabel(dataOfField(match) as Record<string, string>);
    const isWhole = spans.length <= WHOLE_LIST && isInDoubt(field);
    const hasPlace = (span: Span | undefined): boolean => places.some((place) => span?.contains(place));
    const items: unknown[] = [];
    spans.forEach((span, index) => {
      // With its neighbours there, an item that is deleted is ruled out, and not just left to the "...".
      const isShown = isWhole || index < SHOWN.first || [span, spans[index - 1], spans[index + 1]].some(hasPlace);
      if (isShown)
        items.push(
          field.kind === "list"
            ? (conversion?.valueAt(span) ?? label(span.text))
            : recordOf(records[index] ?? [], span),
        );
      else if (items.at(-1) !== AND_SO_ON) items.push(AND_SO_ON);
    });
    return items;
  }

  return recordOf(
    matches,
    columns[0]?.scopes[0] as Span,
    matches.filter(({ field }) => isInDoubt(field)),
  );
}

/** The values and records that a warning is about. */
function placesOf(column: Verdict, { records = [] }: Warning): Span[] {
  const { field, scopes, spans, counts, odd } = column;
  const kept = field.kind === "records" ? spans : scopes.filter((_, at) => counts(at));
  const named = sampleEvenly(records, SHOWN.warned).map((index) => kept[index]);
  return [doubtAbout(column)?.span, odd[0], ...named].filter((place) => place !== undefined);
}

/** Pasted as it is, an empty reading would teach that the field may be absent, and so rule out the rival that found it. */
function filled(match: Match, scope: Span, siblings: readonly Match[]): Match {
  const { field, spans } = match;
  const { conversion, profile } = field;
  // Another field's value, or one of another kind, is a neighbour that has moved up. The readings still show it.
  const fits = (span: Span | undefined): boolean =>
    span !== undefined &&
    !siblings.some((other) => other.field.kind === "text" && other.spans[0]?.coincides(span)) &&
    (conversion ? !("problem" in conversion.convert(span)) : !(profile?.values && oddityOf(span.text, profile.values)));
  const rival =
    spans.length === 0 &&
    field.alternatives?.find(({ rule, isBackup }) => !isBackup && fits(findsOf(field, rule, scope)[0]));
  if (!rival) return match;
  return matchesOf(readColumns([{ ...field, rule: rival.rule }], [scope]), 1)[0]?.[0] ?? match;
}

function label(text: string): unknown {
  return text === AND_SO_ON || text === "…" ? { $text: text } : text;
}

/** A map is shown whole, since any of its entries may be the one in doubt. */
function mapLabel(map: Record<string, string>): unknown {
  const entries = Object.entries(map).map(([key, text]) => [key, text.includes("\n") ? text.split("\n") : text]);
  return entries.length > 0 ? Object.fromEntries([...entries, [AND_SO_ON, AND_SO_ON]]) : [];
}
