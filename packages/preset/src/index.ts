import { bracket } from "@wrapsmith/builder-bracket";
import { css } from "@wrapsmith/builder-css";
import { format } from "@wrapsmith/builder-format";
import { json } from "@wrapsmith/builder-json";
import { label } from "@wrapsmith/builder-label";
import { landmark } from "@wrapsmith/builder-landmark";
import { cutin, grid } from "@wrapsmith/builder-table-cutin";
import { tagpath } from "@wrapsmith/builder-tagpath";
import { type Builder, compose } from "@wrapsmith/core";

export { type CssOptions, cssRule } from "@wrapsmith/builder-css";
export type { LandmarkOptions, Wildcard } from "@wrapsmith/builder-landmark";
export { bracket, css, cutin, format, grid, json, label, landmark, tagpath };

/** The default bias: declared meaning first, then structure, then parts of a text. */
export function defaultBias(): Builder[] {
  return [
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
