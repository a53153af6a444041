import type { Page } from "@wrapsmith/core/builder";

/** What an element's tag, role, classes and id may say that it is. Each is a feature of the blocks in it. */
const VOCABULARY = {
  advert:
    "ad ads adv advert advertisement advertising adslot adunit banner commercial dfp promo promotion sponsor sponsored anzeige werbung publicidad publicite",
  sharing: "share sharebar shares sharing social follow like likes reactions",
  teaser:
    "related recommended recommendations recirculation teaser teasers readmore readalso seealso morestories popular trending toc",
  appeal: "newsletter subscribe subscription signup cta donate cookie cookies consent modal popup",
  credits:
    "author byline bio meta date dateline timestamp tags breadcrumb breadcrumbs signature sig disclaimer copyright",
  comments: "comment comments replies",
  margin: "aside sidebar complementary nav navigation menu toolbar actions header footer contentinfo form button",
  caption: "caption figcaption credit credits",
  media: "figure gallery slider slideshow carousel photo image img picture video player",
};

export type Mark = keyof typeof VOCABULARY;

/** An element with only these marks illustrates the text, so its images stay when its words go. */
export const ILLUSTRATION: readonly Mark[] = ["caption", "media"];

const MARK_OF = new Map(
  Object.entries(VOCABULARY).flatMap(([mark, words]) => words.split(" ").map((word) => [word, mark as Mark] as const)),
);
/** Such a class tells a state, a topic or a style, and not what the element is. */
const NO_NAME = /^(?:has|is|no|not|with|tag|category|hljs|token|language)-|[:[]/;
/** Words that are long enough to be known when they are run together with others, as in "inlinegallery". */
const RUN_TOGETHER =
  /advert|sponsor|newsletter|(?<!un|cor)related|gallery|slideshow|carousel|caption|breadcrumb|sharebar|sidebar/;
const NONE: readonly Mark[] = [];

export function marksOf(page: Page, node: number): readonly Mark[] {
  const own = MARK_OF.get(page.name(node));
  if (!page.hasAttributes(node)) return own ? [own] : NONE;
  // A heading's id is made of its words.
  const id = /^h\d$/.test(page.name(node)) ? undefined : page.attribute(node, "id");
  const names = [...page.classes(node), id ?? "", page.attribute(node, "role") ?? ""];
  return [...(own ? [own] : []), ...names.flatMap(marksOfName)];
}

function marksOfName(name: string): Mark[] {
  if (NO_NAME.test(name)) return [];
  const words = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
  return words.flatMap(
    (word, index) =>
      MARK_OF.get(word + (words[index + 1] ?? "")) ?? MARK_OF.get(RUN_TOGETHER.exec(word)?.[0] ?? word) ?? [],
  );
}
