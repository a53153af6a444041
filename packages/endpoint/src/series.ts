// Chooses, among a page's calls, those that hold its list.
import { minBy, sum } from "@wrapsmith/core/tools";
import { type JsonPath, leavesOf, listsIn } from "@wrapsmith/discover";
import type { Call } from "./exchange.ts";
import { type Paging, pagingBetween, pagingSuggested, recordsOf } from "./paging.ts";
import type { Shown } from "./shown.ts";

/** Calls for successive pages of one list. */
export interface Series {
  readonly calls: readonly [Call, ...Call[]];
  readonly list: JsonPath;
  readonly paging: Paging | undefined;
}

const LISTS_PER_ANSWER = 3;
/** How many of the later calls with such a list are asked whether they are the next page. */
const LOOKAHEAD = 10;

/** The likeliest series, or undefined if the page's list is in none. */
export function chooseSeries(calls: readonly Call[], shown: Shown): Series | undefined {
  const ranked = seriesIn(calls).flatMap((series) => {
    const [first] = series.calls;
    const texts = textsOf(series);
    if (!shown.showsSome(texts)) return [];
    const [isPaged, holdsStart] = [series.calls.length > 1, shown.startsWith(texts)];
    // The server may have written the first page into the HTML.
    const isLater = series.paging?.turns.some((turn) => (turn.kind === "cursor" ? turn.slot.value : turn.first > 1));
    if (!(isPaged || holdsStart || isLater) && shown.hasOwnData) return [];
    const marks = [isPaged, holdsStart, series.paging !== undefined, shown.isOwnSite(first.url)];
    return {
      series,
      rank: marks.reduce((rank, mark) => 2 * rank + Number(mark), 0),
      size: sum(texts.map(({ length }) => length)),
    };
  });
  const best = Math.max(...ranked.map(({ rank }) => rank));
  return minBy(
    ranked.filter(({ rank }) => rank === best),
    ({ size }) => -size,
  )?.series;
}

/** The values of each record. */
export function textsOf({ calls, list }: Pick<Series, "calls" | "list">): string[][] {
  return calls
    .flatMap((call) => recordsOf(call, list) ?? [])
    .map((record) => [...leavesOf(record)].map(({ text }) => text));
}

function seriesIn(calls: readonly Call[]): Series[] {
  /** The lists that are a later page of a series. */
  const taken = new Map(calls.map((call) => [call, new Set<string>()]));
  return calls.flatMap((call) =>
    listsIn(call.answer)
      .slice(0, LISTS_PER_ANSWER)
      .flatMap(({ path: list, records }): Series | [] => {
        if (taken.get(call)?.has(`${list}`)) return [];
        const own: [Call, ...Call[]] = [call];
        let paging: Paging | undefined;
        for (let turn = nextOf(call, calls, list); turn; turn = nextOf(turn.next, calls, list)) {
          paging ??= turn.paging;
          own.push(turn.next);
          taken.get(turn.next)?.add(`${list}`);
        }
        return paging || records.length > 1 ? { calls: own, list, paging: paging ?? pagingSuggested(call, list) } : [];
      }),
  );
}

function nextOf(call: Call, calls: readonly Call[], list: JsonPath): { next: Call; paging: Paging } | undefined {
  const turns = othersAfter(call, calls, list).flatMap((next) => {
    const paging = pagingBetween(call, next, list);
    return paging ? { next, paging } : [];
  });
  return turns.find(({ paging }) => !paging.addsSlots) ?? turns[0];
}

/** Whether the same address gave other records later, which only paging or a filter explains. */
export function hasSequel({ calls: [call], list }: Series, calls: readonly Call[]): boolean {
  const place = ({ url }: Call): string => new URL(url).pathname;
  const known = new Set(textsOf({ calls: [call], list }).map(String));
  const isNew = (next: Call): boolean => textsOf({ calls: [next], list }).some((record) => !known.has(`${record}`));
  return othersAfter(call, calls, list).some((next) => place(next) === place(call) && isNew(next));
}

/** The next calls to the same host that have other records in the same place. Each page may repeat a side list. */
function othersAfter(call: Call, calls: readonly Call[], list: JsonPath): Call[] {
  const { origin } = new URL(call.url);
  const textOf = (own: Call): string => `${textsOf({ calls: [own], list })}`;
  const text = textOf(call);
  return calls
    .slice(calls.indexOf(call) + 1)
    .filter((own) => own.method === call.method && own.url.startsWith(`${origin}/`) && recordsOf(own, list))
    .slice(0, LOOKAHEAD)
    .filter((own) => textOf(own) !== text);
}
