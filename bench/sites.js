// Learns each site's wrapper as a user would: from one page and three items of each list, with the other pages unlabelled.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodePage, readTraining } from "@wrapsmith/node";
import { learn } from "wrapsmith";
import { root } from "../scripts/ready.js";
import { CORPUS_SITES, EXAMPLE_SITES } from "./scrapers.js";

const LABELLED_ITEMS = 3;

/** The sites of a corpus folder, or else the example site: `{ name, kind, pages, wrapper }`, with the wrapper as its file has it. */
export async function learnSites(corpus) {
  const sites = [];
  for (const [name, site] of Object.entries(corpus ? CORPUS_SITES : EXAMPLE_SITES)) {
    const training = corpus
      ? readTask(join(corpus, "tasks", name))
      : await readTraining(join(root, "examples", name), []);
    const pages = [...training.examples, ...training.unlabelled].map(({ page }) => page);
    sites.push({ name, kind: site.kind, pages, wrapper: learn(training).wrapper.toJSON() });
  }
  return sites;
}

function readTask(folder) {
  const { pages } = JSON.parse(readFileSync(join(folder, "task.json"), "utf8"));
  const [first, ...unlabelled] = pages.map(({ file }) => ({ page: decodePage(readFileSync(join(folder, file))) }));
  return { examples: [{ ...first, data: shortened(pages[0].data) }], unlabelled };
}

function shortened(data) {
  if (Array.isArray(data)) {
    return [...data.slice(0, LABELLED_ITEMS).map(shortened), ...(data.length > LABELLED_ITEMS ? ["..."] : [])];
  }
  if (data === null || typeof data !== "object") return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, shortened(value)]));
}
