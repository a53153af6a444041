import { WrapsmithError } from "@wrapsmith/core";
import { causeOf } from "@wrapsmith/node";

/** A fault that may pass, so the request is worth another try. */
export class Transient extends WrapsmithError {
  /** No page of the host can be had while it lasts. */
  readonly isHostWide: boolean;

  constructor(message: string, isHostWide = false) {
    super(message);
    this.isHostWide = isHostWide;
  }
}

/** A reason to end the crawl for now, with its state kept. */
export class Halt extends WrapsmithError {}

const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|ENETDOWN|EHOSTUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const UNTRUSTED = /CERT|SSL|UNABLE_TO_VERIFY/;

export function downloadFault(error: unknown): WrapsmithError {
  if (error instanceof WrapsmithError) return error;
  // fetch says only "fetch failed", and keeps the reason in `cause`.
  let cause = error;
  while (cause instanceof Error && cause.cause instanceof Error) cause = cause.cause;
  if (cause instanceof AggregateError) cause = cause.errors[0];
  const code = String((cause as NodeJS.ErrnoException).code);
  const message = `The download failed (${causeOf(cause).trim()}).`;
  return UNTRUSTED.test(code) ? new WrapsmithError(message) : new Transient(message, UNREACHABLE.test(code));
}
