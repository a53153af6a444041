export type { PageResult } from "@wrapsmith/node";
export { type CollectOptions, collect } from "./collect.ts";
export type { QueueOptions } from "./connection.ts";
export type { Collected } from "./job.ts";
export { ResultsFile } from "./results-file.ts";
export { type SubmitOptions, submit } from "./submit.ts";
export { type WorkOptions, work } from "./work.ts";
