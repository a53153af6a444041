const TINY = /^(?:0|0px|1px)$/;
const OFF_SCREEN = /^-(?:\d{4,}|9\d\d)(?:px|r?em)$/;

/** For each property that has a part in hiding, the values with which it does. Any other value, known or not, shows. */
const HIDING_VALUES = {
  display: /^none$/,
  visibility: /^(?:hidden|collapse)$/,
  /** An animation may end with `visibility: visible`. */
  animation: /^none$/,
  position: /^(?:absolute|fixed)$/,
  clip: /^rect\((?:[\s,]*[01](?:px)?){4}\s*\)$/,
  "clip-path": /^inset\((?:50|100)%\)$/,
  left: OFF_SCREEN,
  top: OFF_SCREEN,
  width: TINY,
  height: /^1px$/,
  overflow: /^(?:hidden|clip)$/,
};
export type Property = keyof typeof HIDING_VALUES;

/** How an element is kept from view: it has no box, its box is invisible, or it is there for screen readers alone. */
export type Means = "display" | "visibility" | "clip";

/** Each property has a part in one means, so the means can cascade apart. */
export const meansOf = ({ property }: Declaration): Means =>
  property === "display" ? "display" : property === "visibility" || property === "animation" ? "visibility" : "clip";

const PROPERTIES = Object.keys(HIDING_VALUES) as Property[];
const SET_BY: Readonly<Record<string, readonly Property[]>> = {
  ...Object.fromEntries(PROPERTIES.map((property) => [property, [property]])),
  all: PROPERTIES,
  inset: ["left", "top"],
  "animation-name": ["animation"],
};
const DECLARATION = new RegExp(String.raw`^(${Object.keys(SET_BY).join("|")})\s*:([^!]*)(!\s*important)?$`, "i");

export interface Declaration {
  readonly property: Property;
  readonly value: string;
  readonly hides: boolean;
  readonly isImportant: boolean;
}

/** The declaration that won the cascade, for each property. */
export type Style = Partial<Record<Property, Declaration>>;

/** Every style that hides by a means has its sign, so a search for them spares parsing the rest. */
const SIGNS: Readonly<Record<Means, RegExp>> = {
  display: /display\s*:\s*none/i,
  visibility: /visibility\s*:\s*(?:hidden|collapse)/i,
  clip: /clip(?:-path)?\s*:\s*(?:rect|inset)|(?:left|top)\s*:\s*-\d{3}|height\s*:\s*1px/i,
};
export const SIGNS_OF_HIDING = new RegExp(
  Object.values(SIGNS)
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** A set of means is the sum of their bits. */
export const BIT: Readonly<Record<Means, number>> = { display: 1, visibility: 2, clip: 4 };

/** The set of means by which these declarations look as if they hide. */
export function meansSignedIn(css: string): number {
  return (Object.keys(BIT) as Means[]).reduce((bits, means) => bits + (SIGNS[means].test(css) ? BIT[means] : 0), 0);
}

/** Of a block's declarations for one property, only the one that wins among them. */
export function declarationsIn(statements: readonly string[]): Declaration[] {
  const style: Style = {};
  for (const statement of statements) {
    if (!DECLARATION.test(statement)) continue;
    const [, name = "", written = "", important] = DECLARATION.exec(statement.toLowerCase()) ?? [];
    const [value, isImportant] = [written.trim(), important !== undefined];
    for (const property of SET_BY[name] ?? []) {
      const hides = name !== "all" && HIDING_VALUES[property].test(value);
      if (isImportant || !style[property]?.isImportant) style[property] = { property, value, hides, isImportant };
    }
  }
  return Object.values(style);
}

/** Whether the style keeps the text for screen readers alone. */
export function isClipped(style: Style): boolean {
  const hides = (property: Property): boolean => style[property]?.hides === true;
  const isCutAway =
    hides("clip") || hides("left") || hides("top") || (hides("width") && hides("height") && hides("overflow"));
  return hides("clip-path") || (hides("position") && isCutAway);
}

/** Whether the element is drawn even where its parent is invisible. */
export function isMadeVisible({ visibility }: Style): boolean {
  return visibility?.hides === false && !/^(?:inherit|unset|revert)$/.test(visibility.value);
}
