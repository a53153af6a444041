// All that a builder needs.

export type { Cell, Grid, GridRow, Selector, SelectorRequest, SelectorScope } from "@wrapsmith/html";
export {
  ADVERT_WORDS,
  cellAt,
  cellsAcross,
  closest,
  collapse,
  cssSyntax,
  directionsOf,
  firstAtLeast,
  gridOf,
  hasTextBetween,
  headingsOf,
  headingWords,
  hidesOutright,
  iconMarksBefore,
  isAdvert,
  isCaptionTag,
  isGap,
  isPermalink,
  isStandIn,
  isStruck,
  keepsLineBreaks,
  mayHead,
  partitionPoint,
  sectionEnders,
  sourceAttribute,
  squeeze,
  VOID_TAGS,
  xpathSyntax,
} from "@wrapsmith/html";
export { COLONS, dividersIn, endsInColon, isWordEdge, quote, splitWords, totalIn, type Word } from "@wrapsmith/values";
export { concatMap, mapDefined, minBy, sampleEvenly } from "./collections.ts";
export { baseOf } from "./conversions/url.ts";
export { WrapsmithError } from "./errors.ts";
export type { Bias, Builder, Context, Example, RuleReader, RuleReaders, SimpleBuilder } from "./language/builder.ts";
export { coveredBy, coversAll, refines, searchingOnce } from "./language/builder.ts";
export { withoutBadges } from "./language/care.ts";
export type { BuilderIdentity, Json, Predicate, PredicateDefinition, Rule, SimpleRule } from "./language/predicate.ts";
export { definePredicate, sturdiest } from "./language/predicate.ts";
export { buildersOf, readRule } from "./language/read-rule.ts";
export type { Traits } from "./language/traits.ts";
export { scoreOf } from "./linear-model.ts";
export { type Caption, captionBefore, captionOf, captionsIn } from "./span/caption.ts";
export { Page, parsePage } from "./span/page.ts";
export { pulse } from "./span/pulse.ts";
export { compareSpans, type Inset, Span } from "./span/span.ts";
