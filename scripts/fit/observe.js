// Has workers look at tasks: each calls the `observe(task, protocol, more)` of a module, which gives a list.
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { protocolOf } from "./lessons.js";

if (!isMainThread) {
  parentPort.on("message", async ({ module, corpus, task, more }) => {
    const { observe } = await import(module);
    parentPort.postMessage(await observe(task, await protocolOf(corpus), more));
  });
}

/** All that the module `name` sees in the tasks. With `keep`, what it saw of each task is kept there, and used again. */
export async function observeAll(name, tasks, { corpus, keep }, moreFor = () => undefined) {
  const module = new URL(`${name}.js`, import.meta.url).href;
  const [queue, seen] = [tasks.entries(), []];
  const work = async () => {
    const worker = new Worker(new URL(import.meta.url));
    for (const [at, task] of queue) {
      const kept = keep && join(keep, name, `${task.id}.json`);
      if (kept && existsSync(kept)) {
        seen[at] = JSON.parse(readFileSync(kept, "utf8"));
        continue;
      }
      worker.postMessage({ module, corpus, task, more: moreFor(task) });
      [seen[at]] = await once(worker, "message");
      if (!kept) continue;
      mkdirSync(dirname(kept), { recursive: true });
      writeFileSync(kept, JSON.stringify(seen[at]));
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return seen.flat();
}
