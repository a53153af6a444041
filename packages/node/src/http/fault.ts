import { WrapsmithError } from "@wrapsmith/core";
import { causeOf } from "../errors.ts";

export interface FaultFacts {
  readonly isTransient: boolean;
  readonly isHostWide?: boolean | undefined;
  readonly isCutShort?: boolean | undefined;
  readonly status?: number | undefined;
  readonly retryAfterMs?: number | undefined;
}

/** Why a page was not had, with what a caller needs in order to decide on another try. */
export class FetchFault extends WrapsmithError implements FaultFacts {
  /** The same request may get a better answer later. */
  readonly isTransient: boolean;
  /** No page of the host can be had while it lasts. */
  readonly isHostWide: boolean;
  /** The server was willing, but only a part of the page came. */
  readonly isCutShort: boolean;
  /** The HTTP status, where that is the fault. */
  readonly status: number | undefined;
  /** The wait that the answer's Retry-After header asks for. */
  readonly retryAfterMs: number | undefined;

  constructor(message: string, facts: FaultFacts) {
    super(message);
    this.isTransient = facts.isTransient;
    this.isHostWide = facts.isHostWide ?? false;
    this.isCutShort = facts.isCutShort ?? false;
    this.status = facts.status;
    this.retryAfterMs = facts.retryAfterMs;
  }
}

/** Whether `error` is a fault that another try may mend. */
export function isTransient(error: unknown): error is FetchFault & { readonly isTransient: true } {
  return error instanceof FetchFault && error.isTransient;
}

const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|ENETDOWN|EHOSTUNREACH|ETIMEDOUT)$/;
/** A certificate that is not trusted, a port that does not speak TLS, and headers past the limit. */
const LASTING = /CERT|SSL|UNABLE_TO_VERIFY|EPROTO|HPE_HEADER_OVERFLOW/;

/** The fault for what a connection threw. `isCutShort` says that the answer had begun. */
export function connectionFault(error: unknown, isCutShort: boolean): WrapsmithError {
  if (error instanceof WrapsmithError) return error;
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  const code = String((cause as NodeJS.ErrnoException).code);
  const facts = { isTransient: !LASTING.test(code), isHostWide: !isCutShort && UNREACHABLE.test(code), isCutShort };
  // Node says only "aborted".
  const reason = isCutShort && code === "ECONNRESET" ? "the answer was cut short" : causeOf(cause).trim();
  return new FetchFault(`The download failed (${reason}).`, facts);
}
