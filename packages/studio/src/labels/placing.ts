// A typed label says what a value is, and not where. Of its occurrences, the one in its own record is meant.

import type { Match, Span } from "@wrapsmith/core";
import { groupBy, type Label, type Labelling, minBy } from "@wrapsmith/core/tools";
import type { OpenPage } from "../pages/open-page.ts";

export type RecordLabelling = Extract<Labelling, { kind: "record" }>;

/** What is known of where a record is. */
export interface Whereabouts {
  /** What the wrapper finds in it. */
  readonly matches: readonly Match[];
  readonly extent?: Span | undefined;
  /** A node in or near it. */
  readonly near: number;
}

/** A label with more occurrences says nothing of its record, unless the wrapper extracts it. */
const TELLING_OCCURRENCES = 20;
const COST = { notExtracted: 1, outside: 1, taken: 3 };

/** Places one page's labels, in their order. */
export class Placer {
  readonly #open: OpenPage | undefined;
  readonly #taken = new Set<string>();

  constructor(open: OpenPage | undefined) {
    this.#open = open;
  }

  /** `match` is that of the label's field in its record. */
  place(label: Label, path: string, { extent, near }: Whereabouts, match: Match | undefined): Span | undefined {
    const extracted = new Set(match?.spans.map(({ trimmed }) => trimmed.key));
    const span = minBy(this.#spansOf(label, path), (own) => {
      const isExtracted = extracted.has(own.key);
      // Records may share a heading, but a list has each item once.
      const isTaken = this.#taken.has(`${path} ${own.key}`) && !(isExtracted && match?.field.kind === "text");
      const astray = isExtracted ? 0 : COST.notExtracted + COST.outside * Number(!extent?.contains(own));
      return astray + COST.taken * Number(isTaken) + Math.abs(own.first - near) / own.page.size;
    });
    if (span) this.#taken.add(`${path} ${span.key}`);
    return span;
  }

  /** For each of a list's labelled records, the predicted one that has most of its labels. Ties go by the list's order. */
  whereaboutsOf(records: readonly RecordLabelling[], outer: Whereabouts, match: Match | undefined): Whereabouts[] {
    const extents = match?.spans ?? [];
    const values = match?.records.flatMap((record, index) => keysIn(record, "").map((key) => ({ key, index }))) ?? [];
    const owners = groupBy(values, ({ key }) => key);
    const holdersOf = ([path, label]: [string, Label]): number[] => {
      const spans = this.#spansOf(label, path);
      const extracting = spans.flatMap(({ key }) => owners.get(`${path} ${key}`) ?? []).map(({ index }) => index);
      if (extracting.length > 0 || spans.length > TELLING_OCCURRENCES) return extracting;
      return spans.map((span) => extents.findIndex((extent) => extent.contains(span))).filter((index) => index >= 0);
    };
    let [previous, near] = [-1, outer.near];
    return records.map((record) => {
      const labels = labelsIn(record, "");
      const votes = new Map<number, number>();
      for (const holders of labels.map((own) => new Set(holdersOf(own))))
        for (const index of holders) votes.set(index, (votes.get(index) ?? 0) + 1 / holders.size);
      const most = Math.max(...votes.values());
      const best = [...votes.keys()].filter((index) => votes.get(index) === most).sort((a, b) => a - b);
      const chosen = best.find((index) => index > previous) ?? best.at(-1) ?? -1;
      previous = Math.max(previous, chosen);
      const occurrences = labels.map(([path, label]) => this.#spansOf(label, path)).filter(({ length }) => length > 0);
      const rarest = minBy(occurrences, ({ length }) => length) ?? [];
      const anchor = rarest.length === 1 ? rarest[0] : (extents[chosen] ?? rarest.find(({ first }) => first > near));
      near = anchor?.first ?? near;
      return { matches: match?.records[chosen] ?? [], extent: extents[chosen], near };
    });
  }

  #spansOf(label: Label, path: string): Span[] {
    return this.#open?.spansOf(label, path.split(".").at(-1)) ?? [];
  }
}

function keysIn(matches: readonly Match[], parent: string): string[] {
  return matches.flatMap(({ field, spans, records }) =>
    records.length > 0
      ? records.flatMap((record) => keysIn(record, `${parent}.${field.name}`))
      : spans.map(({ trimmed }) => `${parent}.${field.name} ${trimmed.key}`),
  );
}

function labelsIn(labelling: Labelling, path: string): [path: string, label: Label][] {
  if (labelling.kind === "text") return [[path, labelling]];
  if (labelling.kind === "list") return labelling.items.flatMap((item) => labelsIn(item, path));
  if (labelling.kind !== "record") return [];
  return [...labelling.fields].flatMap(([name, inner]) => labelsIn(inner, `${path}.${name}`));
}
