// What the fit and the measure of `discover --schema` share: schemas with only names and types, and the priors.
import { OWN_FEATURES } from "../../packages/discover/dist/match-options.js";

/** The JSON Schema of some pages' data, with every field that has a value in any. The corpus has all values as text. */
export function bareSchemaOf(values) {
  const present = values.filter((value) => value !== null && value !== "..." && value.length !== 0);
  if (present.some(Array.isArray)) return { type: "array", items: bareSchemaOf(present.flat()) };
  if (typeof present[0] !== "object") return present.length > 0 ? { type: "string" } : undefined;
  const names = [...new Set(present.flatMap(Object.keys))];
  const properties = names.map((name) => [name, bareSchemaOf(present.map((record) => record[name] ?? null))]);
  return { type: "object", properties: Object.fromEntries(properties.filter(([, own]) => own)) };
}

/** The corpus has no descriptions, enums or patterns, so the features for those keep these weights. */
export const STATED_PRIORS = {
  ...Object.fromEntries(OWN_FEATURES.map((name) => [name, 0])),
  worthInRecord: 0.6,
  worthOnPage: 0.6,
  unpointedText: -2,
  notShown: -1,
  bestOfName: 1,
  bestCode: 1,
  captionedCode: 1,
  codeInAddress: 1,
  sameName: 2.5,
  laterName: 1.5,
  otherName: -1.5,
  bothTitles: 1.5,
  nameInEchoes: 0.5,
  otherEchoes: -1,
  declaredByName: 1.5,
  constantByName: 0.5,
  nameInKey: 2,
  nameInCaption: 4,
  nameInSection: 2,
  nameInClass: 2.5,
  statedWords: 4,
  classWords: 1.5,
  otherProperty: -1.5,
  oneForMany: -1,
  calledCode: 1.5,
  wordsForCode: -2,
  expectedKind: 2,
  nearKind: 1,
  unexpectedKind: -1.5,
  addressUnasked: -4,
  wordsUnexpected: -1.5,
  figuresForWords: -2,
  titleForOther: -1.5,
  headingForTitle: 1,
  linkOfTitle: 1,
  linkToDocument: 1,
  blurbForProse: 1,
  bulkForProse: 1.5,
  oneForProse: -1.5,
  unfitValues: -5,
  allowedValues: 5,
  noneInRecord: 1,
  noneOnPage: 1.5,
};
