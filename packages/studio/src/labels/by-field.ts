// The parts of an examples file that go by a field's dotted name: its pinned rule and its expectation.

import type { ExamplesFile } from "@wrapsmith/node";
import { type JsonObject, own, withKey } from "../json.ts";
import { dottedNames, type PlainName, schemaOf } from "./schema.ts";

const SECTIONS = { rules: "pinned rule", expect: "expectation" };

type Section = keyof typeof SECTIONS;

/** `learn` refuses these for a field that has no label, so they wait outside the file until it has one again. */
export type SetAside = Partial<Record<Section, JsonObject>>;

const sections = Object.keys(SECTIONS) as Section[];
const entriesOf = (holder: object, section: Section): [string, unknown][] => Object.entries(own(holder, section) ?? {});

function withSections<Holder extends object>(
  holder: Holder,
  entries: (section: Section) => [string, unknown][],
): Holder {
  return sections.reduce((changed, section) => {
    const next = entries(section);
    if (next.length + entriesOf(holder, section).length === 0) return changed;
    return withKey(changed as JsonObject, section, next.length > 0 ? Object.fromEntries(next) : undefined) as Holder;
  }, holder);
}

/** Follows a field, and those inside it, to a new dotted name. Without one, they are taken out. */
export function moveField<Holder extends object>(
  holder: Holder,
  from: string,
  to: string | undefined,
  plain: PlainName,
): Holder {
  const depth = from.split(".").length;
  return withSections(holder, (section) =>
    entriesOf(holder, section).flatMap(([key, value]): [string, unknown][] => {
      const [start, rest] = [key.split(".").slice(0, depth).join("."), key.split(".").slice(depth)];
      if (plain(start) !== plain(from)) return [[key, value]];
      return to === undefined ? [] : [[[start === from ? to : plain(to), ...rest].join("."), value]];
    }),
  );
}

/** The file without one keyword of a field's expectation. */
export function withoutKeyword(file: ExamplesFile, dotted: string, keyword: string, plain: PlainName): ExamplesFile {
  const without = (written: unknown): JsonObject | undefined => {
    // The type "integer" is another way to say "multipleOf": 1.
    const isSynonym = keyword === "multipleOf" && [own(written, "type")].flat().includes("integer");
    const rest = withKey(withKey(written as JsonObject, keyword, undefined), isSynonym ? "type" : keyword, undefined);
    const left = rest.items ? withKey(rest, "items", without(rest.items)) : rest;
    return Object.keys(left).length > 0 ? left : undefined;
  };
  return withSections(file, (section) =>
    entriesOf(file, section).flatMap(([key, value]): [string, unknown][] => {
      const left = section === "expect" && plain(key) === plain(dotted) ? without(value) : value;
      return left === undefined ? [] : [[key, left]];
    }),
  );
}

/** Sets aside what belongs to fields that have lost their last label since `before`, and brings back the rest. */
export function sortOut(before: ExamplesFile, file: ExamplesFile, waiting: SetAside, plain: PlainName): Sorted {
  const labelledIn = (own: ExamplesFile): Set<string> => new Set(dottedNames(schemaOf(own, [])).map(plain));
  const [was, is] = [labelledIn(before), labelledIn(file)];
  const isLabelled = ([key]: [string, unknown]): boolean => is.has(plain(key));
  const leaves = (entry: [string, unknown]): boolean => was.has(plain(entry[0])) && !isLabelled(entry);
  return {
    file: withSections(file, (section) => [
      ...entriesOf(file, section).filter((entry) => !leaves(entry)),
      ...entriesOf(waiting, section).filter(
        (entry) => isLabelled(entry) && own(own(file, section), entry[0]) === undefined,
      ),
    ]),
    setAside: withSections({}, (section) => [
      ...entriesOf(waiting, section).filter((entry) => !isLabelled(entry)),
      ...entriesOf(file, section).filter(leaves),
    ]),
  };
}

export function joined(one: SetAside, other: SetAside): SetAside {
  return withSections({}, (section) => [...entriesOf(one, section), ...entriesOf(other, section)]);
}

interface Sorted {
  readonly file: ExamplesFile;
  readonly setAside: SetAside;
}

/** Sentences about what has just been set aside in the file `asideName`, and what has come back from it. */
export function describeSetAside(before: Sorted, after: Sorted, asideName: string): string[] {
  const moved = (from: keyof Sorted, to: keyof Sorted): string =>
    sections
      .flatMap((section) => {
        const has = (holder: object, key: string): boolean => own(own(holder, section), key) !== undefined;
        return entriesOf(after[to], section)
          .filter(([key]) => has(before[from], key) && !has(before[to], key))
          .map(([key]) => `the ${SECTIONS[section]} of ${key}`);
      })
      .join(" and ");
  const [left, back] = [moved("file", "setAside"), moved("setAside", "file")];
  return [left && `Until it has a label again, ${asideName} keeps ${left}.`, back && `Brought back ${back}.`];
}
