export { type Change, type Changes, type ChangesOptions, changes } from "./changes.ts";
export type { Run, RunResult } from "./run.ts";
