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
export { clausesOf, isAffirmation, mayAffirm, type NameTest, nameTest, says, withAnyCount, wordsOf } from "./marker.ts";
export {
  describeNumberFormat,
  learnNumberFormat,
  type NumberFormat,
  numberFormat,
  numbersIn,
  parseNumber,
  readNumber,
} from "./number.ts";
export { dateReader, datetimeReader, minutesReader, numberReader, type Reader } from "./readers.ts";
export { amountDigits, unitIn } from "./text/amount.ts";
export { dividersIn } from "./text/dividers.ts";
export { endsInColon, endsInWords } from "./text/endings.ts";
export { characterKinds, signsOf } from "./text/looks.ts";
export { isNotice } from "./text/notices.ts";
export { linearPattern } from "./text/pattern.ts";
export { quote, quoteApart } from "./text/quote.ts";
export { type Shape, shapeLikeness, shapeOf } from "./text/shape.ts";
export { totalIn } from "./text/totals.ts";
export { isWordEdge, splitWords, type Word } from "./text/words.ts";
export { isMeasure } from "./units.ts";
export { linksIn, looksLikeLink, resolveUrl } from "./url.ts";
