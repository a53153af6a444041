// node collect.mjs TASK-FOLDER... writes blocks.jsonl: the features of the blocks in and around labelled articles.
// Each folder has a task.json, whose pages have their paragraphs as `data.body`. No text of a page is written.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parsePage, squeeze } from "@wrapsmith/core/builder";
import { featuresOf } from "../dist/classify/features.js";
import { isCell, isHeading } from "../dist/read/looks.js";
import { outlineOf } from "../dist/read/outline.js";
import { proseOf } from "../dist/read/prose.js";

/** A shorter block may be in the labels by chance. */
const TELLING_LENGTH = 40;

function blocksOf(page, paragraphs) {
  const texts = paragraphs.map(squeeze);
  const isLabelled = ({ span, length }) =>
    texts.some((text) => (length < TELLING_LENGTH ? text === squeeze(span.text) : text.includes(squeeze(span.text))));
  const labelled = outlineOf(page.root).blocks.filter((block) => block.length >= TELLING_LENGTH && isLabelled(block));
  if (labelled.length < 3) return [];
  const container = page.commonAncestor(labelled[0].span.first, labelled.at(-1).span.last);
  let wider = container;
  while (wider > 0 && page.span(wider).text === page.span(container).text) wider = page.parent(wider);
  return [container, wider].flatMap((node) => {
    const outline = outlineOf(page.span(node));
    const features = featuresOf(outline, proseOf(outline));
    // The labels leave out headings and tables, even those that are content.
    return outline.blocks.flatMap((block, index) =>
      isHeading(block) || isCell(block) ? [] : { content: isLabelled(block), features: features[index] },
    );
  });
}

const counts = new Map();
for (const folder of process.argv.slice(2)) {
  for (const { file, data } of JSON.parse(readFileSync(join(folder, "task.json"), "utf8")).pages) {
    for (const { content, features } of blocksOf(parsePage(readFileSync(join(folder, file), "utf8")), data.body)) {
      const key = JSON.stringify({ site: basename(folder), content, features: features.join(" ") });
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
}
const lines = [...counts].map(([key, count]) => `${JSON.stringify({ ...JSON.parse(key), count })}\n`);
writeFileSync(new URL("blocks.jsonl", import.meta.url), lines.join(""));
