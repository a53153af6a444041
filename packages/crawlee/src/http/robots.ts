import { createRequire } from "node:module";
import { decodePage, USER_AGENT } from "@wrapsmith/node";

interface Rules {
  isDisallowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
}

// Its own types do not describe a CommonJS module.
const parseRules: (url: string, text: string) => Rules = createRequire(import.meta.url)("robots-parser");

/** The least that RFC 9309 has a crawler read. */
const ROBOTS_BYTES = 500 * 1024;
const RULE = /^([ \t]*(?:dis)?allow[ \t]*:)([^#\r\n]*)/gim;

/** One host's robots.txt. robots-parser compares paths as they are spelled, so it gets both sides in one spelling. */
export class Robots {
  readonly #rules: Rules;

  constructor(origin: string, bytes: Uint8Array = new Uint8Array()) {
    const text = decodePage(bytes.subarray(0, ROBOTS_BYTES));
    const respell = (_: string, name: string, pattern: string): string => name + normalisePattern(pattern.trim());
    this.#rules = parseRules(`${origin}/robots.txt`, text.replace(RULE, respell));
  }

  /** In seconds. */
  get delay(): number {
    return this.#rules.getCrawlDelay(USER_AGENT) ?? 0;
  }

  disallows({ origin, pathname, search }: URL): boolean {
    const path = normalise(pathname + search).replaceAll("*", "%2A");
    return this.#rules.isDisallowed(origin + path, USER_AGENT) === true;
  }
}

function normalisePattern(pattern: string): string {
  return pattern.endsWith("$") ? `${normalise(pattern.slice(0, -1))}$` : normalise(pattern);
}

/**
 * RFC 9309, 2.2.2: unreserved characters are plain and others are percent-encoded. The wildcard and the signs that
 * divide an address stay as they are spelled, but for a slash in the query, where it divides nothing.
 */
function normalise(path: string): string {
  return path
    .replace(/%[\da-f]{2}|[^\w.~/?&=*-]/giu, (spelled) => {
      if (spelled.length < 3) return Buffer.from(spelled).toString("hex").toUpperCase().replace(/../g, "%$&");
      const character = String.fromCharCode(Number.parseInt(spelled.slice(1), 16));
      return /[\w.~-]/.test(character) ? character : spelled.toUpperCase();
    })
    .replace(/\?.*/, (query) => query.replaceAll("%2F", "/"));
}
