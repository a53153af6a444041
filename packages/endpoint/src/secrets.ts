// Tells the tokens and cookies in a page's traffic, and takes them out of what is saved or shown.
import { isOnward, type Json, JsonNumber, leavesOf } from "@wrapsmith/discover";
import type { Call, Exchange } from "./exchange.ts";
import { type Slot, slotsOf, wordsIn } from "./request.ts";

const BLANK = "REDACTED";

const SECRET_NAME =
  /csrf|xsrf|(?:tokens?|secret|passw(?:or)?d|credentials?|sess(?:ion)? ?(?:id|key)|(?:api|access|app|auth|private|secret|subscription) ?key)$|\b(?:auth|authorization|bearer|cookies?|jwt|nonce|sid|sig|pwd|hmac|appid|client id)$/;
/** These are also the names of plain data, such as an issue's key or a conference's session. */
const DOUBTFUL_NAME = /\b(?:key|session|signature|ticket)$/;
const PAGING_NAME = /\b(?:page|pagination|cursor|next|continuation)|^(?:sort|order|group|cache)/;
const PUBLIC_NAME = /\b(?:ids?|[gu]uid|hash|sha|slug|version|build|query|q)\b/;
const JWT = /\beyJ[\w-]{4,}\.[\w-]{4,}\.[\w-]*/g;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const DATABASE_ID = /^[\da-f]{24}$/;
/** A parameter in an address, or a member in a script. */
const PAIR = /(?<![\w-])([\w-]{1,40})(=(?!["'])|\\?"\s*:\s*\\?")([^\s"'&<>\\]{4,})/g;
/** A shorter value would be found all over a page by chance. */
const MIN_LENGTH = 6;

/** What a browser adds to any request, and what only traces one. */
const AMBIENT_HEADER =
  /^(?::|sec-|if-|proxy-|x-datadog-|x-b3-)|^(?:user-agent|host|connection|content-length|accept-encoding|cache-control|pragma|priority|dnt|te|upgrade-insecure-requests|traceparent|tracestate|sentry-trace|baggage|x-request-id)$/;
/** Any other header may be a token, whatever it is called. */
const PLAIN_HEADER =
  /^(?:accept|accept-language|content-type|origin|referer|x-requested-with)$|-(?:version|client-name|operation-name|preflight|platform|locale|language|country|currency)$/;

export function headerKind(name: string, value: string): "ambient" | "plain" | "secret" {
  if (AMBIENT_HEADER.test(name) || !/^[\w-]+$/.test(name)) return "ambient";
  return PLAIN_HEADER.test(name) && /^[ -&(-[\]-~]*$/.test(value) && !isNamedSecret(name, value) ? "plain" : "secret";
}

export function isNamedSecret(name: string, value: string): boolean {
  const words = wordsIn(name);
  if (PAGING_NAME.test(words) || /^(?:true|false|null|\d{0,3})$/.test(value)) return false;
  return SECRET_NAME.test(words) || (DOUBTFUL_NAME.test(words) && isOpaque(value));
}

/** It looks random, as no word, date or slug does. */
export function isOpaque(value: string): boolean {
  const isRandom = (run: string): boolean => /\d/.test(run) && /[a-z]/i.test(run);
  return !/\s/.test(value) && (UUID.test(value) || (value.match(/[a-z\d]{16,}/gi) ?? []).some(isRandom));
}

export class Secrets {
  readonly #values = new Set<string>();
  readonly #cursors: ReadonlySet<string>;
  readonly #pageUrl: string;
  #pattern: RegExp | undefined;

  /** `cursors` look like tokens, and are none. Nor is an id in `pageUrl`, which the user knows. */
  constructor(exchanges: readonly Exchange[], calls: readonly Call[], cursors: ReadonlySet<string>, pageUrl = "") {
    this.#cursors = cursors;
    this.#pageUrl = pageUrl;
    for (const exchange of exchanges) {
      for (const [name, value] of Object.entries(exchange.headers)) this.#addHeader(name, value);
      if (!URL.canParse(exchange.url)) continue;
      this.#add(new URL(exchange.url).password);
      for (const { name, value, place } of slotsOf(exchange).values())
        if (place !== "path" && isNamedSecret(name, `${value}`)) this.#add(`${value}`);
      // A form has no slots, as no crawl sends one, but it is how most logins are made.
      for (const [name, value] of new URLSearchParams(/^\s*[[{]/.test(exchange.body ?? "") ? "" : exchange.body))
        if (isNamedSecret(name, value)) this.#add(value);
    }
    for (const { answer } of calls)
      for (const { path, text } of leavesOf(answer))
        if (!isOnward(path) && isNamedSecret(`${path.at(-1)}`, text) && !/\s/.test(text)) this.#add(text);
  }

  /** Whether a value of the request that is proposed must not be shown. If so, it is blanked everywhere from now on. */
  hides({ name, value, place }: Slot, url: string): boolean {
    const text = `${value}`;
    if (value === null || this.#cursors.has(text)) return false;
    const words = wordsIn(name);
    const isId =
      place === "path"
        ? UUID.test(text) || DATABASE_ID.test(text) || url.includes(`/_next/data/${text}`)
        : PUBLIC_NAME.test(words);
    const isKey =
      place !== "path" &&
      (isNamedSecret(name, text) ||
        (DOUBTFUL_NAME.test(words) && !PAGING_NAME.test(words) && text.length >= MIN_LENGTH));
    const isSecret = isKey || (isOpaque(text) && !isId && !this.#pageUrl.includes(text));
    if (isSecret) this.#add(text);
    return isSecret || this.scrub(text) !== text;
  }

  scrub(text: string): string {
    const literals = (): string[] =>
      [...this.#values].sort((a, b) => b.length - a.length).map((value) => value.replace(/[^\w]/g, "\\$&"));
    this.#pattern ??= new RegExp([JWT.source, ...literals()].join("|"), "g");
    return text
      .replace(this.#pattern, BLANK)
      .replace(PAIR, (pair, name: string, sign: string, value: string) =>
        isNamedSecret(name, value) && !this.#cursors.has(value) ? name + sign + BLANK : pair,
      );
  }

  /** An answer with null for each value that is a secret, and a blank for one inside a longer text. */
  scrubJson(value: Json, name = ""): Json {
    if (value instanceof Map)
      return new Map([...value].map(([key, member]) => [this.scrub(key), this.scrubJson(member, key)]));
    if (Array.isArray(value)) return value.map((entry) => this.scrubJson(entry, name));
    if (!(typeof value === "string" || value instanceof JsonNumber) || this.#cursors.has(`${value}`)) return value;
    const text = this.scrub(`${value}`);
    if (text === BLANK || (isNamedSecret(name, text) && !/\s/.test(text))) return null;
    return text === `${value}` ? value : text;
  }

  #addHeader(name: string, value: string): void {
    if (name !== "cookie") {
      if (!(isNamedSecret(name, value) || (headerKind(name, value) === "secret" && value.length >= 2 * MIN_LENGTH)))
        return;
      // Without its scheme, such as "Bearer".
      this.#add(value.split(" ").at(-1) ?? "");
    } else
      for (const [, own = "", text = ""] of value.matchAll(/([^;=\s]+)="?([^;"]*)/g))
        if (/sess/i.test(own) || isNamedSecret(own, text) || isOpaque(text) || /^[\w%+=.~:-]{12,}$/.test(text))
          this.#add(text);
  }

  #add(value: string): void {
    if (value.length < MIN_LENGTH || this.#cursors.has(value)) return;
    const query = new URLSearchParams({ value }).toString().slice("value=".length);
    for (const spelling of [value, query, new URLSearchParams(`v=${value}`).get("v") ?? value])
      this.#values.add(spelling);
    this.#pattern = undefined;
  }
}
