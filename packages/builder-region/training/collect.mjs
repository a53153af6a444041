// node collect.mjs TASK-FOLDER... writes blocks.jsonl: the features of the blocks of labelled texts. Each folder has a
// task.json, whose pages have their paragraphs as `data.body`. Those of posts.html are added.
// No text of a page is written.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parsePage } from "@wrapsmith/core/builder";
import { OWN } from "../../../scripts/fit/train.js";
import { featuresOf } from "../dist/classify/features.js";
import { surveyOf } from "../dist/learn/site.js";
import { withoutHeadingLinks } from "../dist/read/heading-links.js";
import { digestOf, isCell, isHeading } from "../dist/read/looks.js";
import { outlineOf } from "../dist/read/outline.js";
import { proseOf } from "../dist/read/prose.js";

/** A shorter block may be in the labels by chance. */
const TELLING_LENGTH = 30;

const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

/** The outline of the element that holds a page's labelled paragraphs, and a test for those. */
function textOf(page, paragraphs) {
  const texts = paragraphs.map(lettersOf);
  const [whole, each] = [texts.join(""), new Set(texts)];
  const isLabelled = ({ span }) => {
    const own = lettersOf(span.text);
    return each.has(own) || (own.length >= TELLING_LENGTH && whole.includes(own));
  };
  const labelled = outlineOf(page.root).blocks.filter(
    (block) => block.length >= 2 * TELLING_LENGTH && isLabelled(block),
  );
  if (labelled.length < 3) return [];
  return {
    outline: outlineOf(page.span(page.commonAncestor(labelled[0].span.first, labelled.at(-1).span.last))),
    isLabelled,
    whole,
  };
}

function blocksOf({ outline: raw, isLabelled, whole }, survey) {
  const [outline] = withoutHeadingLinks(raw, survey);
  const features = featuresOf(outline, proseOf(outline), survey);
  const isTelling = (block) => block.length >= TELLING_LENGTH && block.linked < block.length && isLabelled(block);
  const [first, last] = [outline.blocks.findIndex(isTelling), outline.blocks.findLastIndex(isTelling)];
  return outline.blocks.flatMap((block, index) => {
    const content = isLabelled(block);
    // The labels of articles leave out headings and tables, even those that are content, and others cut lines otherwise.
    const isUnknown = isHeading(block) || isCell(block) || (!content && whole.includes(lettersOf(block.span.text)));
    // Beyond the ends, a plain block is left out by the label and not for its looks, and a menu may have the text's words.
    const isBeyond = (index < first || index > last) && (content || !features[index].boxed);
    const isRepeated = survey.repeated.includes(digestOf(block.span.text));
    return isUnknown || isBeyond || isRepeated ? [] : { content, features: features[index] };
  });
}

function blocksOfTask(folder) {
  const { examples = [], pages } = JSON.parse(readFileSync(join(folder, "task.json"), "utf8"));
  const labels = new Map([...examples, ...pages].map(({ file, data }) => [file, data.body]));
  const texts = [...labels].flatMap(([file, body]) =>
    body ? textOf(parsePage(readFileSync(join(folder, file), "utf8")), body) : [],
  );
  const survey = surveyOf(texts.map(({ outline }) => outline));
  const site = `${basename(dirname(folder))}/${basename(folder)}`;
  return texts.flatMap((text) => blocksOf(text, survey)).map((own) => ({ site, ...own }));
}

/** Each post is a lesson as one of a list, and as the only text of its page. */
function blocksOfPosts() {
  const page = parsePage(readFileSync(new URL("posts.html", import.meta.url), "utf8"));
  const isContent = (part) => !part || (page.attribute(part.node, "data-not") === undefined && isContent(part.parent));
  return [...page.named("article")].flatMap((node) => {
    const outline = outlineOf(page.span(node));
    return [true, false].flatMap((isPost) =>
      featuresOf(outline, proseOf(outline), { isPost }).map((features, index) => ({
        site: `${OWN}/posts`,
        content: isContent(outline.blocks[index].holder),
        features,
      })),
    );
  });
}

const counts = new Map();
for (const { features, ...block } of [
  ...process.argv.slice(2).flatMap((path) => blocksOfTask(resolve(path))),
  ...blocksOfPosts(),
]) {
  // To the nearest quarter, so that like blocks share a line.
  const values = Object.entries(features).map(([name, value]) => [name, Math.round(4 * value) / 4]);
  const written = values.flatMap(([name, value]) => (value === 0 ? [] : value === 1 ? name : `${name}=${value}`));
  const key = JSON.stringify({ ...block, features: written.join(" ") });
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
const lines = [...counts].map(([key, count]) => `${JSON.stringify({ ...JSON.parse(key), count })}\n`);
writeFileSync(new URL("blocks.jsonl", import.meta.url), lines.join(""));
