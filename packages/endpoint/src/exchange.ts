import { type Json, parseJson } from "@wrapsmith/discover";
import { type Request, type Slot, slotsOf } from "./request.ts";

/** A request that a page made, and its answer. */
export interface Exchange extends Request {
  readonly method: string;
  /** The request's, by their names in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  readonly status: number;
  readonly response: string;
}

/** An exchange whose answer is JSON, taken apart. */
export interface Call extends Exchange {
  readonly answer: Json;
  readonly slots: ReadonlyMap<string, Slot>;
}

/** The calls that only read, each once. Any of them may be made again in the trial. */
export function callsIn(exchanges: readonly Exchange[]): Call[] {
  const calls = new Map<string, Call>();
  for (const exchange of exchanges) {
    const { method, url, status, response } = exchange;
    const body = method === "POST" ? (exchange.body ?? "") : undefined;
    const id = `${url} ${body}`;
    if (
      !/^(?:GET|POST)$/.test(method) ||
      status >= 300 ||
      calls.has(id) ||
      !/^https?:$/.test(URL.parse(url)?.protocol ?? "")
    )
      continue;
    const answer = parseJson(response);
    const slots = slotsOf({ url, body });
    const isMutation = [...slots.values()].some(
      ({ name, value }) => name === "query" && /^\s*mutation\b/m.test(`${value}`),
    );
    if (answer && !isMutation) calls.set(id, { ...exchange, body, answer, slots });
  }
  return [...calls.values()];
}
