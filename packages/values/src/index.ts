export { concatMap, groupBy, mapDefined, mean, memoised, minBy, sampleEvenly, shareOf, sum } from "./collections.ts";
export { type DateFormat, dateFormat, datesMentionedIn, learnDateFormat, parseIsoDate, readDate } from "./date.ts";
export {
  dateTimeFormat,
  dateTimesMentionedIn,
  learnDateTimeFormat,
  parseIsoDateTime,
  readDateTime,
} from "./datetime.ts";
export { durationFormat, durationsMentionedIn, learnDurationFormat, readDuration } from "./duration.ts";
export { COLONS, type Excerpt, isDash, type KnownExcerpt, type Mentioned, type Parsed } from "./excerpt.ts";
export { breachOf, type Expectation, type Subject, unfitKeyword } from "./expectation.ts";
export { ofSomeItems, readExpectation, slippingLess, type WrittenExpectation } from "./expectation-teaching.ts";
export { clausesOf, isAffirmation, mayAffirm, nameTest, says, withAnyCount, wordsOf } from "./marker.ts";
export { markerLikeness, markerMerit } from "./marker-merit.ts";
export {
  describeNumberFormat,
  learnNumberFormat,
  type NumberFormat,
  numberFormat,
  numbersIn,
  parseNumber,
  readNumber,
} from "./number.ts";
export { chanceOfAsMany, probabilityOf, rounded, scoreOf, softmax, weigh } from "./odds.ts";
export { standsAlone } from "./prominence.ts";
export { dateReader, datetimeReader, minutesReader, numberReader, type Reader } from "./readers.ts";
export { amountDigits, unitIn } from "./text/amount.ts";
export { isUnbalanced } from "./text/brackets.ts";
export { dividersIn } from "./text/dividers.ts";
export { endsInColon, endsInWords } from "./text/endings.ts";
export { characterKinds, signsOf } from "./text/looks.ts";
export { isNotice } from "./text/notices.ts";
export { quote } from "./text/quote.ts";
export { type Shape, shapeLikeness, shapeOf } from "./text/shape.ts";
export { isNearMiss, shortenings } from "./text/slips.ts";
export { totalIn } from "./text/totals.ts";
export {
  oddityOf,
  profileValues,
  type Range,
  rangeOf,
  resemblance,
  usualWords,
  type ValueProfile,
  valueProfileSchema,
  wordShape,
} from "./text/value-profile.ts";
export { isWordEdge, splitWords, type Word } from "./text/words.ts";
export { isMeasure } from "./units.ts";
export { linksIn, looksLikeLink, resolveUrl } from "./url.ts";
