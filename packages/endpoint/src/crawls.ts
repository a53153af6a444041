// The crawls that may read a series, from the one that sends least to the one that sends all that the page did.
import { type JsonLeaf, JsonNumber } from "@wrapsmith/discover";
import { isSize, recordsOf, type Turn } from "./paging.ts";
import { type Edit, edited, like, type Request, wordsIn } from "./request.ts";
import { headerKind, type Secrets } from "./secrets.ts";
import type { Series } from "./series.ts";
import type { Start } from "./starts.ts";

/** Options for `crawl`. */
export interface ApiCrawl {
  readonly urls: readonly string[];
  readonly follow: readonly string[];
  readonly body?: string | undefined;
  readonly firstBody?: string | undefined;
  readonly headers: Readonly<Record<string, string>>;
  readonly params: Readonly<Record<string, string>>;
}

/** A secret, which a crawl names by its `marker` until it is tried or written out. */
export interface Variable {
  readonly marker: string;
  readonly name: string;
  /** Such as "the header authorization". */
  readonly holds: string;
  readonly value: string;
}

export interface Candidate {
  readonly crawl: ApiCrawl;
  readonly variables: readonly Variable[];
}

/** What goes with a request, each level with all before it. */
const LEVELS = ["nothing", "plain headers", "tokens", "cookies"] as const;

/** `names` are the placeholders' fields, by the keys of their slots. */
export function candidatesOf(
  series: Series,
  start: Start,
  names: ReadonlyMap<string, string>,
  secrets: Secrets,
): Candidate[] {
  const all = LEVELS.map((_, level) => candidateAt(level, series, start, names, secrets));
  return [...new Map(all.map((candidate) => [JSON.stringify(candidate.crawl), candidate])).values()];
}

function candidateAt(
  level: number,
  series: Series,
  start: Start,
  names: ReadonlyMap<string, string>,
  secrets: Secrets,
): Candidate {
  const { calls, paging } = series;
  const [first, second = first] = calls;
  const { turns = [], noise } = paging ?? {};
  const sends = (what: (typeof LEVELS)[number]): boolean => level >= LEVELS.indexOf(what);
  const variables: Variable[] = [];
  const hide = (what: string, name: string, value: string): string => {
    // A name of the page's choosing alone could be that of a variable which the user has set for something else.
    const wanted = `CRAWL_${wordsIn(name).toUpperCase().replaceAll(" ", "_").slice(0, 40) || "SECRET"}`;
    const holds = `the ${what} ${name.replace(/[^\w.[\]-]/g, "")}`;
    const known = variables.find((variable) => variable.holds === holds);
    const own = variables.some((variable) => variable.name === wanted) ? `${wanted}_${variables.length + 1}` : wanted;
    if (!known) variables.push({ marker: marker("secret", variables.length), name: own, holds, value });
    return (known ?? (variables.at(-1) as Variable)).marker;
  };

  const params: Record<string, string> = {};
  const editWith =
    (turned: (turn: Turn) => JsonLeaf | undefined): Edit =>
    (slot) => {
      const turn = turns.find((own) => own.slot.key === slot.key);
      if (turn) return turned(turn);
      if (noise?.has(slot.key)) return undefined;
      if (!secrets.hides(slot, first.url)) return slot.value;
      if (slot.place === "path")
        return hide("part of the path after", slot.name === secrets.scrub(slot.name) ? slot.name : "", `${slot.value}`);
      if (!sends("tokens")) return undefined;
      if (slot.place !== "query") return like(slot, hide("value of", slot.name, `${slot.value}`));
      params[slot.name] = hide("parameter", slot.name, `${slot.value}`);
      return undefined;
    };
  // A counter that the first request leaves out is written, unless the crawl would take it to be that anyway.
  const isImplied = (turn: Turn): boolean =>
    turn.kind === "cursor" || first.slots.has(turn.slot.key) || turn.first === Number(turn.kind === "page");
  const atStart = editWith(({ slot }) => start.get(slot.key));
  const opening = edited(turns.every(isImplied) ? first : second, (slot) =>
    start.has(slot.key) ? start.get(slot.key) : atStart(slot),
  );
  const marked = edited(
    second,
    editWith((turn) => like(turn.slot, marker("turn", turns.indexOf(turn)))),
  );
  const template = withPlaceholders(marked, series, names);

  const headers: Record<string, string> = {};
  for (const [name, value] of Object.entries(first.headers)) {
    const kind = headerKind(name, value);
    if (kind === "ambient" || (name === "content-type" && /^application\/json\b/.test(value))) continue;
    const text = name === "referer" ? `${URL.parse(value)?.origin}/` : value;
    if (kind === "plain" && secrets.scrub(text) === text) {
      if (sends("plain headers")) headers[name] = text;
    } else if (sends(name === "cookie" ? "cookies" : "tokens")) headers[name] = hide("header", name, value);
  }

  const { origin } = new URL(opening.url);
  const path = template.url.slice(origin.length);
  const isSameAddress = template.url === opening.url || turns.length === 0;
  // A path that starts with two slashes would name a host.
  const follow = paging?.link ? ["next"] : isSameAddress ? [] : [path.startsWith("//") ? template.url : path];
  const body = turns.length > 0 ? template.body : opening.body;
  const implied = edited(
    second,
    editWith((turn) => (turn.kind === "cursor" ? null : like(turn.slot, `${Number(turn.kind === "page")}`))),
  );
  const firstBody = turns.length > 0 && implied.body !== opening.body ? opening.body : undefined;
  return { crawl: { urls: [opening.url], follow, body, firstBody, headers, params }, variables };
}

function withPlaceholders(
  { url, body }: Request,
  { calls: [first], list, paging }: Series,
  names: ReadonlyMap<string, string>,
): Request {
  for (const [at, turn] of (paging?.turns ?? []).entries()) {
    const isByRecords = turn.kind !== "offset" || (turn.step === recordsOf(first, list)?.length && !isSize(turn.slot));
    const name = turn.kind === "cursor" ? names.get(turn.slot.key) : isByRecords ? turn.kind : `offset+${turn.step}`;
    const isNumber = turn.slot.value instanceof JsonNumber;
    // A counter is a number and a cursor is text, but a record's own field may be either.
    const isAsSent = turn.kind === "cursor" ? !isNumber && !turn.isInRecord : isNumber;
    const ending = turn.slot.place !== "body" || isAsSent ? "" : isNumber ? ":number" : ":text";
    const own = marker("turn", at);
    url = url.replaceAll(own, `{${name}}`);
    body = body?.replace(new RegExp(turn.slot.place === "body" ? `"?${own}"?` : own, "g"), `{${name}${ending}}`);
  }
  return { url, body };
}

/** Letters and digits alone, so that no encoding changes it. */
const marker = (kind: string, number: number): string => `wrapsmith0${kind}${number}x`;

/** The crawl with what `fill` gives for each secret. `encode` is how a value is written at its place. */
export function filled(
  { crawl, variables }: Candidate,
  fill: (variable: Variable, encode: (text: string) => string) => string,
): ApiCrawl {
  const put =
    (encode: (text: string) => string) =>
    (text: string): string =>
      variables.reduce((own, variable) => own.replaceAll(variable.marker, () => fill(variable, encode)), text);
  const [inAddress, inBody, asItIs] = [
    put(encodeURIComponent),
    put((text) => JSON.stringify(text).slice(1, -1)),
    put(String),
  ];
  const values = (map: Readonly<Record<string, string>>): Record<string, string> =>
    Object.fromEntries(Object.entries(map).map(([name, value]) => [name, asItIs(value)]));
  return {
    urls: crawl.urls.map(inAddress),
    follow: crawl.follow.map(inAddress),
    body: crawl.body && inBody(crawl.body),
    firstBody: crawl.firstBody && inBody(crawl.firstBody),
    headers: values(crawl.headers),
    params: values(crawl.params),
  };
}
