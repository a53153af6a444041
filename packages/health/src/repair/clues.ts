import type { Field, Span } from "@wrapsmith/core";
import { cellAt } from "@wrapsmith/core/builder";
import { captionWords, cellOf, ownFields, rulesOf } from "@wrapsmith/core/tools";

const WORTH = { name: 1, ruleWord: 0.7, perLevelUp: 0.85, standingAlone: 0.3 };
const STEM = 5;
const LEVELS = 4;
const NAMING_ATTRIBUTES = ["class", "id", "itemprop", "name", "property", "data-label", "data-title", "headers"];

/** Words that may mark a field's value on a changed page, each with its worth from 0 to 1. */
export type Clues = ReadonlyMap<string, number>;

/** The field's name, and the captions, classes and keys that its rules lean on and its siblings' do not. */
export function cluesFor(field: Field, siblings: readonly Field[]): Clues {
  const shared = new Set(ownFields(siblings).flatMap((other) => (other === field ? [] : ruleWords(other))));
  return new Map([
    ...ruleWords(field).flatMap((word): [string, number][] => (shared.has(word) ? [] : [[word, WORTH.ruleWord]])),
    ...stemsOf(field.name).map((word): [string, number] => [word, WORTH.name]),
  ]);
}

/** How strongly the words at a value point to the field: its caption, its column's heading and its markup. */
export function hintAt(value: Span, clues: Clues): number {
  const { page } = value;
  // "image" says more alone than among other words.
  const worthOf = (text: string): number => {
    const words = stemsOf(text);
    const best = words.reduce((most, word) => Math.max(most, clues.get(word) ?? 0), 0);
    return best && best * (1 - WORTH.standingAlone * (1 - 1 / words.length));
  };
  let hint = Math.max(worthOf(captionWords(value).join(" ")), worthOf(columnHeading(value)));
  for (let [node, level] = [value.holder, 0]; node > 0 && level < LEVELS; node = page.parent(node), level++) {
    const before = page.previous(node);
    const heading = /^h\d$/.test(page.name(before)) ? page.span(before).text : "";
    const names = NAMING_ATTRIBUTES.map((name) => page.attribute(node, name) ?? "");
    hint = Math.max(hint, WORTH.perLevelUp ** level * Math.max(...[...names, heading].map(worthOf)));
  }
  return hint;
}

function columnHeading(value: Span): string {
  const place = cellOf(value);
  const top = place?.grid.rows[0];
  const heading = place && top && top !== place.row ? cellAt(top, place.column) : undefined;
  return heading ? value.page.span(heading.node).text : "";
}

function ruleWords(field: Field): string[] {
  return stemsOf(
    rulesOf(field)
      .flatMap(({ traits }) => [...traits.words, ...traits.names])
      .join(" "),
  );
}

function stemsOf(text: string): string[] {
  const words = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/\p{L}{3,}/gu) ?? [];
  return words.map((word) => word.toLowerCase().replace(/s$/, "").slice(0, STEM));
}
