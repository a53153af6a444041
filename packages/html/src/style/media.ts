/** The reader has a desktop's window. */
const WINDOW_WIDTH = 1280;
const PIXELS_PER_EM = 16;
const WIDTH_TEST = /^\(\s*(?:(min|max)-width\s*:|width\s*([<>]=?))\s*([\d.]+)(px|r?em)?\s*\)$/;

/** Whether a list of media queries holds. Undefined if that rests on more than the medium and the window's width. */
export function mediaHolds(queries: string): boolean | undefined {
  const verdicts = queries.toLowerCase().split(",").map(queryHolds);
  return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
}

function queryHolds(query: string): boolean | undefined {
  const [prefix = "", keyword] = /^\s*(?:(only|not)\s+)?/.exec(query) ?? [];
  const verdicts = query
    .slice(prefix.length)
    .split(/\band\b/)
    .map(termHolds);
  const holds = !verdicts.includes(false) && (verdicts.includes(undefined) ? undefined : true);
  return keyword === "not" && holds !== undefined ? !holds : holds;
}

function termHolds(written: string): boolean | undefined {
  const term = written.trim();
  if (/^[a-z]*$/.test(term)) return term === "" || term === "all" || term === "screen";
  const [, bound, sign, number, unit = "px"] = WIDTH_TEST.exec(term) ?? [];
  if (number === undefined) return undefined;
  const width = Number(number) * (unit === "px" ? 1 : PIXELS_PER_EM);
  if (width === WINDOW_WIDTH) return sign !== "<" && sign !== ">";
  return (bound === "min" || sign?.[0] === ">") === width < WINDOW_WIDTH;
}
