import { STATUS_CODES } from "node:http";

export const REDIRECTS: ReadonlySet<number> = new Set([301, 302, 303, 307, 308]);

/** These are about the host, where any other status may be about one page. */
export const TOO_BUSY: ReadonlySet<number> = new Set([429, 503]);

/** Whether the same request may get a better answer later. */
export function isTransient(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}

export function answered(status: number): string {
  return `The server answered ${`${status} ${STATUS_CODES[status] ?? ""}`.trim()}.`;
}

/** The wait in milliseconds that a Retry-After header asks for, in seconds or with a date. */
export function retryAfter(header: string | null): number {
  if (!header) return 0;
  return (/^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}
