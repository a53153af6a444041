import type { Context } from "@wrapsmith/core/builder";
import type { Landmark } from "../automaton.ts";
import type { Range } from "../extract.ts";
import type { Labelled } from "./rules.ts";
import { judgeByOtherScopes } from "./trust.ts";

const LOOK_AHEAD = 200;

/**
 * A landmark that comes after every list's last item, and before the place in `overruns` where the
 * iteration rule finds one too many. Only a line's edge or a caption will do: any other token may be
 * data, which would cut a longer list off where the labels happened to stop.
 */
export function learnListEnd(
  scopes: readonly Labelled[],
  overruns: ReadonlyMap<Labelled, number>,
  context: Context,
): Landmark | undefined {
  const fits = (text: string): boolean =>
    scopes.every((scope) => {
      const { tokens, values } = scope;
      // The search for it starts where the start rule stops, which may be before the tags around the first item.
      let from = (values[0] as Range)[0];
      while (tokens.kind(from - 1) === "open" && !tokens.endsLine(from - 1)) from--;
      const found = tokens.indexOf(text, from);
      const overrun = overruns.get(scope);
      if (found < 0) return overrun === undefined;
      return found >= (values.at(-1) as Range)[1] && found < (overrun ?? Number.POSITIVE_INFINITY);
    });
  const [[{ tokens, values }, overrun]] = [...overruns] as [[Labelled, number]];
  const last = values.at(-1) as Range;
  const judge = judgeByOtherScopes(context);
  // With one item, whatever stands between it and the next would fit. A landmark that comes again ends no list.
  const comesOnce = (text: string): boolean => {
    const stride = overrun - last[0];
    const [before, again] = [tokens.indexOf(text, last[0] - stride), tokens.indexOf(text, overrun)];
    return before >= last[0] && (again < 0 || again - overrun > 2 * stride);
  };
  for (let at = last[1]; at < Math.min(overrun, last[1] + LOOK_AHEAD); at++) {
    const text = tokens.text(at) as string;
    if (!fits(text) || (values.length === 1 && !comesOnce(text))) continue;
    if (tokens.endsLine(at) || ["caption", "likelyCaption"].includes(judge(tokens, at, last))) return [text];
  }
  return undefined;
}
