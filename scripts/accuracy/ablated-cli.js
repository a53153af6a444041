// The command line, with the ablated bias for learning.
import { fileURLToPath } from "node:url";

if (process.argv[2] === "learn")
  process.argv.push("--config", fileURLToPath(new URL("ablated.config.js", import.meta.url)));
await import("../../packages/wrapsmith/bin.js");
