import type { JsonLeaf } from "@wrapsmith/discover";
import { type Counter, isSize, type Turn, takesCursor } from "./paging.ts";
import { like } from "./request.ts";
import type { Series } from "./series.ts";

/** The values for the starting request's slots, by their keys. Undefined leaves one out. */
export type Start = ReadonlyMap<string, JsonLeaf | undefined>;

/**
 * Where the list may begin, the earliest first. The first call need not be for the first page: the server may have written
 * that into the HTML, or the log may have been opened late. `isFirst` is what the page says of that, if anything.
 */
export function startsOf({ calls: [call], paging }: Series, isFirst: boolean | undefined): Start[] {
  const { turns = [] } = paging ?? {};
  const counters = turns.filter((turn): turn is Counter => turn.kind !== "cursor");
  const behind = ({ kind, slot, first, step }: Counter, firstPage: number): number =>
    isSize(slot) ? 0 : kind === "page" ? Math.max(first - firstPage, 0) : Math.floor(first / step);
  const startAt = (firstPage: number, keepsCursor: boolean): Start => {
    const pages = Math.min(...counters.map((counter) => behind(counter, firstPage)));
    const valueFor = (turn: Turn): JsonLeaf | undefined => {
      if (turn.kind !== "cursor") return like(turn.slot, `${turn.first - pages * turn.step}`);
      const own = call.slots.get(turn.slot.key)?.value;
      return keepsCursor || /^(?:null|\*|0|-1|)$/.test(`${own}`) ? own : turn.slot.place === "query" ? undefined : null;
    };
    // A link has its cursor inside it, where only the name tells.
    const linked =
      paging?.link && !keepsCursor
        ? [...call.slots.values()].filter((slot) => slot.place === "query" && takesCursor(slot))
        : [];
    return new Map([
      ...turns.map((turn) => [turn.slot.key, valueFor(turn)] as const),
      ...linked.map(({ key }) => [key, undefined] as const),
    ]);
  };
  const mayCountFromZero = isFirst === false || counters.some(({ kind, first }) => kind === "page" && first > 1);
  const starts = [
    ...(mayCountFromZero ? [startAt(0, false)] : []),
    startAt(1, false),
    ...(isFirst ? [startAt(1, true)] : []),
  ];
  return [...new Map(starts.map((start) => [JSON.stringify([...start]), start])).values()];
}
