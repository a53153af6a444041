import { learn } from "wrapsmith";

const SUBJECTS = [
  "The ferry",
  "A new quay",
  "The night market",
  "Our oldest bakery",
  "The tide mill",
  "A seed library",
];
const DEEDS = ["opened at last", "drew a crowd", "closed for repairs", "changed hands", "won a prize"];

/** A sentence of ordinary length, which differs for each number. */
export const sentence = (n) =>
  `${SUBJECTS[n % 6]} ${DEEDS[n % 5]} in week ${n}, and those who were there say that they will not soon forget it.`;

export const sentences = (from, count) => Array.from({ length: count }, (_, index) => sentence(from + index));

export const paragraphs = (texts) => texts.map((text) => `<p>${text}</p>`).join("\n");

/** A label by the first and last words. */
export const ends = (texts, more = {}) => ({
  $from: texts[0].slice(0, 45).trim(),
  $to: texts.at(-1).slice(-95).replace(/^\S* /, ""),
  ...more,
});

export const site = (main) =>
  `<!doctype html><title>Harbour News</title><nav class="top-menu"><b class="masthead">Harbour News</b> <a href="/">Start</a> <a href="/about">About us</a></nav>${main}` +
  `<footer class="site-foot"><p class="imprint">Harbour News is printed by the harbour trust.</p></footer>`;

export const article = (body, title = "News of the week") =>
  site(`<article><h1>${title}</h1><p class="byline">By a reporter</p><div class="story">${body}</div></article>`);

export const asText = (texts) => texts.join("\n\n");
export const between = (texts, part) => paragraphs(texts.slice(0, 1)) + part + paragraphs(texts.slice(1));

export function taught(page, label, unlabelled = [], key = "body:text") {
  const { wrapper } = learn({ examples: [{ page, data: { [key]: label } }], unlabelled });
  return Object.assign((other) => wrapper.extract(other).data.body, { wrapper });
}
