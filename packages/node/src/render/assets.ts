import type { PageRequest, Reply } from "@wrapsmith/render";
import { headerMap } from "../http/status.ts";

const MAX_BYTES = 32 * 2 ** 20;
const KEPT_MS = 300_000;

/** Keeps scripts and style sheets for a few minutes, so that a site's pages do not each fetch them again. */
export class Assets {
  readonly #kept = new Map<string, { reply: Reply; until: number }>();
  #bytes = 0;

  async get({ kind, method, url, headers }: PageRequest, fetch: () => Promise<Reply>): Promise<Reply> {
    if (kind !== "asset" || method !== "GET") return fetch();
    // What another origin may read depends on who asks.
    const key = `${url} ${headers.origin}`;
    const known = this.#kept.get(key);
    if (known && known.until > performance.now()) return known.reply;
    const reply = await fetch();
    this.#forget(key);
    if (!isStatic(reply)) return reply;
    this.#kept.set(key, { reply, until: performance.now() + KEPT_MS });
    this.#bytes += reply.bytes.length;
    for (const oldest of this.#kept.keys()) {
      if (this.#bytes <= MAX_BYTES) break;
      this.#forget(oldest);
    }
    return reply;
  }

  #forget(key: string): void {
    this.#bytes -= this.#kept.get(key)?.reply.bytes.length ?? 0;
    this.#kept.delete(key);
  }
}

/** Whether the server says that it is a file, the same for everybody. */
function isStatic({ status, headers: lines }: Reply): boolean {
  const headers = headerMap(lines);
  const control = headers.get("cache-control") ?? "";
  if (status !== 200 || headers.has("set-cookie") || /no-store|private/i.test(control)) return false;
  return /max-age=[1-9]/i.test(control) || headers.has("last-modified");
}
