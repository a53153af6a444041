import { bracket, bracketReader } from "@wrapsmith/builder-bracket";
import { css, cssReader } from "@wrapsmith/builder-css";
import { format, formatReader } from "@wrapsmith/builder-format";
import { json, jsonReader } from "@wrapsmith/builder-json";
import { label, labelReader } from "@wrapsmith/builder-label";
import { landmark, landmarkReader } from "@wrapsmith/builder-landmark";
import { region, regionReader } from "@wrapsmith/builder-region";
import { cutin, grid, tableCutinReader } from "@wrapsmith/builder-table-cutin";
import { tagpath, tagpathReader } from "@wrapsmith/builder-tagpath";
import { type Builder, compose, type RuleReader } from "@wrapsmith/core";
import { htmlConversion, markdownConversion, textConversion } from "@wrapsmith/markdown";

export { type CssOptions, cssRule } from "@wrapsmith/builder-css";
export {
  type LandmarkOptions,
  type TokenKind,
  type Tokens,
  tokensOf,
  type Wildcard,
} from "@wrapsmith/builder-landmark";
export {
  bracket,
  bracketReader,
  css,
  cssReader,
  cutin,
  format,
  formatReader,
  grid,
  htmlConversion,
  json,
  jsonReader,
  label,
  labelReader,
  landmark,
  landmarkReader,
  markdownConversion,
  region,
  regionReader,
  tableCutinReader,
  tagpath,
  tagpathReader,
  textConversion,
};

/** The default bias: long text, then declared meaning, then structure, then parts of a text. */
export function defaultBias(): Builder[] {
  return [
    region(),
    json(),
    grid(),
    tagpath(),
    label(),
    cutin(),
    format(),
    compose(json(), bracket()),
    compose(grid(), bracket()),
    compose(tagpath(), bracket()),
    compose(label(), bracket()),
    bracket(),
    landmark(),
    css(),
  ];
}

/** What reads the rules of the default bias, without the code that learns them. */
export function defaultReaders(): RuleReader[] {
  return [
    regionReader(),
    jsonReader(),
    tableCutinReader(),
    tagpathReader(),
    labelReader(),
    formatReader(),
    bracketReader(),
    landmarkReader(),
    cssReader(),
  ];
}

export type DefaultConversion = typeof textConversion | typeof markdownConversion | typeof htmlConversion;

/** The conversions that `wrapsmith` has besides core's built-in ones. */
export function defaultConversions(): DefaultConversion[] {
  return [textConversion, markdownConversion, htmlConversion];
}
