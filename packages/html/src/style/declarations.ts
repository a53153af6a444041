import type { Block } from "./blocks.ts";

/** The three ways to hide an element, which cascade apart. "clip" stands for all that keeps text for screen readers alone. */
export type Means = "display" | "visibility" | "clip";

/** What one block of declarations says about one means. */
export interface Effect {
  readonly means: Means;
  readonly hides: boolean;
  readonly isImportant: boolean;
}

/** Every block that hides has one of these, so a search for them spares parsing the rest. */
export const SIGNS_OF_HIDING =
  /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|clip(?:-path)?\s*:\s*(?:rect|inset)|(?:left|top)\s*:\s*-\d{3}|height\s*:\s*1px/i;

const DECLARATION =
  /^(display|visibility|position|clip|clip-path|left|top|width|height|overflow)\s*:([^!]*)(!\s*important)?$/i;
const TINY = /^(?:0|0px|1px)$/;
const OFF_SCREEN = /^-(?:\d{4,}|9\d\d)(?:px|r?em)$/;
const EMPTY_RECTANGLE = /^rect\((?:[\s,]*[01](?:px)?){4}\s*\)$/;
const EMPTY_INSET = /^inset\((?:50|100)%\)$/;

export function effectsOf({ statements, blocks }: Block): Effect[] {
  const values = new Map<string, string>();
  const important = new Set<string>();
  for (const statement of statements) {
    if (!DECLARATION.test(statement)) continue;
    const [, property = "", value = "", isImportant] = DECLARATION.exec(statement.toLowerCase()) ?? [];
    if (isImportant) important.add(property);
    if (isImportant || !important.has(property)) values.set(property, value.trim());
  }
  if (values.size === 0) return [];
  const effects: Effect[] = [];
  // Nested rules are not read, and may show what their block hides.
  const add = (means: Means, hides: boolean, isImportant = important.has(means)): void => {
    effects.push({ means, hides: hides && blocks.length === 0, isImportant });
  };
  const is = (property: string, pattern: RegExp): boolean => pattern.test(values.get(property) ?? "");
  if (values.has("display")) add("display", is("display", /^none$/));
  if (values.has("visibility")) add("visibility", is("visibility", /^(?:hidden|collapse)$/));

  const isCutAway =
    is("clip", EMPTY_RECTANGLE) ||
    is("left", OFF_SCREEN) ||
    is("top", OFF_SCREEN) ||
    (is("width", TINY) && is("height", /^1px$/) && is("overflow", /^(?:hidden|clip)$/));
  const isClipped = is("clip-path", EMPTY_INSET) || (isCutAway && is("position", /^(?:absolute|fixed)$/));
  const isPutBack =
    is("position", /^static$/) || is("clip", /^(?:auto|unset|initial)$/) || is("left", /^(?:auto|0|0px)$/);
  if (isClipped || isPutBack) add("clip", isClipped, important.has("position") || important.has("clip"));
  return effects;
}
