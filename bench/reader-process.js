// One reader, in a process of its own: it pays for its own garbage, and runs code compiled for it alone.
import { READERS } from "./readers.js";
import { processorTime, timeOf } from "./timing.js";

const TURN_MS = 100;

const readers = new Map();

process.on("message", (site) => {
  if (!readers.has(site.name)) readers.set(site.name, READERS[process.argv[2]](site));
  const read = readers.get(site.name);
  process.send(timeOf(() => site.pages.forEach(read), processorTime, TURN_MS) / site.pages.length);
});
