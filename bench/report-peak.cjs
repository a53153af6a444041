// Loaded into the measured process. The peak is in kilobytes, and takes in all its threads.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => require("node:fs").writeSync(2, `peak ${process.resourceUsage().maxRSS}\n`));
}
