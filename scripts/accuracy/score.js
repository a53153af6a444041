// The corpus's protocol, run on the library in this process. That is several times quicker than through the command line.
import { join } from "node:path";
import { readPage } from "../../packages/node/dist/index.js";
import { defaultBias, learn, parsePage, simpleBuilders, WrapsmithError } from "../../packages/wrapsmith/dist/index.js";

/** The figures for each suite, from so many labelled `pages`, and with the bias less the builder named `without`. */
export async function score({ judge, readTasks, split, summarise }, corpus, filters, { pages = 1, without } = {}) {
  const bias = defaultBias().filter((entry) => simpleBuilders([entry]).every(({ name }) => name !== without));
  const results = [];
  for (const task of readTasks(join(corpus, "tasks"), filters)) {
    const shown = split(task, { pages, items: 3 });
    if (!shown) continue;
    const parsed = new Map();
    for (const { file } of task.pages) {
      const { page, url } = await readPage({ kind: "file", name: join(task.dir, file) });
      parsed.set(file, parsePage(page, url));
    }
    const learned = attempt({
      bias,
      examples: shown.examples.map(({ file, data }) => ({ page: parsed.get(file), data })),
      unlabelled: shown.unlabelled.map(({ file }) => parsed.get(file)),
    });
    const answers = shown.tests.map(({ file }) => learned?.wrapper.extract(parsed.get(file)));
    results.push({ suite: task.suite, problem: learned?.failures.length !== 0, ...judge(shown, answers) });
  }
  return summarise(results);
}

function attempt(options) {
  try {
    return learn({ ...options, partial: true });
  } catch (error) {
    if (error instanceof WrapsmithError) return undefined;
    throw error;
  }
}
