import { minBy } from "../collections.ts";
import { type Bias, type Example, simpleBuilders } from "../language/builder.ts";
import { runs, stretches } from "../language/iteration.ts";
import type { Predicate } from "../language/predicate.ts";
import { placeLikeness } from "../span/markup-place.ts";
import { placeOf } from "../span/place.ts";
import type { Span } from "../span/span.ts";
import { isDecoded } from "../span/span.ts";
import type { PlacedRecord, Placement } from "./record-leaves.ts";

/** One guess at what the labelled records are: elements, runs of siblings, stretches of text, or a builder's own. */
export interface Framing {
  readonly groups: Placement["groups"];
  readonly examples: readonly Example[];
  readonly wrap?: (head: Predicate) => Predicate;
  readonly cost: number;
  readonly isLastResort?: boolean;
}

const LEVELS = { elements: 4, heads: 2 };
const COST = {
  perLevelOfLoneRecord: 0.4,
  runWithLead: 0,
  run: 0.2,
  line: 0.4,
  stretch: 0.5,
  optionalOpening: 0.6,
  firstFieldOutside: 1,
};

export function framingsOf({ groups, cost }: Placement, bias: Bias): Framing[] {
  const records = groups.flat();
  const proposed = simpleBuilders(bias).flatMap((builder) => {
    const spans = groups.flatMap((own) => {
      const values = own.map(({ leaves }) => leaves.map(({ span }) => span));
      return own[0] ? (builder.records?.(values, own[0].scope) ?? []) : [];
    });
    return spans.length === records.length ? [{ groups, examples: examplesOf(records, spans), cost }] : [];
  });
  const isAllDecoded = records.every(({ anchor }) => isDecoded(anchor));
  return proposed.length > 0 && isAllDecoded ? proposed : [...framingsInMarkup({ groups, cost }), ...proposed];
}

function framingsInMarkup({ groups, cost }: Placement): Framing[] {
  const records = groups.flat();
  const framing = (values: readonly Span[], ownCost: number, wrap?: Framing["wrap"]): Framing => ({
    groups,
    examples: examplesOf(records, values),
    wrap,
    cost: cost + ownCost,
  });

  // With a single record to go by, an element that holds it may as well hold the whole list.
  const isLone = groups.every((own) => own.length <= 1);
  const elements = parallelElements(records, wholeRecordElements).map((values, level) =>
    framing(values, isLone ? COST.perLevelOfLoneRecord * level : 0),
  );
  const framings = elements.filter((_, level) => level < LEVELS.elements - 1 || level === elements.length - 1);

  // Two layouts may have their records in different elements, such as rows and bullets.
  const ownRows = groups.flatMap((own) => (own.length > 0 ? [parallelElements(own, wholeRecordElements)] : []));
  const mixed = ownRows.flatMap((rows) => rows.at(isLone ? 0 : -1) ?? []);
  if (mixed.length === records.length && new Set(mixed.map(({ page, first }) => page.name(first))).size > 1)
    framings.push(framing(mixed, 0));

  const heads = parallelElements(records, headElements)
    .filter((row) => row.some(({ first }, index) => !holdsAll(first, records[index] as PlacedRecord)))
    .slice(-LEVELS.heads);
  const lines = records.map(lineOf);
  const firstValues = records.map(({ leaves, anchor }) => {
    const { span } = leaves[0] ?? { span: anchor };
    return span.inset?.kind === "attribute" && leaves.some((leaf) => leaf.span.first !== span.first)
      ? span.page.span(span.first)
      : span;
  });
  // Where elements fit, stretches serve only a bias that cannot describe elements.
  const stretch = framing(firstValues, COST.stretch, stretches);
  if (elements.length > 0 && (!isLone || records.every(isOneElement))) {
    return [...framings, { ...stretch, isLastResort: true }];
  }
  return [
    ...framings,
    ...heads.map((values) => framing(values, COST.run, runs)),
    ...runsWithLead({ groups, cost }),
    ...(lines.every((line) => line !== undefined) && lines.some((line) => line.wrappers.length === 0)
      ? [framing(lines, COST.line)]
      : []),
    ...withOptionalOpening({ groups, cost }),
    stretch,
    ...(elements.length === 0 ? withFirstFieldOutside({ groups, cost }) : []),
  ];
}

/** Whether all that is labelled of a record is one element's text or attribute. */
function isOneElement({ leaves: [leaf, second] }: PlacedRecord): boolean {
  return !second && leaf !== undefined && (leaf.span.inset?.kind === "attribute" || leaf.span.wrappers.length > 0);
}

/** The line of text that has all of a record's values and no other record's. */
function lineOf({ scope, leaves, neighbours }: PlacedRecord): Span | undefined {
  const [first, last] = [leaves[0], leaves.at(-1)].map((leaf) => leaf && scope.offsetsOf(leaf.span));
  if (!first || !last || leaves.some(({ span }) => span.inset)) return undefined;
  const end = scope.layout.indexOf("\n", first[0]);
  const line = scope.slice(scope.layout.lastIndexOf("\n", first[0]) + 1, end < 0 ? scope.layout.length : end);
  return line && (end < 0 || last[1] <= end) && !neighbours.some((other) => other && line.contains(other))
    ? line
    : undefined;
}

/** Where records open with a field that some lack, the runs start at the first field that all have. */
function withOptionalOpening({ groups, cost }: Placement): Framing[] {
  const all = groups.flat();
  const isShared = ({ key }: PlacedRecord["leaves"][0]): boolean =>
    all.every(({ leaves }) => leaves.some((leaf) => leaf.key === key));
  const shared = all[0]?.leaves.find(isShared)?.key;
  if (shared === undefined || all.every(({ leaves }) => leaves[0]?.key === shared)) return [];
  const rest = groups.map((own) =>
    own.map((record) => ({
      ...record,
      leaves: record.leaves.slice(record.leaves.findIndex(({ key }) => key === shared)),
    })),
  );
  return parallelElements(rest.flat(), headElements)
    .slice(-1)
    .map((heads) => ({
      groups: rest,
      examples: examplesOf(rest.flat(), heads),
      wrap: runs,
      cost: cost + COST.optionalOpening,
    }));
}

const runsAndLead = (head: Predicate): Predicate => runs(head, true);

/** Where headings divide a list into groups, the first group often has none. */
function runsWithLead({ groups, cost }: Placement): Framing[] {
  const isHeaded = ({ leaves }: PlacedRecord): boolean => leaves[0]?.key.includes("[") === false;
  const isGroup = ({ leaves }: PlacedRecord): boolean => leaves.some(({ key }) => key.includes("["));
  if (!groups.flat().some(isGroup) || !groups.every((own) => own.slice(1).every(isHeaded))) return [];
  const headed = groups.flat().filter(isHeaded);
  return parallelElements(headed, headElements)
    .slice(-1)
    .map((heads) => ({
      groups,
      examples: examplesOf(headed, heads),
      wrap: runsAndLead,
      cost: cost + COST.runWithLead,
    }));
}

function examplesOf(records: readonly PlacedRecord[], values: readonly Span[]): Example[] {
  return values.map((value, index) => ({ scope: (records[index] as PlacedRecord).scope, value }));
}

/** A heading above each labelled record may head several on other pages. */
function withFirstFieldOutside({ groups, cost }: Placement): Framing[] {
  const outside = groups.flat().find(({ leaves }) => leaves[0] && !leaves[0].key.includes("["))?.leaves[0]?.key;
  const rest = groups.map((own) =>
    own.map((record) => {
      const leaves = record.leaves.filter(({ key }) => key !== outside);
      return { ...record, leaves, anchor: leaves[0]?.span ?? record.anchor };
    }),
  );
  const records = rest.flat();
  if (outside === undefined || records.some(({ leaves }) => leaves.length === 0)) return [];
  // A heading and a list are a group. Cut smaller, each group would come out as several with one heading.
  const isLastResort = records.every(({ leaves }) => leaves.every(({ key }) => key.includes("[")));
  return parallelElements(records, wholeRecordElements)
    .slice(0, 2)
    .map((values) => ({
      groups: rest,
      examples: examplesOf(records, values),
      cost: cost + COST.firstFieldOutside,
      isLastResort,
    }));
}

/** The elements from `node` upwards that are in the record's scope and hold no other record. */
function ownAncestors(node: number, { scope, neighbours }: PlacedRecord): number[] {
  const { page } = scope;
  const chain: number[] = [];
  for (let element = page.isText(node) ? page.parent(node) : node; element > 0; element = page.parent(element)) {
    const holdsAnother = neighbours.some((other) => other && page.holds(element, other.first));
    if (holdsAnother || !scope.contains(page.span(element)) || page.name(element) === "body") break;
    chain.push(element);
  }
  return chain;
}

function holdsAll(element: number, { scope, leaves }: PlacedRecord): boolean {
  return leaves.every(({ span }) => scope.page.holds(element, span.first) && scope.page.holds(element, span.last));
}

function wholeRecordElements(record: PlacedRecord): number[] {
  return ownAncestors(record.anchor.first, record).filter((element) => holdsAll(element, record));
}

function headElements(record: PlacedRecord): number[] {
  const first = record.leaves[0]?.span ?? record.anchor;
  return ownAncestors(first.first, record).filter((element) => holdsAll(first.page.parent(element), record));
}

/** Each way, lowest first, to take one of every record's `options` so that all have the same tag. */
function parallelElements(records: readonly PlacedRecord[], options: (record: PlacedRecord) => number[]): Span[][] {
  const chains = records.map((record) =>
    options(record)
      .slice(0, 12)
      .map((element) => record.scope.page.span(element)),
  );
  const tagOf = ({ page, first }: Span): string => page.name(first);
  return (minBy(chains, (chain) => chain.length) ?? []).flatMap((model) => {
    const row = chains.map((chain) =>
      minBy(chain, (span) => (tagOf(span) === tagOf(model) ? -placeLikeness(placeOf(model), placeOf(span)) : Infinity)),
    );
    return row.every((span) => span !== undefined) ? [row] : [];
  });
}
