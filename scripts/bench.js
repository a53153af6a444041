// `npm run bench [-- CORPUS-FOLDER]`: see docs/reference/performance.md.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { makeReady } from "./ready.js";

// npm starts scripts at the root, but the user's path is relative to where they typed the command.
const { INIT_CWD = "." } = process.env;
const corpus = process.argv[2] && resolve(INIT_CWD, process.argv[2]);
if (corpus && !existsSync(join(corpus, "tasks"))) {
  console.error(`error: ${corpus} is not a corpus: it has no folder named tasks.`);
  process.exit(1);
}

makeReady();
const { measure } = await import("../bench/measure.js");
await measure(corpus);
