// `npm run -s wrapsmith -- ARGS`: the command line, straight from a checkout.
import { makeReady } from "./ready.js";

makeReady();
// npm starts scripts at the root, but the user's paths are relative to where they typed the command.
const { INIT_CWD, npm_lifecycle_event: script } = process.env;
if (script === "wrapsmith" && INIT_CWD) process.chdir(INIT_CWD);
await import("../packages/wrapsmith/bin.js");
