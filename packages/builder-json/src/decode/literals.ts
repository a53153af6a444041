import { opensExpression, readExpression } from "./expression.ts";
import { isContainer } from "./graph.ts";
import { closingQuoteOfValue } from "./quotes.ts";
import { bracketsEnd, closingQuote, patternEnd, skipBlanks, unescapeString, wordEnd } from "./tokens.ts";

/** Data found in a text. Objects are plain or Maps, and a number may be the string that spells it. */
export interface Literal {
  /** What it is assigned or passed to, such as "__STATE__" or "dataLayer.push". May be empty. */
  readonly name: string;
  readonly value: unknown;
}

/** What a text is taken for. "literals" is code in which only the literals count, and not what serialisers write. */
export type Syntax = "json" | "json-ld" | "code" | "literals";

/** An open bracket: an object, an array, or code. */
interface Frame {
  readonly data: Map<string, unknown> | unknown[] | undefined;
  /** Set unless the data is a member of the frame around it. */
  readonly name: string | undefined;
  /** What the current member needs next. "code" is an expression, which only running it could tell the value of. */
  awaits: "key" | "colon" | "value" | "comma" | "code";
  key: string;
  value: unknown;
}

/** What JSON.parse would not give back as written: 19.90, long ids, exponents, and the order of numeric keys. */
const ALTERED_BY_PARSING = /[:,[]\s*-?(?:\d+\.\d*0|[\d.]{16,}|[\d.]+e[+-]?\d+|0\.0{6}\d+)\s*[,\]}]|"\d+"\s*:/i;
const STARTS_AS_JSON = /^\s*(?:\[\s*){0,4}(?:\{\s*"|\[\s*["\d])/;
const BEFORE_AN_OPERAND = new Set(["", "=", "(", ",", ":", "[", "?", "|", "&", "!", "return"]);
/** SvelteKit settles a promise from a later script. */
const SETTLING = /__sveltekit_\w+\.resolve\((\d+),\s*\(\w*\)\s*=>/y;
const NUMBER = /^\.?\d/;

/** Whether a string may be JSON in its turn. */
export function startsAsJson(text: string): boolean {
  return /^\s*[[{]/.test(text) && STARTS_AS_JSON.test(text);
}

/** The object or array that `text` spells, if it is strict JSON. */
export function parseStrictly(text: string): unknown {
  try {
    const value = JSON.parse(text);
    return ALTERED_BY_PARSING.test(text) ? new Scanner(text, "json").scan()[0]?.value : value;
  } catch {
    return undefined;
  }
}

/** The objects and arrays in JSON, sloppy JSON or JavaScript. Nothing is run: a computed member is left out. */
export function findLiterals(text: string, syntax: Syntax): Literal[] {
  const value = startsAsJson(text) ? parseStrictly(text) : undefined;
  return value === undefined ? new Scanner(text, syntax).scan() : [{ name: "", value }];
}

/** One pass over the tokens, with a stack of the open brackets. */
class Scanner {
  readonly #text: string;
  readonly #syntax: Syntax;
  /** Whether the text is meant as JSON but is not, so that a quote may fail to end a string. */
  readonly #isSloppyJson: boolean;
  readonly #found: Literal[] = [];
  readonly #outer: Frame[] = [];
  #frame: Frame = openFrame(undefined, undefined);
  #at = 0;
  /** The previous token, with '"' for any string. */
  #previous = "";
  /** The latest name in the code, which a literal that follows is called by. */
  #name = "";
  /** JSON.parse is not tried before this offset, so that no text is offered to it twice. */
  #triedUpTo: number;
  /** The same for the reader of expressions. */
  #expressionsFrom: number;

  constructor(text: string, syntax: Syntax) {
    this.#text = text;
    this.#syntax = syntax;
    this.#isSloppyJson = syntax !== "json" && startsAsJson(text);
    this.#triedUpTo = syntax === "json" ? text.length : 0;
    this.#expressionsFrom = syntax === "code" ? 0 : text.length;
  }

  scan(): Literal[] {
    const text = this.#text;
    for (this.#at = skipBlanks(text, 0); this.#at < text.length; this.#at = skipBlanks(text, this.#at)) {
      this.#previous = this.#readToken(text.charAt(this.#at));
    }
    // In a text that is cut short, the last value may be cut too.
    if (this.#frame.awaits === "comma" && !"]}".includes(this.#previous)) this.#frame.awaits = "code";
    while (this.#outer.length > 0) this.#close();
    return this.#found;
  }

  #readToken(sign: string): string {
    const [text, start, frame] = [this.#text, this.#at++, this.#frame];
    if (sign === '"' || sign === "'" || sign === "`") return this.#readString(start);
    if (this.#readExpression(sign, start)) return "}";
    if (sign === "{" || sign === "[" || sign === "(") return this.#open(sign, start);
    if (sign === "}" || sign === "]" || sign === ")") this.#close();
    else if (sign === "," && frame.data) endMember(frame);
    else if (sign === ":" && frame.awaits === "colon") frame.awaits = "value";
    else {
      const end = wordEnd(text, sign === "-" && NUMBER.test(text.slice(start + 1, start + 3)) ? start + 1 : start);
      if (end > start) return this.#readWord(start, end);
      if (sign === "/" && BEFORE_AN_OPERAND.has(this.#previous)) this.#at = patternEnd(text, start);
      if (sign === ";") this.#name = "";
      frame.awaits = "code";
    }
    return sign;
  }

  /** Reads what a serialiser wrote here, if anything. Outside a literal, only a function's result counts. */
  #readExpression(sign: string, start: number): boolean {
    const isMember = this.#frame.awaits === "value";
    const mayStart = isMember || ((sign === "(" || sign === "f") && BEFORE_AN_OPERAND.has(this.#previous));
    if (!mayStart || start < this.#expressionsFrom || !opensExpression(this.#text, start)) return false;
    const { value, end } = readExpression(this.#text, start);
    this.#expressionsFrom = end;
    if (value === undefined || !(isMember || isContainer(value))) return false;
    if (!isMember) this.#found.push({ name: this.#name, value });
    accept(this.#frame, value);
    this.#at = end;
    return true;
  }

  #readString(start: number): string {
    const { awaits, data } = this.#frame;
    const end =
      this.#isSloppyJson && awaits === "value"
        ? closingQuoteOfValue(this.#text, start, {
            inArray: Array.isArray(data),
            mayBeCode: this.#syntax !== "json-ld",
          })
        : closingQuote(this.#text, start);
    const [body, frame] = [this.#text.slice(start + 1, end), this.#frame];
    this.#at = end + 1;
    // A comma is often missing between two members.
    if (frame.awaits === "comma" && frame.data instanceof Map && this.#text[skipBlanks(this.#text, end + 1)] === ":") {
      endMember(frame);
    }
    if (this.#text[start] === "`" && body.includes("${")) frame.awaits = "code";
    else if (frame.awaits !== "code") accept(frame, unescapeString(body));
    else if (/^\s*[[{]/.test(body)) {
      const value = parseStrictly(unescapeString(body));
      if (value !== undefined) this.#found.push({ name: this.#name, value });
    } else if (this.#previous === "[") this.#name = body;
    return '"';
  }

  #readWord(start: number, end: number): string {
    const [word, frame] = [this.#text.slice(start, end), this.#frame];
    this.#at = end;
    if (frame.awaits === "key") accept(frame, word);
    else if (word === "JSON.parse" && frame.awaits === "value") this.#readParseCall();
    else if (word.startsWith("__sveltekit_") && this.#readSettling(start)) return "=";
    // As a string, 1.234 could be taken for 1234.
    else if (word.includes(".") && `${Number(word)}` === word) accept(frame, Number(word));
    else if (word.startsWith("-") || NUMBER.test(word) || word === "true" || word === "false") accept(frame, word);
    else {
      frame.awaits = "code";
      if (word !== "JSON.parse") this.#name = word.replace(/^(?:window|self|globalThis)\./, "");
    }
    return word;
  }

  /** The promise's number names its data, since the variable's name changes with each build of the site. */
  #readSettling(start: number): boolean {
    SETTLING.lastIndex = start;
    const promise = SETTLING.exec(this.#text)?.[1];
    if (promise === undefined || this.#syntax !== "code") return false;
    [this.#name, this.#at] = [`deferred.${promise}`, SETTLING.lastIndex];
    return true;
  }

  /** A member that is `JSON.parse("...")` is that string, and strings of JSON are opened up later. */
  #readParseCall(): void {
    const text = this.#text;
    const end = /^\(["']/.test(text.slice(this.#at, this.#at + 2)) ? closingQuote(text, this.#at + 1) : undefined;
    if (end === undefined || text[end + 1] !== ")") this.#frame.awaits = "code";
    else {
      accept(this.#frame, unescapeString(text.slice(this.#at + 2, end)));
      this.#at = end + 2;
    }
  }

  #open(sign: string, start: number): string {
    const [text, frame] = [this.#text, this.#frame];
    if (frame.awaits === "comma" && this.#previous === "}" && Array.isArray(frame.data)) endMember(frame);
    const isMember = frame.awaits === "value" && sign !== "(";
    const isJson = !isMember && sign !== "(" && /^(?:\[\s*)?\{\s*"/.test(text.slice(start, start + 80));
    const isData = isMember || isJson || (sign !== "(" && BEFORE_AN_OPERAND.has(this.#previous));
    if (!isMember) frame.awaits = "code";
    if (isJson && start >= this.#triedUpTo) {
      this.#triedUpTo = bracketsEnd(text, start);
      const value = parseStrictly(text.slice(start, this.#triedUpTo));
      if (value !== undefined) {
        this.#found.push({ name: this.#name, value });
        this.#at = this.#triedUpTo;
        return "}";
      }
    }
    this.#outer.push(frame);
    const data = sign === "{" ? new Map<string, unknown>() : [];
    this.#frame = openFrame(isData ? data : undefined, isMember ? undefined : this.#name);
    return sign;
  }

  #close(): void {
    const [frame, outer] = [this.#frame, this.#outer.pop()];
    if (!outer) return;
    this.#frame = outer;
    const { data, name } = frame;
    if (!data) return;
    if (frame.awaits === "comma") endMember(frame);
    if (name === undefined) accept(outer, data);
    else if ((data instanceof Map ? data.size : data.length) > 0) this.#found.push({ name, value: data });
  }
}

function openFrame(data: Frame["data"], name: string | undefined): Frame {
  const awaits = Array.isArray(data) ? "value" : "key";
  return { data, name, awaits: data ? awaits : "code", key: "", value: undefined };
}

function accept(frame: Frame, value: unknown): void {
  if (frame.awaits === "key") {
    frame.key = String(value);
    frame.awaits = "colon";
  } else if (frame.awaits === "value") {
    frame.value = value;
    frame.awaits = "comma";
  } else frame.awaits = "code";
}

function endMember(frame: Frame): void {
  const isKnown = frame.awaits === "comma";
  if (Array.isArray(frame.data)) frame.data.push(isKnown ? frame.value : null);
  else if (isKnown) frame.data?.set(frame.key, frame.value);
  frame.awaits = Array.isArray(frame.data) ? "value" : "key";
}
