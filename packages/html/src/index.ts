export { codeOf } from "./codes.ts";
export { collapse, composed } from "./collapse.ts";
export { VOID_TAGS } from "./display.ts";
export { hidesOutright } from "./hiding.ts";
export { TooLarge } from "./limits.ts";
export { keepsLineBreaks } from "./line-breaks.ts";
export { ADVERT_WORDS, isAdvert } from "./meaning/advert.ts";
export { badgesAtEnds, isPermalink } from "./meaning/badges.ts";
export { directionsIn, directionsOf } from "./meaning/directions.ts";
export {
  hasHeading,
  headingBefore,
  headingsOf,
  headingsOver,
  headingWords,
  mayHead,
  sectionEnders,
} from "./meaning/headings.ts";
export { type IconMark, iconMarksBefore } from "./meaning/icons.ts";
export { isStandIn, LAZY_SOURCES, sourceAttribute } from "./meaning/images.ts";
export {
  areMarkedUpAlike,
  childTags,
  containerAt,
  followsItsKind,
  idNear,
  isAllBold,
  isInTemplate,
  isRowOfCells,
  isStruck,
  kindOf,
  kindsWithin,
  tagAndClasses,
  tagsAround,
  twinsOf,
} from "./meaning/marks.ts";
export { hasRelatedBlock, isInRelatedBlock } from "./meaning/related.ts";
export { PageTree } from "./page-tree.ts";
export { closest, hasTextBetween, isCaptionTag, namedAmong, siblingSteps } from "./relations.ts";
export {
  BLOCK_SIGNS,
  type BlockSign,
  hasSign,
  isGated,
  isNotice,
  isOnEveryPage,
  isShell,
  titleOf,
} from "./site/block-page.ts";
export { declaredBase, declaredLanguage } from "./site/declared.ts";
export { firstAtLeast, partitionPoint } from "./sorted.ts";
export type { Cell, Grid, GridRow } from "./table-grid.ts";
export { cellAt, cellsAcross, columnsCarriedInto, columnsIn, gridOf, placeInGrid } from "./table-grid.ts";
export { attributeText } from "./text/attribute.ts";
export { blockAround, ownText, SIGNS, signsBefore, unitAfter } from "./text/line.ts";
export { onOneLine, type Reading, readElement, readingFrom, readStretch, soleText } from "./text/reading.ts";
export { isGap, isSqueezedOut, squeeze } from "./text/squeeze.ts";
export { markupWithout } from "./write/markup.ts";
export { cssSyntax, xpathSyntax } from "./write/selector-syntax.ts";
export type { Selector, SelectorHook, SelectorRequest, SelectorScope } from "./write/selectors.ts";
export { selectAny, selectEvery, selectInside } from "./write/selectors.ts";
export { CutShort } from "./xml.ts";
