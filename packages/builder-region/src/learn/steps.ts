import type { Page } from "@wrapsmith/core/builder";
import { ANY_HEADING, HEADING, type Step } from "../rule.ts";
import type { Lesson } from "./lesson.ts";

/** A way to name an element, and how likely it is to fail on another page. */
export interface Naming {
  readonly step: Step;
  readonly fragility: number;
}

const FRAGILITY = { telling: 0, plain: 0.1, landmark: 0.25, doubtful: 0.5 };
const NAMING_ATTRIBUTES = ["itemprop", "id", "data-testid", "data-component", "role"];
const TELLING = /body|content|text|article|story|entry|post|message|prose|description|review|comment/i;
/** Hashes, counters and utility classes. */
const DOUBTFUL =
  /\d|[:[/]|^(?:css|sc|[mp][trblxy]?|[wh]|col|max|min|is|has|text|font|flex|grid)-|^(?:row|col|flex|grid|clearfix|container|wrapper|relative|even|odd|first|last|active)$|^.{1,2}$|^(?:[a-z]{0,2}[A-Z]){2}/;
/** Tags that say what an element is for, and so name it with no class. */
const LANDMARK = /^(?:article|main|aside|header|footer|nav|form|time|button|address|figcaption)$/;

/** The ways to name an element, sturdiest first. */
export function namingsOf(page: Page, node: number): Naming[] {
  const isHeading = HEADING.test(page.name(node));
  const tag = isHeading ? ANY_HEADING : page.name(node);
  const fragilityOf = (name: string): number =>
    DOUBTFUL.test(name) ? FRAGILITY.doubtful : TELLING.test(name) ? FRAGILITY.telling : FRAGILITY.plain;
  const classes = page.classes(node);
  const namings: Naming[] = [
    ...classes.map((name) => ({ step: { tag, classes: [name] }, fragility: fragilityOf(name) })),
    // A heading's id is made of its words.
    ...NAMING_ATTRIBUTES.filter((name) => !(isHeading && name === "id")).flatMap((name): Naming[] => {
      const value = page.attribute(node, name);
      return value && !/\d{3}/.test(value)
        ? [{ step: { tag, attribute: [name, value] }, fragility: fragilityOf(value) }]
        : [];
    }),
    ...(LANDMARK.test(tag) ? [{ step: { tag }, fragility: FRAGILITY.landmark }] : []),
  ];
  // One utility class is on many unrelated elements, and all of an element's together seldom are.
  const together = classes.length > 1 ? [{ step: { tag, classes: [...classes] }, fragility: FRAGILITY.doubtful }] : [];
  return [...together, ...namings].sort((a, b) => a.fragility - b.fragility);
}

/** The kinds of hidden element in a text that its labelled paragraphs are in. */
export function stepsToOpen(lessons: readonly Lesson[]): Step[] {
  const steps = lessons.flatMap(({ scope: { page }, holder, values }) =>
    values.flatMap(({ first }) => {
      const hiders: number[] = [];
      for (let node = page.parent(first); node > holder; node = page.parent(node))
        if (page.hides(node)) hiders.push(node);
      return hiders.flatMap((node) => namingsOf(page, node)[0]?.step ?? []);
    }),
  );
  return [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()];
}
