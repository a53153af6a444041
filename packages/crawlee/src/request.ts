import { createHash } from "node:crypto";

/** A GET or, with a body of JSON, a POST. */
export interface PageRequest {
  readonly url: string;
  readonly body?: string | undefined;
}

/** Tells requests apart. It is kept in the crawl's state, so it has only a hash of the body, which may hold a token. */
export function idOf({ url, body }: PageRequest): string {
  return body === undefined ? url : `${url} ${hashOf(body)}`;
}

export function addressIn(id: string): string {
  return id.replace(/ .*/, "");
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 22);
}
