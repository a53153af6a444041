import { partitionPoint } from "@wrapsmith/html";
import { mean, minBy, sampleEvenly } from "../collections.ts";
import type { Labelling, RecordLabelling } from "../labels/labelling.ts";
import { type Locator, type Occurrence, occurrencesIn } from "../labels/locate.ts";
import { compareSpans, type Span } from "../span/span.ts";
import { align, type Picked } from "./align.ts";

/** A list's labelled records in one scope. */
export interface RecordGroup {
  readonly scope: Span;
  readonly records: readonly RecordLabelling[];
}

/** A labelled record, with one occurrence chosen for each value that lies in it. */
export interface PlacedRecord {
  readonly scope: Span;
  /** The value that it was placed by. */
  readonly anchor: Span;
  /** The anchors of the labelled records before and after it. */
  readonly neighbours: readonly [Span | undefined, Span | undefined];
  /** By field, in page order. */
  readonly leaves: readonly { readonly key: string; readonly span: Span }[];
}

export interface Placement {
  /** For each group, its records. */
  readonly groups: readonly (readonly PlacedRecord[])[];
  readonly cost: number;
}

type Leaves = Map<string, readonly Occurrence[]>;

const LIMITS = { anchors: 2, placements: 6, nestedItems: 3, nearby: 12 };
/** With equal values, either side of the anchors may fit. But a value before the first record's anchor must be its own. */
const BEFORE_FIRST_RECORD = 0.4;
const COST = { outsideField: 0.5, occurrences: 1 };

/** The likeliest ways to pick occurrences that make compact, parallel records. */
export function placeRecords(groups: readonly RecordGroup[], locator: Locator): Placement[] {
  const leaves = groups.map(({ scope, records }) => records.map((record) => leavesOf(record, scope, locator)));
  const placements = new Map<string, Placement>();
  for (const anchorOf of anchorPickers(leaves.flat())) {
    for (const { chosen, cost } of alignAnchors(leaves, anchorOf)) {
      const anchored = groups.map(({ scope }, group) =>
        (chosen[group] ?? []).map(({ span }, index, all) => ({
          scope,
          anchor: span,
          neighbours: [all[index - 1]?.span, all[index + 1]?.span] as const,
          options: leaves[group]?.[index] as Leaves,
          leaves: [] as { key: string; span: Span }[],
        })),
      );
      const fieldCost = chooseLeaves(anchored.flat());
      const key = anchored
        .flat()
        .flatMap((record) => record.leaves.map(({ span }) => span.first))
        .join();
      if (!placements.has(key)) placements.set(key, { groups: anchored, cost: cost / 2 + fieldCost });
    }
  }
  const sorted = [...placements.values()].sort((a, b) => a.cost - b.cost).slice(0, LIMITS.placements);
  return sorted.map(({ groups, cost }) => ({ groups, cost: cost - (sorted[0] as Placement).cost }));
}

/**
 * Anchors are aligned by their own looks, and "acme/saw" may look the same in the record of "acme/saw-2". So where the
 * best alignment parts an anchor from a value of its record that occurs only once, they are also aligned beside those.
 */
function alignAnchors(
  groups: readonly (readonly Leaves[])[],
  anchorOf: (leaves: Leaves) => readonly Occurrence[],
): Picked[] {
  const free = align(groups.map((records) => records.map(anchorOf)));
  const beside = groups.map((records) =>
    records.map((leaves) => {
      const [anchors, [certain] = []] = [anchorOf(leaves), [...leaves.values()].find(({ length }) => length === 1)];
      if (!certain) return anchors;
      const levels = anchors.map(({ span }) => levelsUp(certain.span, span));
      const fewest = minBy(levels, (own) => own);
      return anchors.filter((_, at) => levels[at] === fewest);
    }),
  );
  const isParted = free[0]?.chosen.some((own, group) =>
    own.some((anchor, at) => !beside[group]?.[at]?.includes(anchor)),
  );
  return isParted ? [...free, ...align(beside)] : free;
}

/** A record's values that are in the scope, by field. Of a nested list, the first few items and the last. */
function leavesOf(record: RecordLabelling, scope: Span, locator: Locator): Leaves {
  const leaves: Leaves = new Map();
  const visit = (labelling: Labelling, key: string): void => {
    if (labelling.kind === "text") {
      const onPage = locator.find(labelling, scope.page);
      const occurrences = scope.isPage ? onPage : occurrencesIn(onPage, scope);
      if (occurrences.length > 0) leaves.set(key, occurrences);
    } else if (labelling.kind === "record") {
      // Brackets in a key stand for an item of a list, so those of a name are escaped.
      for (const [name, inner] of labelling.fields) visit(inner, `${key}.${name.replace(/[%.[]/g, escaped)}`);
    } else if (labelling.kind === "list") {
      labelling.items.forEach((item, index, all) => {
        if (index < LIMITS.nestedItems || index === all.length - 1)
          visit(item, `${key}[${Math.min(index, LIMITS.nestedItems)}]`);
      });
    }
  };
  visit(record, "");
  return leaves;
}

const escaped = (sign: string): string => `%${sign.charCodeAt(0).toString(16)}`;

/** Ways to pick the value that a record is first placed by: fields that every record has, and that seldom recur. */
function anchorPickers(records: readonly Leaves[]): ((leaves: Leaves) => readonly Occurrence[])[] {
  const sample = sampleEvenly(records, 20);
  const vagueness = (key: string): number => {
    const lists = sample.map((leaves) => leaves.get(key) as readonly Occurrence[]);
    const repeats = 1 - new Set(lists.map((list) => list[0]?.span)).size / lists.length;
    return (
      4 * repeats + mean(lists.map((list) => Math.log(list.length) + (minBy(list, ({ cost }) => cost)?.cost ?? 0)))
    );
  };
  const shared = [...(records[0]?.keys() ?? [])].filter((key) => records.every((leaves) => leaves.has(key)));
  const pickers = shared
    .map((key) => ({ key, vagueness: vagueness(key) }))
    .sort((a, b) => a.vagueness - b.vagueness)
    .slice(0, LIMITS.anchors)
    .map(
      ({ key }) =>
        (leaves: Leaves) =>
          leaves.get(key) ?? [],
    );
  return pickers.length > 0 ? pickers : [(leaves) => minBy(leaves.values(), (list) => list.length) ?? []];
}

interface Draft extends PlacedRecord {
  readonly options: Leaves;
  readonly leaves: { key: string; span: Span }[];
}

/** Gives each record the occurrences near its anchor, each field on the same side in all. Returns the cost in that. */
function chooseLeaves(records: readonly Draft[]): number {
  const keys = [...new Set(records.flatMap(({ options }) => [...options.keys()]))];
  const costs = keys.map((key) => {
    const having = records.filter(({ options }) => options.has(key));
    const nearby = having.map((record) => nearbyOccurrences(record, record.options.get(key) as readonly Occurrence[]));
    const pick = (
      allows: (record: Draft, span: Span) => boolean,
    ): { picks: Occurrence[]; cost: number } | undefined => {
      const picks = having.map((record, index) =>
        minBy(nearby[index]?.filter(({ span }) => allows(record, span)) ?? [], (occurrence) =>
          remoteness(record.anchor, occurrence),
        ),
      );
      if (!picks.every((own) => own !== undefined)) return undefined;
      return { picks, cost: mean(picks.map((own, index) => remoteness((having[index] as Draft).anchor, own))) };
    };
    const sides = (): ReturnType<typeof pick>[] =>
      [1, -1].map((side) => pick(({ anchor }, span) => side * compareSpans(span, anchor) >= 0));
    const best =
      pick(isInOwnBranch) ??
      minBy(
        sides(),
        (side) =>
          (side?.cost ?? Infinity) -
          (side?.picks[0] && compareSpans(side.picks[0].span, (having[0] as Draft).anchor) < 0
            ? BEFORE_FIRST_RECORD
            : 0),
      );
    best?.picks.forEach(({ span }, index) => {
      having[index]?.leaves.push({ key, span });
    });
    if (!best) return COST.outsideField;
    const strays = best.picks.map(({ span }, index) =>
      Number(
        span.inset?.kind !== having[index]?.anchor.inset?.kind &&
          span.inset?.kind !== "attribute" &&
          having[index]?.anchor.inset?.kind !== "attribute",
      ),
    );
    return COST.occurrences * mean(best.picks.map(({ cost }) => cost)) + mean(strays);
  });
  for (const { leaves } of records) leaves.sort((a, b) => compareSpans(a.span, b.span));
  return mean(costs) * Math.min(2, costs.length);
}

/** The occurrences closest to the anchor that do not lie beyond a neighbour's. */
function nearbyOccurrences(
  { anchor, neighbours: [before, after] }: Draft,
  occurrences: readonly Occurrence[],
): Occurrence[] {
  const at = partitionPoint(occurrences, ({ span }) => compareSpans(span, anchor) < 0);
  return occurrences
    .slice(Math.max(0, at - LIMITS.nearby), at + LIMITS.nearby)
    .filter(({ span }) => (!before || compareSpans(before, span) < 0) && (!after || compareSpans(span, after) < 0));
}

/** Whether a span is nearer in the tree to its record's anchor than either neighbour is. */
function isInOwnBranch({ anchor, neighbours }: Draft, span: Span): boolean {
  return neighbours.every((neighbour) => !neighbour || levelsUp(anchor, span) < levelsUp(anchor, neighbour));
}

/** How far up from the anchor the branch with both spans starts. */
function levelsUp(anchor: Span, span: Span): number {
  const { page, inset } = anchor;
  let levels = inset?.path.length ?? 0;
  if (inset && span.inset?.source === inset.source && span.first === anchor.first) {
    const fork = inset.path.findIndex((step, depth) => step !== span.inset?.path[depth]);
    return fork < 0 ? 0 : levels - fork;
  }
  for (let node = anchor.first; node > 0 && !page.holds(node, span.first); node = page.parent(node)) levels++;
  return levels;
}

function remoteness(anchor: Span, { span, cost }: Occurrence): number {
  const distance =
    Math.abs(span.first - anchor.first) + (span.first === anchor.first ? Math.abs(span.start - anchor.start) / 50 : 0);
  return levelsUp(anchor, span) / 2 + 2 * cost + Math.log2(1 + distance) / 8;
}
