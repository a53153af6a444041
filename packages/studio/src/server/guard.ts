import { timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

const APP_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
  "frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS = {
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-DNS-Prefetch-Control": "off",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Cache-Control": "no-store",
};

/** Lets in only the studio's own page: other sites in the same browser can reach loopback too, by name or by DNS rebinding. */
export function guard(token: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const expected = Buffer.from(token);
  return async (context, next) => {
    const { headers, socket } = context.env.incoming;
    const origins = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).origin);
    const origin = `http://${headers.host}`;
    if (!origins.includes(origin) || (headers.origin ?? origin) !== origin) {
      return context.text("The studio answers only its own page.", 403);
    }
    const given = Buffer.from(context.req.path.split("/")[1] ?? "");
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
      return context.text("Open the whole address that `wrapsmith studio` printed. It changes at each start.", 403);
    }
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    context.header("Content-Security-Policy", APP_POLICY);
    return next();
  };
}
