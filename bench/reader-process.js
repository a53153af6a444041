// One reader, in a process of its own: it pays for its own garbage, and runs code compiled for it alone.
import { READERS } from "./readers.js";
import { processorTime } from "./timing.js";

const TURN_MS = 100;

/** By name. A site's pages and wrapper come with its first message only. */
const sites = new Map();

process.on("message", async (message) => {
  if (!sites.has(message.name)) sites.set(message.name, { site: message, read: READERS[process.argv[2]](message) });
  const { site, read } = sites.get(message.name);
  if (!read) return process.send(null);
  const started = processorTime();
  let pages = 0;
  // One of the readers gives a promise.
  for (; processorTime() - started < TURN_MS; pages += site.pages.length)
    for (const page of site.pages) await read(page);
  process.send((processorTime() - started) / pages);
});
