// One reader, in a process of its own: it pays for its own garbage, and runs code compiled for it alone.
import { READERS } from "./readers.js";
import { processorTime } from "./timing.js";

const TURN_MS = 100;

const readers = new Map();

process.on("message", async (site) => {
  if (!readers.has(site.name)) readers.set(site.name, READERS[process.argv[2]](site));
  const read = readers.get(site.name);
  if (!read) return process.send(null);
  const started = processorTime();
  let pages = 0;
  // One of the readers gives a promise.
  for (; processorTime() - started < TURN_MS; pages += site.pages.length)
    for (const page of site.pages) await read(page);
  process.send((processorTime() - started) / pages);
});
