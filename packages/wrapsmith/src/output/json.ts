import { print } from "./streams.ts";

/** Whether the arguments ask for JSON. It is needed before they are parsed, since parsing may fail. */
export function asksForJson(args: readonly string[]): boolean {
  return args.slice(0, args.includes("--") ? args.indexOf("--") : undefined).includes("--json");
}

/** Prints the one document that a command with `--json` gives. */
export async function printJson(document: unknown): Promise<void> {
  await print(`${JSON.stringify(document, null, 2)}\n`);
}
