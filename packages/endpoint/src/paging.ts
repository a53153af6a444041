// Works out how an API pages, from what changes between two requests.
import { isOnward, type Json, type JsonPath, leavesOf, onwardIn, valueAt } from "@wrapsmith/discover";
import type { Call } from "./exchange.ts";
import { type Slot, wordsIn } from "./request.ts";
import { isNamedSecret, isOpaque } from "./secrets.ts";

/** A slot that goes up from page to page. */
export interface Counter {
  readonly kind: "page" | "offset";
  readonly slot: Slot;
  /** Its value for the first of the calls, which may have left it out. */
  readonly first: number;
  readonly step: number;
}

/** A slot that takes a value from the answer before. */
export interface Cursor {
  readonly kind: "cursor";
  readonly slot: Slot;
  /** From the top of the answer or, `isInRecord`, from that of its last record. */
  readonly source: JsonPath;
  readonly isInRecord: boolean;
}

export type Turn = Counter | Cursor;

export interface Paging {
  readonly turns: readonly Turn[];
  /** Where an answer has the whole address of the next. */
  readonly link?: JsonPath;
  /** The slots that only defeat a cache. */
  readonly noise: ReadonlySet<string>;
  /** The second request has other slots that the first lacks: defaults, or else a filter. */
  readonly addsSlots?: boolean;
}

const CURSOR_NAME = /cursor|after|since|before|token|continu|marker|\b(?:last|max|min|from|start) id\b/;
const OFFSET_NAME = /offset|skip|\b(?:start|from)\b/;
const SIZE_NAME = /limit|size|\b(?:per|count|first|take|top|rows|num|max|results)\b/;
const PAGE_NAME = /^(?:p|pg|pn)$|\bpage(?:d|no|num\w*|index)?\b/;
/** A time since 1970, or Math.random(). */
const CACHE_BUSTER = /^(?:1\d{9}(?:\d{3})?|0\.\d{6,})$/;

const integerIn = (slot: Slot | undefined): number | undefined =>
  /^\d{1,9}$/.test(`${slot?.value}`) ? Number(`${slot?.value}`) : undefined;
const isPageName = (words: string): boolean =>
  PAGE_NAME.test(words) && !OFFSET_NAME.test(words) && !/limit|size|per|count/.test(words);

export function recordsOf({ answer }: Call, list: JsonPath): Json[] | undefined {
  const records = valueAt(answer, list);
  return Array.isArray(records) ? records : undefined;
}

export function isSize({ name }: Slot): boolean {
  const words = wordsIn(name);
  return SIZE_NAME.test(words) && !isPageName(words) && !OFFSET_NAME.test(words);
}

export function takesCursor({ name, place }: Slot): boolean {
  return place !== "path" && /cursor|^(?:starting |page )?after$|page token/.test(wordsIn(name));
}

export function cursorIn(
  call: Call,
  list: JsonPath,
  { source, isInRecord }: Pick<Cursor, "source" | "isInRecord">,
): string | undefined {
  const [leaf] = leavesOf(valueAt(isInRecord ? recordsOf(call, list)?.at(-1) : call.answer, source) ?? null);
  return leaf?.text || undefined;
}

/** How `next` asks for the page after that of `call`, if it does. */
export function pagingBetween(call: Call, next: Call, list: JsonPath): Paging | undefined {
  const records = recordsOf(call, list) ?? [];
  const changed = [...next.slots.values()].filter(
    ({ key, value }) => `${call.slots.get(key)?.value ?? ""}` !== `${value ?? ""}`,
  );
  const turns = changed.flatMap((slot): Turn | [] => {
    const words = wordsIn(slot.name);
    const [counter, cursor] = [counterFor(slot, call, records.length), cursorFor(slot, call, next, list)];
    // The twentieth record may well have the id 20, so with a number the name decides.
    const isCounted =
      (OFFSET_NAME.test(words) || isPageName(words) || !(cursor && isOnward(cursor.source))) &&
      !CURSOR_NAME.test(words);
    return (isCounted ? (counter ?? cursor) : (cursor ?? counter)) ?? [];
  });
  // A string that holds a counter changes with it.
  const others = changed.filter(
    ({ key }) => !turns.some(({ slot }) => slot.key === key || slot.key.startsWith(`${key} `)),
  );
  const noise = new Set(
    others.flatMap(({ key, value, place }) => (place === "query" && CACHE_BUSTER.test(`${value}`) ? key : [])),
  );
  const unexplained = others.filter((slot) => {
    const text = `${slot.value}`;
    const isVolatile =
      noise.has(slot.key) || (slot.place !== "path" && (isOpaque(text) || isNamedSecret(slot.name, text)));
    return !isVolatile && !isSize(slot);
  });
  const isOtherList = unexplained.some(({ key }) => call.slots.has(key));
  const cursors = turns.filter(({ kind }) => kind === "cursor");
  if (cursors.length > 0 || (turns.length > 0 && !isOtherList))
    return { turns, noise, addsSlots: unexplained.length > 0 };
  const leadsToNext = ({ text }: { text: string }): boolean =>
    /[/?]/.test(text) && URL.parse(text, call.url)?.href === next.url;
  const link = call.url !== next.url && [...leavesOf(call.answer, records)].find(leadsToNext);
  return link ? { turns: [], link: link.path, noise } : undefined;
}

function counterFor(slot: Slot, call: Call, records: number): Counter | undefined {
  const words = wordsIn(slot.name);
  const [before, now] = [integerIn(call.slots.get(slot.key)), integerIn(slot)];
  if (now === undefined || (before === undefined && isSize(slot))) return undefined;
  const isOffset = OFFSET_NAME.test(words);
  const first = before ?? (now <= 2 && !isOffset ? now - 1 : 0);
  const step = now - first;
  if (step === 1 && first >= 0 && !isOffset) return { kind: "page", slot, first, step };
  return step > 0 && (step === records || isOffset) ? { kind: "offset", slot, first, step } : undefined;
}

function cursorFor(slot: Slot, call: Call, next: Call, list: JsonPath): Cursor | undefined {
  const [text, records] = [`${slot.value ?? ""}`, recordsOf(call, list) ?? []];
  const sources = [
    ...[...leavesOf(call.answer, records)].map((leaf) => ({ ...leaf, isInRecord: false })),
    ...[...leavesOf(records.at(-1) ?? null)].map((leaf) => ({ ...leaf, isInRecord: true })),
  ].flatMap(({ path, text: own, isInRecord }) => (own === text ? { source: path, isInRecord } : []));
  const moving = sources.filter((source) => cursorIn(next, list, source) !== text);
  const named = moving.find(({ source }) => isOnward(source));
  // Where neither side says that it is a cursor, it may be a filter, or a token that each answer renews.
  const isLikely =
    !isNamedSecret(slot.name, text) &&
    slot.place !== "path" &&
    (CURSOR_NAME.test(wordsIn(slot.name)) || OFFSET_NAME.test(wordsIn(slot.name)) || isOpaque(text));
  const source = named ?? (isLikely ? (moving.find(({ isInRecord }) => isInRecord) ?? moving[0]) : undefined);
  return source && !/^(?:true|false|)$/.test(text) ? { kind: "cursor", slot, ...source } : undefined;
}

/** The paging that the names in a lone call suggest. Only the trial can confirm it. */
export function pagingSuggested(call: Call, list: JsonPath): Paging | undefined {
  const records = recordsOf(call, list) ?? [];
  const slots = [...call.slots.values()];
  const noise = new Set<string>();
  const onward = onwardIn(call.answer, records);
  const taker = slots.find(takesCursor);
  if (onward?.name === "cursor" && taker)
    return { turns: [{ kind: "cursor", slot: taker, source: onward.path, isInRecord: false }], noise };
  for (const slot of slots) {
    const [first, words] = [integerIn(slot), wordsIn(slot.name)];
    if (first === undefined) continue;
    if (isPageName(words)) return { turns: [{ kind: "page", slot, first, step: 1 }], noise };
    if (/offset|skip|^(?:start|from)$/.test(words) && first % records.length === 0)
      return { turns: [{ kind: "offset", slot, first, step: records.length }], noise };
  }
  return onward?.name === "next" ? { turns: [], link: onward.path, noise } : undefined;
}

/** Whether an answer says that there are records beyond its own. */
export function promisesMore(call: Call, list: JsonPath): boolean {
  const records = recordsOf(call, list) ?? [];
  const says = [...leavesOf(call.answer, records)].map(({ path, text }) => ({
    words: wordsIn(`${path.at(-1)}`),
    text,
  }));
  const flag = says.find(({ words, text }) => /more|next/.test(words) && /^(?:true|false)$/.test(text));
  if (flag) return flag.text === "true";
  const hasTotal = says.some(
    ({ words, text }) => /^(?:total|count$|nb hits)/.test(words) && Number(text) > records.length,
  );
  return hasTotal || onwardIn(call.answer, records) !== undefined;
}
