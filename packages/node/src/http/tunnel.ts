import type { ClientRequest } from "node:http";
import type { Socket } from "node:net";
import { HttpsProxyAgent } from "https-proxy-agent";

type ConnectOptions = Parameters<HttpsProxyAgent<string>["connect"]>[1];

/** Ends a tunnel with the request that opens it. One that the proxy never answers would keep the process alive. */
export class TunnelAgent extends HttpsProxyAgent<string> {
  override connect(request: ClientRequest, options: ConnectOptions & { tunnelSignal?: AbortSignal }): Promise<Socket> {
    // The library reads these before it first waits, so they cannot reach another request's socket.
    Object.assign(this.connectOpts, { signal: options.tunnelSignal });
    return super.connect(request, options);
  }
}
