import { bracket } from "@wrapsmith/builder-bracket";
import { css } from "@wrapsmith/builder-css";
import { format } from "@wrapsmith/builder-format";
import { json } from "@wrapsmith/builder-json";
import { label } from "@wrapsmith/builder-label";
import { landmark } from "@wrapsmith/builder-landmark";
import { region } from "@wrapsmith/builder-region";
import { cutin, grid } from "@wrapsmith/builder-table-cutin";
import { tagpath } from "@wrapsmith/builder-tagpath";
import { type Builder, compose } from "@wrapsmith/core";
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
  css,
  cutin,
  format,
  grid,
  htmlConversion,
  json,
  label,
  landmark,
  markdownConversion,
  region,
  tagpath,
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

export type DefaultConversion = typeof textConversion | typeof markdownConversion | typeof htmlConversion;

/** The conversions that `wrapsmith` has besides core's built-in ones. */
export function defaultConversions(): DefaultConversion[] {
  return [textConversion, markdownConversion, htmlConversion];
}
