import { closingQuote } from "./tokens.ts";

// A template that pastes text into JSON leaves its quotes unescaped. A quote then ends a string only
// if what follows it goes on with the object or array that the string is in.

const sticky = (...choices: RegExp[]): RegExp => new RegExp(choices.map(({ source }) => source).join("|"), "y");

/** The end of the text, a comment, or a sum of strings. */
const ANYWHERE = /[\s,]*$|[\s,]+\/[/*]|\s*\+\s*(?:["']|[\w$.]{1,60}\s*[,+(}\]])/;
const IN_AN_OBJECT = sticky(
  ANYWHERE,
  /[\s,]*\}\s*(?:[{}[\];)/"]|-->|$|,\s*(?:["'{}[\],/]|[\w$]{1,60}\s*:|$))/,
  /[\s,]*["'][^"\n]{0,200}?(?:["']\s*:|$)/,
  /\s*,\s*[\w$]{1,60}\s*:\s*(?:["'{[]|(?:-?[\d.]{1,30}|true|false|null)\s*[,}])/,
);
const IN_AN_ARRAY = sticky(
  ANYWHERE,
  /[\s,]*\]\s*(?:[{}[\];)/"]|-->|$|,\s*(?:["'{}[\],/]|[\w$.-]{1,60}\s*[:,\]]|$))/,
  /\s*,[\s,]*(?:["'{[]|(?:-?[\d.]{1,30}|true|false|null)\s*[,\]])|[^\S\n]*\n\s*"/,
);
/** Code may also go on with a variable, which in JSON-LD would be prose: `12", colour: red, size: large`. */
const IN_CODE = /\s*,\s*[\w$.+-]+\s*[:,\]]/y;
/** What follows a quotation in a sentence: `"ding", "dong" and more`. A key and its value do not count. */
const NEXT_QUOTATION = /, "(?![^"\n]{0,200}"\s*:\s*(?:["{[]|(?:-?[\d.]{1,30}|true|false|null)\s*[,}]))/y;

export interface Surroundings {
  readonly inArray: boolean;
  readonly mayBeCode: boolean;
}

/** The offset of the quote that closes the value at `start`, or the end of the text. */
export function closingQuoteOfValue(text: string, start: number, { inArray, mayBeCode }: Surroundings): number {
  const follows = (pattern: RegExp, quote: number): boolean => {
    pattern.lastIndex = quote + 1;
    return pattern.test(text);
  };
  let inQuotation = false;
  for (let end = closingQuote(text, start); end < text.length; end = closingQuote(text, end)) {
    const goesOn = follows(inArray ? IN_AN_ARRAY : IN_AN_OBJECT, end) || (mayBeCode && follows(IN_CODE, end));
    if (goesOn && !(inQuotation && follows(NEXT_QUOTATION, end))) return end;
    // An inch sign follows a digit, and opens nothing.
    inQuotation = !inQuotation && (end === start + 1 || /[\s([=:]/.test(text.charAt(end - 1)));
  }
  return text.length;
}
