// The corpus as lessons: each task, shown to the learner in several ways.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { globSync } from "tinyglobby";
import { parsePage, WrapsmithError } from "../../packages/core/dist/index.js";
import { learnWithPools } from "../../packages/core/dist/learn/learn.js";
import { readPage } from "../../packages/node/dist/index.js";
import { defaultBias } from "../../packages/preset/dist/index.js";
import { root } from "../ready.js";
import { OWN } from "./train.js";

/** Real sites that did not change. */
export const STEADY = "swde exalg wien results courts recipes recipe-groups products articles listings searches".split(
  " ",
);
const REAL = [...STEADY, "manuals", "catalogues"];
/** Pages that were written to show one kind of fault have no wrong labels, and each stands for many sites. */
export const WRITTEN = { [OWN]: 12, papers: 2, pitfalls: 4, surprises: 6 };
/** How a task is shown, where that is not with its first page, three items of each list and its other pages unlabelled. */
const WAYS = {
  usual: {},
  "one item": { items: 1 },
  "second page": { first: 1 },
  blind: { isBlind: true },
};
/** Later pages are labelled too, in these ways by turns. */
const TURNS = [
  {},
  { items: 1, isBare: true },
  { isBlind: true },
  { isBare: true },
  { items: 1 },
  { items: 1, isBlind: true },
];
/** Labelling still more pages of one site takes most of a fit's time, and adds no site. */
const MOST_LABELLED = 4;
const JSON_LD = /<script[^>]*application\/ld\+json[^>]*>.*?<\/script>/gis;

/** More ways than `WAYS`: with later pages as the labelled one, and with the pages' JSON-LD taken out. */
export function everyWay({ id, pages }) {
  const later = pages
    .slice(1, MOST_LABELLED)
    .map((_, at) => [`page ${at + 2}`, { first: at + 1, ...TURNS[(at + id.length) % TURNS.length] }]);
  return { ...WAYS, bare: { isBare: true }, ...Object.fromEntries(later) };
}

export const protocolOf = (corpus) => import(pathToFileURL(join(corpus, "protocol.mjs")).href);

/** A number that a scenario keeps when others are added. */
const idOf = (text) => createHash("sha256").update(text).digest().readUInt32BE();

/** The scenarios of packages/preset/test, which write themselves out when they are run. They need not pass yet. */
export function ownTasks() {
  const folder = mkdtempSync(join(tmpdir(), "lessons-"));
  const env = { ...process.env, LESSONS_FILE: join(folder, "lessons.jsonl") };
  const tests = globSync("packages/preset/test/*.test.ts", { cwd: root }).filter((file) =>
    readFileSync(join(root, file), "utf8").includes("expectToLearn"),
  );
  spawnSync(join(root, "node_modules/.bin/vitest"), ["run", ...tests], { cwd: root, env });
  const lines = readFileSync(env.LESSONS_FILE, "utf8").trim().split("\n").sort();
  rmSync(folder, { recursive: true });
  return lines.map((line) => ({ id: `${OWN}/${idOf(line)}`, suite: OWN, scenario: JSON.parse(line) }));
}

/** Each distinct way to show a task, with its pages parsed. */
export async function lessonsOf(task, { split }, ways = WAYS) {
  if (task.scenario) {
    const [examples, tests] = [task.scenario.train, task.scenario.tests].map((own) =>
      own.map(([html, data]) => ({ page: parsePage(html), data })),
    );
    return [{ ways: ["usual"], examples, tests, unlabelled: task.scenario.blind ? [] : tests.map(({ page }) => page) }];
  }
  const [whole, bare] = [new Map(), new Map()];
  for (const { file } of task.pages) {
    const { page, url } = await readPage({ kind: "file", name: join(task.dir, file) });
    const without = Object.values(ways).some(({ isBare }) => isBare) ? page.replace(JSON_LD, "") : page;
    whole.set(file, parsePage(page, url));
    bare.set(file, without === page ? whole.get(file) : parsePage(without, url));
  }
  const hasJsonLd = [...whole].some(([file, page]) => page !== bare.get(file));
  const lessons = new Map();
  for (const [way, { isBlind, isBare, ...options }] of Object.entries(ways).slice(
    0,
    REAL.includes(task.suite) ? undefined : 1,
  )) {
    const pages = isBare ? bare : whole;
    const shown = split(task, { pages: 1, items: 3, ...options });
    if (!shown) continue;
    const unlabelled = isBlind ? [] : shown.unlabelled;
    const key = JSON.stringify([shown.examples, unlabelled.length, hasJsonLd && isBare === true]);
    if (!lessons.has(key)) {
      lessons.set(key, {
        ways: [],
        shown,
        examples: shown.examples.map(({ file, data }) => ({ page: pages.get(file), data })),
        unlabelled: unlabelled.map(({ file }) => pages.get(file)),
        tests: shown.tests.map((test) => ({ ...test, page: pages.get(test.file) })),
      });
    }
    lessons.get(key).ways.push(way);
  }
  return [...lessons.values()];
}

/** What is learned from a lesson, with the pools, unless its labels are refused. */
export function learnFrom({ examples, unlabelled }, rulesOnly) {
  try {
    return learnWithPools({ bias: defaultBias(), examples, unlabelled, rulesOnly, partial: true }, () => {});
  } catch (error) {
    if (error instanceof WrapsmithError) return undefined;
    throw error;
  }
}

/** The values in `data` at a path of field names. */
export function valuesAt(data, [name, ...rest]) {
  if (Array.isArray(data)) return data.flatMap((item) => valuesAt(item, name === undefined ? [] : [name, ...rest]));
  if (data === null || data === undefined) return [];
  return name === undefined ? [data] : valuesAt(data[name], rest);
}
