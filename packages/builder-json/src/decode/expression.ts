import { isContainer, isoDate, MAX_DEPTH, objectOf, unfold } from "./graph.ts";
import { closingQuote, patternEnd, skipBlanks, unescapeString } from "./tokens.ts";

// The JavaScript in which devalue writes data for Nuxt 2 and SvelteKit. Repeated values are the arguments or
// variables of a function that is called on the spot, and shared objects are filled in before it returns:
//
//   (function(a,b){b.name=a;return {maker:b,brand:a,since:new Date(0)}}("Acme",{}))
//
// Only this shape is read. It has no loops and no function has a name, so each part is put together once, and the
// only things that it can change are the arrays and Maps that it made.

type Bindings = Map<string, unknown>;
/** Puts a value together, given the arguments. Arguments are written last, so that has to wait until all is read. */
type Value = (bindings: Bindings) => unknown;

const NAME = /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy;
const NUMBER = /-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
const OPENING =
  /(?:\(\s*)?function\s*\([\w$,\s]*\)\s*\{\s*(?:return\b|let |[\w$]+[.[=])|new (?:Map|Set|Date|URL)\b|Object(?:\(|\.create\(|\.assign\((?:Array|\(function)\()|app\.decode\(|![01]\b/y;
/** An entry further than this past the end of an array is put at its end. */
const MAX_HOLES = 16;
/** devalue sets this entry, and deletes it again, to make an array sparse. */
const LAST_INDEX = 2 ** 32 - 2;
const UNKNOWN: Value = () => undefined;

const spent = new WeakSet<object>();

/** A serialiser passes a new literal to each call that copies one. Copying a variable over and over would be quadratic. */
function once(value: unknown): unknown {
  if (!isContainer(value) || spent.has(value)) return undefined;
  spent.add(value);
  return value;
}

const pairs = (list: unknown): unknown[][] => (Array.isArray(list) ? list.filter(Array.isArray) : []);

/** What the calls that serialisers write stand for. Any other call stands for nothing. */
const CALLS = new Map<string, (values: unknown[]) => unknown>([
  ["Array", () => []],
  ["Set", ([entries]) => (Array.isArray(entries) ? entries : [])],
  ["Map", ([entries]) => objectOf(pairs(once(entries)))],
  ["Date", ([time, ...more]) => (more.length === 0 && isoDate(time)) || undefined],
  ["URL", (values) => (values.length === 1 ? values[0] : undefined)],
  ["Object", ([value]) => value],
  ["Object.create", ([, described]) => objectOf(describedMembers(once(described)))],
  ["Object.assign", ([target, source]) => assignAll(target, once(source))],
  // SvelteKit's form for an instance of one of the site's own classes.
  ["app.decode", ([, encoded]) => encoded],
]);

export function opensExpression(text: string, start: number): boolean {
  OPENING.lastIndex = start;
  return OPENING.test(text);
}

/** The data that the expression at `start` stands for, if it can be told, and how far the text was read. */
export function readExpression(text: string, start: number): { value: unknown; end: number } {
  const reader = new Reader(text, start);
  const value = reader.value();
  const end = reader.failedAt ?? reader.at;
  return { value: reader.failedAt === undefined ? unfold(value(new Map()), end - start) : undefined, end };
}

class Reader {
  readonly #text: string;
  at: number;
  /** Where the text proved to be other code. Reading then jumps to the end of the text, which ends every loop. */
  failedAt: number | undefined;
  #depth = 0;

  constructor(text: string, start: number) {
    this.#text = text;
    this.at = start;
  }

  value(): Value {
    const value = this.#depth++ < 2 * MAX_DEPTH ? this.#operand() : this.#fail();
    this.#depth--;
    return value;
  }

  #operand(): Value {
    if (this.#take("{")) return this.#object();
    if (this.#take("[")) return this.#list("]");
    if (this.#take("(")) return this.#parenthesised();
    if (this.#take("!0")) return () => true;
    if (this.#take("!1")) return () => false;
    const literal = this.#string() ?? this.#match(NUMBER);
    if (literal !== undefined) {
      // The mark of a big integer.
      if (this.#text[this.at] === "n") this.at++;
      return () => literal;
    }
    if (this.#text[this.at] === "/") {
      this.at = patternEnd(this.#text, this.at);
      this.#match(NAME);
      return UNKNOWN;
    }
    const name = this.#match(NAME) ?? (this.#take("-") ? this.#match(NAME) : undefined);
    if (name === undefined) return this.#fail();
    if (name === "true" || name === "false") return () => name;
    if (name === "function") return this.#call(false);
    if (name === "let") return this.#declaration();
    if (name === "void" || name === "delete") {
      this.value();
      return UNKNOWN;
    }
    return name === "new" ? this.#chain(this.#match(NAME) ?? "", true) : this.#chain(name, false);
  }

  #object(): Value {
    const members = this.#until("}", (): [string, Value] => {
      const key = this.#string() ?? this.#match(NAME) ?? this.#match(NUMBER) ?? "";
      return [key, this.#take(":") ? this.value() : (bindings) => bindings.get(key)];
    });
    return (bindings) => new Map(members.map(([key, value]) => [key, value(bindings)]));
  }

  #list(closer: string): (bindings: Bindings) => unknown[] {
    const entries = this.#until(closer, () => (this.#sees(",") ? UNKNOWN : this.value()));
    return (bindings) => entries.map((entry) => entry(bindings));
  }

  #declaration(): Value {
    const name = this.#match(NAME) ?? "";
    this.#expect("=");
    const value = this.value();
    return (bindings) => void bindings.set(name, value(bindings));
  }

  #parenthesised(): Value {
    if (this.#take("function")) return this.#call(true);
    const values = this.#list(")");
    return (bindings) => values(bindings).at(-1);
  }

  /** A function, from its parameters on, with the arguments that it is called with. */
  #call(isInParentheses: boolean): Value {
    this.#expect("(");
    const parameters = this.#until(")", () => this.#match(NAME) ?? "");
    this.#expect("{");
    const body: Value[] = [];
    // A minifier moves the statements behind `return`, with commas between them.
    while (this.failedAt === undefined && !this.#take("return")) {
      body.push(this.value());
      if (!this.#take(",")) this.#expect(";");
    }
    do body.push(this.value());
    while (this.#take(","));
    this.#take(";");
    this.#expect("}");
    const isOpen = isInParentheses && !this.#take(")");
    this.#expect("(");
    const values = this.#list(")");
    if (isOpen) this.#expect(")");
    return (outer) => {
      const given = values(outer);
      const bindings = new Map(parameters.map((name, place) => [name, given[place]]));
      return body.map((part) => part(bindings)).at(-1);
    };
  }

  /** A name and what follows it: `a`, `a.b=c`, `a[0]=c`, `a.add(b).add(c)`, `Object.create(null)`. */
  #chain(name: string, isNew: boolean): Value {
    const steps: ((target: unknown, bindings: Bindings) => unknown)[] = [];
    if (isNew || this.#sees("(")) {
      const values = this.#take("(") ? this.#list(")") : () => [];
      steps.push((_, bindings) => CALLS.get(name)?.(values(bindings)));
    }
    while (this.#sees(".") || this.#sees("[")) {
      const key = this.#key();
      if (this.#take("(")) {
        const [values, known] = [this.#list(")"), steps.length === 0 ? CALLS.get(`${name}.${key}`) : undefined];
        steps.push((target, bindings) => (known ? known(values(bindings)) : add(target, key, values(bindings))));
      } else if (this.#take("=")) {
        const value = this.value();
        steps.push((target, bindings) => assign(target, key, value(bindings)));
      } else steps.push((target) => (target instanceof Map ? target.get(key) : undefined));
    }
    return (bindings) => steps.reduce((target, step) => step(target, bindings), bindings.get(name));
  }

  #key(): string {
    const isDotted = this.#take(".");
    if (!isDotted) this.#expect("[");
    const key = isDotted ? this.#match(NAME) : (this.#string() ?? this.#match(NUMBER));
    if (key === undefined) this.#fail();
    if (!isDotted) this.#expect("]");
    return key ?? "";
  }

  #until<Item>(closer: string, readItem: () => Item): Item[] {
    const items: Item[] = [];
    while (this.failedAt === undefined && !this.#take(closer)) {
      items.push(readItem());
      if (!this.#sees(closer)) this.#expect(",");
    }
    return items;
  }

  #string(): string | undefined {
    if (!this.#sees('"') && !this.#sees("'")) return undefined;
    const [start, end] = [this.at, closingQuote(this.#text, this.at)];
    this.at = Math.min(end + 1, this.#text.length);
    return unescapeString(this.#text.slice(start + 1, end));
  }

  #match(pattern: RegExp): string | undefined {
    const start = skipBlanks(this.#text, this.at);
    pattern.lastIndex = start;
    if (!pattern.test(this.#text)) return undefined;
    this.at = pattern.lastIndex;
    return this.#text.slice(start, this.at);
  }

  #sees(token: string): boolean {
    this.at = skipBlanks(this.#text, this.at);
    return this.#text.startsWith(token, this.at);
  }

  #take(token: string): boolean {
    const isThere = this.#sees(token);
    if (isThere) this.at += token.length;
    return isThere;
  }

  #expect(token: string): void {
    if (!this.#take(token)) this.#fail();
  }

  #fail(): Value {
    this.failedAt ??= this.at;
    this.at = this.#text.length;
    return UNKNOWN;
  }
}

function assign(target: unknown, key: string, value: unknown): unknown {
  if (target instanceof Map) target.set(key, value);
  else if (Array.isArray(target) && /^\d+$/.test(key) && Number(key) < LAST_INDEX) {
    const index = Number(key) > target.length + MAX_HOLES ? target.length : Number(key);
    while (target.length < index) target.push(null);
    target[index] = value;
  }
  return value;
}

function assignAll(target: unknown, source: unknown): unknown {
  if (source instanceof Map) for (const [key, value] of source) assign(target, key, value);
  return target;
}

/** `add` to a Set, which is read as an array, or `set` in a Map. */
function add(target: unknown, method: string, [first, second]: unknown[]): unknown {
  if (method === "add" && Array.isArray(target)) target.push(first);
  else if (method === "set" && target instanceof Map && !isContainer(first)) target.set(String(first), second);
  else return undefined;
  return target;
}

function describedMembers(descriptors: unknown): unknown[][] {
  if (!(descriptors instanceof Map)) return [];
  return [...descriptors].map(([key, descriptor]) => [key, descriptor instanceof Map ? descriptor.get("value") : null]);
}
