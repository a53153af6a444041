// All that a builder needs.

export type { Cell, Grid, GridRow } from "@wrapsmith/html";
export { cellAt, cellsAcross, closest, collapse, gridOf, hasTextBetween, hidesOutright } from "@wrapsmith/html";
export { concatMap, mapDefined, minBy, sampleEvenly } from "./collections.ts";
export { baseOf } from "./conversions/url.ts";
export { WrapsmithError } from "./errors.ts";
export type { Bias, Builder, Context, Example, SimpleBuilder } from "./language/builder.ts";
export { coveredBy, coversAll, refines, searchingOnce } from "./language/builder.ts";
export type { BuilderIdentity, Json, Predicate, PredicateDefinition, Rule, SimpleRule } from "./language/predicate.ts";
export { definePredicate, sturdiest } from "./language/predicate.ts";
export { buildersOf, readRule } from "./language/read-rule.ts";
export type { Selector, SelectorRequest, SelectorScope } from "./language/selector.ts";
export { cssSyntax, xpathSyntax } from "./language/selector-syntax.ts";
export type { Traits } from "./language/traits.ts";
export { COLONS, endsInColon, isCaptionTag } from "./span/caption.ts";
export { directionsOf } from "./span/directions.ts";
export { sourceAttribute } from "./span/images.ts";
export { firstAtLeast, Page, parsePage } from "./span/page.ts";
export { compareSpans, type Inset, Span } from "./span/span.ts";
export { quote, squeeze } from "./span/text.ts";
export { type TokenKind, type Tokens, tokensOf } from "./span/tokens.ts";
export { isWordEdge, splitWords, type Word } from "./span/words.ts";
