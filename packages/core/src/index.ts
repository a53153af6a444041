export { WrapsmithError } from "./errors.ts";
export { and } from "./language/and.ts";
export type {
  Bias,
  Builder,
  CombinedBuilder,
  Context,
  Example,
  RuleReader,
  RuleReaders,
  SimpleBuilder,
} from "./language/builder.ts";
export { selectBias, simpleBuilders } from "./language/builder.ts";
export { compose } from "./language/compose.ts";
export type {
  Conversion,
  Converted,
  Converter,
  MarkerSearch,
  Markers,
  Mention,
  Sample,
  Shown,
  Value,
} from "./language/conversion.ts";
export { type Decompose, enclosingParts } from "./language/decompose.ts";
export type { Omission, Omitting } from "./language/omission.ts";
export { definePredicate, type Json, type Predicate, type Rule, type SimpleRule } from "./language/predicate.ts";
export type { LabelledPage } from "./learn/examples.ts";
export { LearnError, type Learned, type LearnOptions, learn } from "./learn/learn.ts";
export type { FieldMessage } from "./learn/lesson.ts";
export type { FieldReport } from "./learn/report.ts";
export type { WrittenExpectation as Expectation } from "./learn/written-expectation.ts";
export { type Alignment, type Candidate, type Evidence, firstConsistent, type Ranking } from "./rank/ranking.ts";
export { weighEvidence } from "./rank/weigh-evidence.ts";
export type { Extracted } from "./run/data-type.ts";
export type { Explanation } from "./run/explain.ts";
export type { Alternative, Field, Profile } from "./run/field.ts";
export type { WrapperFile } from "./run/file.ts";
export type { LeftOut } from "./run/left-out.ts";
export { load } from "./run/load.ts";
export type { Match } from "./run/match.ts";
export { SchemaError, type StandardSchema } from "./run/schema.ts";
export type { Warning, WarningKind } from "./run/warnings.ts";
export { type Extraction, Wrapper } from "./run/wrapper.ts";
export type { PageInput } from "./span/input.ts";
export { Page, parsePage } from "./span/page.ts";
export { type Inset, Span } from "./span/span.ts";
