// The library's messages are for somebody with the examples file in an editor. These are for the studio's screen.

import { resolvePage } from "@wrapsmith/node";
import type { Session } from "./session.ts";

const REWORDED: readonly (readonly [RegExp, string])[] = [
  [/no rule of the builders in the bias \([^)]*\) gives/, "no rule gives"],
  [/Check that the labels do not contradict each other, and .*/, "Remove the label that does not fit."],
  [/Add them to the list, or .*/, "Label them too, or select the list and press Not complete."],
  [/Give them in page order\./, "Remove the label that is in the wrong record."],
  [/For a row of headings over a row of values.*/, "Otherwise, label each value as a field of its own."],
  [/Give the page's address: --base-url .*? beside `page`/, "It needs the site's address"],
  [
    /it may be \w+ or \w+, and no other page settles that\. Add another example.*/,
    "say which day is meant, or label another.",
  ],
  [/Label this page, with null if it has none\./, "Point at its value, or say that there is none."],
  [/A label's \$keep or \$not settles it\./, "Click a part that is hatched to keep it."],
];

/** Gives a function that rewords a message, and calls each page in it what the table does. */
export function wordingFor({ draft, library, store }: Session): (message: string) => string {
  const names = draft.file.examples.flatMap((example) => {
    const number = library.numberOf(example);
    if (number === undefined) return [];
    const spellings = [resolvePage(example.page, store.path), example.page, library.entry(number).source.name];
    return spellings.map((long) => [long, library.shortName(number)] as const);
  });
  // One spelling may end in another.
  names.sort(([a], [b]) => b.length - a.length);
  return (message) => {
    const reworded = REWORDED.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
    return names.reduce((text, [long, short]) => text.replaceAll(long, () => short), reworded);
  };
}

/** The keyword of the expectation that a message says is broken. */
export function brokenKeyword(message: string): string | undefined {
  return /breaks the expectation "(\w+)"/.exec(message)?.[1];
}
