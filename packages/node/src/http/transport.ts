import http, { type ClientRequest, type IncomingMessage, type RequestOptions } from "node:http";
import https from "node:https";
import { isIP } from "node:net";
import { checkServerIdentity } from "node:tls";
import { urlToHttpOptions } from "node:url";
import type { Guard } from "../guard.ts";
import { basicAuthorization } from "./address.ts";
import { FetchFault } from "./fault.ts";
import { checkBeforeProxy, guardedLookup } from "./guarded-lookup.ts";
import { MAX_HEAD_BYTES, statusFault } from "./status.ts";

const CONNECT_TIMEOUT_MS = 10_000;

export interface Sending {
  readonly method: string;
  readonly body: string | Uint8Array | undefined;
}

/** Keeps connections, and sends requests over them, directly or through a proxy. It is loaded at the first request. */
export class Transport {
  readonly #proxy: URL | undefined;
  readonly #guard: Guard | undefined;
  readonly #plain = new http.Agent({ keepAlive: true });
  readonly #secure = new https.Agent({ keepAlive: true });
  #tunnel: Promise<http.Agent> | undefined;

  constructor(proxy: URL | undefined, guard?: Guard) {
    this.#proxy = proxy;
    this.#guard = guard;
  }

  /** Resolves once the head of the answer has come. */
  async send(
    url: URL,
    headers: Readonly<Record<string, string>>,
    signal: AbortSignal,
    { method, body }: Sending,
  ): Promise<IncomingMessage> {
    // Node does not hand `signal` on to an agent.
    const route = { ...(await this.#route(url, { host: url.host, ...headers })), tunnelSignal: signal };
    for (;;) {
      const request = (route.protocol === "https:" ? https : http).request({
        ...route,
        method,
        signal,
        maxHeaderSize: MAX_HEAD_BYTES,
        // Browsers read folded headers and lines that end in LF alone. The strictness is for servers and proxies.
        insecureHTTPParser: true,
      });
      try {
        return await this.#answerTo(request, signal, body);
      } catch (error) {
        // The server may close a kept connection just as it is used again.
        if (!request.reusedSocket || (error as NodeJS.ErrnoException).code !== "ECONNRESET") throw error;
      }
    }
  }

  close(): void {
    this.#plain.destroy();
    this.#secure.destroy();
    void this.#tunnel?.then((agent) => agent.destroy());
  }

  #answerTo(request: ClientRequest, signal: AbortSignal, body: Sending["body"]): Promise<IncomingMessage> {
    const timer = setTimeout(() => {
      const silence = Object.assign(new Error("the host does not answer"), { code: "EHOSTUNREACH" });
      if (request.socket?.connecting) request.destroy(silence);
    }, CONNECT_TIMEOUT_MS);
    return new Promise<IncomingMessage>((resolve, reject) => {
      // A request that still waits for its tunnel does not report that it was aborted.
      signal.addEventListener("abort", () => reject(signal.reason));
      request.on("proxyConnect", ({ statusCode }) => statusCode === 200 || reject(proxyFault(statusCode)));
      request.on("response", (response) => {
        // Node ends an answer with no length as if it were whole when its connection fails.
        request.on("error", (error) => response.complete || response.destroy(error));
        if (response.statusCode === 407) reject(proxyFault(407));
        else resolve(response);
      });
      request.on("error", reject).end(body);
    }).finally(() => clearTimeout(timer));
  }

  async #route(url: URL, headers: Record<string, string>): Promise<RequestOptions> {
    const [proxy, guard] = [this.#proxy, this.#guard];
    if (!proxy) return { ...this.#endpoint(url), headers, lookup: guard && guardedLookup(url, guard) };
    if (guard) await checkBeforeProxy(url, guard);
    const token = proxy.username || proxy.password ? { "proxy-authorization": basicAuthorization(proxy) } : {};
    // Most proxies open tunnels only to port 443, and expect to forward plain http themselves.
    if (url.protocol === "http:")
      return {
        ...this.#endpoint(proxy),
        path: url.origin + url.pathname + url.search,
        headers: { ...headers, ...token },
      };
    this.#tunnel ??= import("./tunnel.ts").then(
      ({ TunnelAgent }) => new TunnelAgent(proxy.origin, { headers: token, keepAlive: true }),
    );
    const route: https.RequestOptions = { ...this.#endpoint(url), agent: await this.#tunnel, headers };
    // With no server name, the certificate would be compared with the proxy's name.
    if (!route.servername) route.checkServerIdentity = (_, given) => checkServerIdentity(`${route.hostname}`, given);
    return route;
  }

  #endpoint(url: URL): https.RequestOptions {
    const { protocol, hostname, port, path } = urlToHttpOptions(url);
    const agent = protocol === "https:" ? this.#secure : this.#plain;
    // Node would take the name from the Host header, which the user may have set.
    return { protocol, hostname, port, path, agent, servername: isIP(`${hostname}`) ? "" : `${hostname}` };
  }
}

/** It has no `status`, which would be taken for the site's. */
function proxyFault(status: number): FetchFault {
  const { message, isTransient } = statusFault(status);
  return new FetchFault(message.replace("server", "proxy"), { isTransient, isHostWide: true });
}
