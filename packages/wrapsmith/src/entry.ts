/** The commands that need no other package, and so can run from the bundle. */
export const BUNDLED_COMMANDS: readonly string[] = ["learn", "extract", "explain"];

/**
 * The module whose `main` should run these arguments. The bundle starts several times sooner, but
 * has its own copy of core, which a config's builders would not share.
 */
export function entryFor(args: readonly string[]): string {
  const isBundled = BUNDLED_COMMANDS.includes(args[0] ?? "") && !args.some((arg) => arg.startsWith("--config"));
  return new URL(isBundled ? "./bundle/main.js" : "./main.js", import.meta.url).href;
}
