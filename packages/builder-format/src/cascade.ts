import type { Page } from "@wrapsmith/core/builder";
import colorString from "color-string";
import { type Look, PLAIN } from "./look.ts";

type Declaration = readonly [property: string, value: string];

/** What a browser's own style sheet says, as far as looks go. */
const TAG_STYLES = new Map(
  Object.entries({
    "b strong th": "font-weight:bold",
    "address cite dfn em i var": "font-style:italic",
    "ins u": "text-decoration:underline",
    "del s strike": "text-decoration:line-through",
    "code kbd listing plaintext pre samp tt xmp": "font-family:monospace",
    big: "font-size:larger",
    small: "font-size:smaller",
    sub: "font-size:smaller;vertical-align:sub",
    sup: "font-size:smaller;vertical-align:super",
    mark: "background:yellow;color:black",
    h1: "font-weight:bold;font-size:2em",
    h2: "font-weight:bold;font-size:1.5em",
    h3: "font-weight:bold;font-size:1.17em",
    h4: "font-weight:bold",
    h5: "font-weight:bold;font-size:.83em",
    h6: "font-weight:bold;font-size:.67em",
  }).flatMap(([names, style]) => names.split(" ").map((name) => [name, parseStyle(style)] as const)),
);

/** `<font size>` 1 to 7 are the last seven. */
const NAMED_SIZES = new Map(
  Object.entries({
    "xx-small": 9,
    "x-small": 10,
    small: 13,
    medium: 16,
    large: 18,
    "x-large": 24,
    "xx-large": 32,
    "xxx-large": 48,
  }),
);
const SIZE_STEP = 1.2;
const MAX_SIZE = 10_000;

/** The look of the text directly in an element. */
export function lookOf(page: Page, element: number): Look {
  const known = page.cached(knownLooks);
  const path: number[] = [];
  let node = element;
  for (; !known.has(node); node = page.parent(node)) path.push(node);
  let look = known.get(node) as Look;
  for (const step of path.reverse()) {
    look = restyle(page, step, look);
    known.set(step, look);
  }
  return look;
}

function knownLooks(): Map<number, Look> {
  return new Map([[0, PLAIN]]);
}

function restyle(page: Page, node: number, parent: Look): Look {
  const declarations = [
    ...(TAG_STYLES.get(page.name(node)) ?? []),
    ...presentationalHints(page, node),
    ...parseStyle(page.attribute(node, "style") ?? ""),
  ];
  const isLink = page.name(node) === "a" && page.attribute(node, "href") !== undefined;
  if (declarations.length === 0 && !isLink) return parent;
  const look = { ...parent, link: parent.link || isLink };
  for (const declaration of declarations) Object.assign(look, effectOf(declaration, parent));
  return look;
}

function parseStyle(style: string): Declaration[] {
  return style.split(";").flatMap((declaration) => {
    const [property, value] = declaration.toLowerCase().replace("!important", "").split(":", 2);
    return property && value ? [[property.trim(), value.trim()] as const] : [];
  });
}

function presentationalHints(page: Page, node: number): Declaration[] {
  const hints: Declaration[] = [];
  const hint = (attribute: string, property: string, convert = (value: string): string => value): void => {
    const value = page.attribute(node, attribute)?.trim().toLowerCase();
    if (value) hints.push([property, convert(value)]);
  };
  const withHash = (color: string): string => (/^[\da-f]{6}$/.test(color) ? `#${color}` : color);
  hint("bgcolor", "background-color", withHash);
  if (page.name(node) !== "font") return hints;
  hint("color", "color", withHash);
  hint("face", "font-family");
  hint("size", "font-size", (size) => {
    const level = Number.parseInt(size, 10) + (/^[+-]/.test(size) ? 3 : 0);
    return [...NAMED_SIZES.keys()][Math.min(7, Math.max(1, level))] ?? "";
  });
  return hints;
}

function effectOf([property, value]: Declaration, parent: Look): Partial<Look> {
  const inherits = value === "inherit" || value === "unset";
  switch (property) {
    case "font-weight":
      return { bold: inherits ? parent.bold : isBold(value) };
    case "font-style":
      return { italic: inherits ? parent.italic : /^(italic|oblique)/.test(value) };
    case "font-size":
      return inherits ? { size: parent.size } : defined("size", sizeOf(value, parent.size));
    case "font-family":
      return { font: inherits ? parent.font : firstFamily(value) };
    case "font":
      return inherits
        ? { bold: parent.bold, italic: parent.italic, size: parent.size, font: parent.font }
        : fontShorthand(value, parent);
    case "color":
      return defined("color", inherits ? parent.color : colorOf(value));
    case "background":
    case "background-color":
      return defined("background", colorOf(value) ?? value.split(/\s+/).map(colorOf).find(Boolean));
    case "text-decoration":
    case "text-decoration-line":
      // A line drawn by an ancestor runs through its descendants whatever they say.
      return {
        underline: parent.underline || value.includes("underline"),
        strike: parent.strike || value.includes("line-through"),
      };
    case "vertical-align":
      return { position: value === "sub" || value === "super" ? value : parent.position };
    default:
      return {};
  }
}

function defined<T extends keyof Look>(aspect: T, value: Look[T] | undefined): Partial<Look> {
  return value === undefined ? {} : { [aspect]: value };
}

/** As in `italic bold 12px/14px Arial, serif`. What it leaves out is reset. */
function fontShorthand(value: string, parent: Look): Partial<Look> {
  const words = value.replace(/ ?\/ ?/, "/").split(/\s+/);
  const sizes = words.map((word) => sizeOf(word.split("/")[0] as string, parent.size));
  const at = sizes.findIndex((size) => size !== undefined);
  if (at < 0) return {};
  const before = words.slice(0, at);
  return {
    bold: before.some(isBold),
    italic: before.includes("italic") || before.includes("oblique"),
    size: sizes[at] as number,
    font: firstFamily(words.slice(at + 1).join(" ")),
  };
}

function isBold(weight: string): boolean {
  return weight === "bold" || weight === "bolder" || Number(weight) >= 600;
}

function firstFamily(families: string): string {
  return (families.split(",")[0] as string).replace(/["']/g, "").trim();
}

function sizeOf(value: string, parent: number): number | undefined {
  const units: Record<string, number> = { px: 1, pt: 4 / 3, em: parent, "%": parent / 100, rem: PLAIN.size };
  const [, amount, unit = ""] = /^(\d{1,6}(?:\.\d+)?|\.\d+)(px|pt|em|rem|%)$/.exec(value) ?? [];
  let size = amount ? Number(amount) * (units[unit] as number) : NAMED_SIZES.get(value);
  if (value === "larger") size = parent * SIZE_STEP;
  if (value === "smaller") size = parent / SIZE_STEP;
  return size === undefined ? undefined : Math.min(MAX_SIZE, Math.round(size));
}

/** One spelling for each colour. A transparent one changes nothing. */
function colorOf(value: string): string | undefined {
  const rgba = value.length <= 40 ? colorString.get.rgb(value) : undefined;
  if (!rgba?.[3]) return undefined;
  const [red, green, blue] = rgba as [number, number, number, number];
  return colorString.to.hex(red, green, blue)?.toLowerCase();
}
