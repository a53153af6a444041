// Thompson's matcher (1968): it follows every way through the pattern at once, so time grows in line with the text.
// RegExp checks the syntax and tests single characters. A whole engine, such as RE2's, is too large to bundle.

/** A character or an assertion to pass, or with no `test` a fork. `seen` is the step in which it was last entered. */
interface State {
  readonly test?: RegExp;
  readonly consumes?: boolean;
  readonly next: State[];
  seen?: number;
}
/** Makes the states of a part of the pattern, given the one that follows it. */
type Part = (next: State) => State;

const MAX_PARTS = 1000;
const TOKEN =
  /\\(?:[pu]\{.*?\}|ud[89ab]..\\ud[c-f]..|u....|x..|c?.)|\[(?:\\.|[^\]])*\]|\((?:\?(?:<[^=!].*?>|<?.))?|(?:[*+?]|\{.*?\})\??|./gisu;

/** A test like that of `new RegExp(source, "u")`, which cannot hang. It throws a SyntaxError for a pattern that could. */
export function linearPattern(source: string): (text: string) => boolean {
  const tokens = new RegExp(source, "u").source.match(TOKEN) as string[];
  let [at, parts] = [0, 0];
  const limit = (count: number): void => {
    if (count > MAX_PARTS) throw new SyntaxError("it is too long, or repeats too often");
  };
  limit(tokens.length);

  function alternatives(): Part {
    const ways: Part[][] = [[]];
    for (let token = tokens[at++]; token && token !== ")"; token = tokens[at++]) {
      if (token === "|") ways.unshift([]);
      else ways[0]?.push(repeated(atom(token)));
    }
    return (next) => ({ next: ways.map((way) => way.reduceRight((after, part) => part(after), next)) });
  }

  function atom(token: string): Part {
    if (/^(?:\\[1-9k]|\(\?(?!:|<[^=!]))/.test(token))
      throw new SyntaxError("a backreference, lookahead or lookbehind could hang");
    if (token[0] === "(") return alternatives();
    const [test, consumes] = [new RegExp(token, "uy"), !/^(?:[$^]|\\b)/i.test(token)];
    return (next) => ({ test, consumes, next: [next] });
  }

  function repeated(part: Part): Part {
    const [sign, from, comma, to] = /^(?:[*+?]|\{(\d+)(,?)(\d*))/.exec(tokens[at] ?? "") ?? [];
    if (sign) at++;
    const least = Number(from ?? (!sign || sign === "+"));
    const most = from ? Number(comma ? to || Infinity : from) : !sign || sign === "?" ? 1 : Infinity;
    return (end) => {
      let first = end;
      if (most === Infinity) {
        limit(++parts);
        first = { next: [end] };
        first.next.push(part(first));
      }
      for (let copy = most === Infinity ? least : most; copy > 0; copy--) {
        limit(++parts);
        first = copy > least ? { next: [part(first), end] } : part(first);
      }
      return first;
    };
  }

  const goal: State = { next: [] };
  const start = alternatives()(goal);
  let step = 0;
  return (text) => {
    let open: State[] = [];
    for (let offset = 0; offset <= text.length; offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1) {
      const later: State[] = [];
      step++;
      for (let state: State | undefined = start; state; state = open.pop()) {
        if (state === goal) return true;
        if (state.seen === step) continue;
        state.seen = step;
        if (state.test) state.test.lastIndex = offset;
        if (state.test?.test(text) ?? true) (state.consumes ? later : open).push(...state.next);
      }
      open = later;
    }
    return false;
  };
}
