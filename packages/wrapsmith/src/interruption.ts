import { constants } from "node:os";

/** A signal that the first Ctrl-C or SIGTERM aborts, with the exit status as its reason. A second ends the process. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    const status = 128 + constants.signals[name];
    process.on(name, () => (controller.signal.aborted ? process.exit(status) : controller.abort(status)));
  }
  return controller.signal;
}
