import type { Span } from "../span/span.ts";
import type { Field } from "./field.ts";

const LONGEST = 120;
const THINGS = "results?|match(?:es)?|hits|items?|products?|records?|entries|data|listings?|posts?";
const NOTHING_HERE = new RegExp(
  `^(?:sorry\\W+)?(?:${[
    `(?:there (?:are|were|is) |we found )?(?:no|0) (?:matching |search )?(?:${THINGS})`,
    "no(?: \\w+){1,2} (?:(?:were|was|are|is) )?(?:found|available|yet|to (?:show|display))",
    "nothing (?:was )?(?:found|here|to (?:show|display))",
    "your search (?:returned|found|did not|didn.t)",
    "keine (?:ergebnisse|treffer|einträge)|aucun résultat|(?:sin|no hay) resultados",
    "nessun risultato|nenhum resultado|geen resultaten",
  ].join("|")})(?:$|[.!,]| (?:(?:were|was) )?(?:found|available|match|for |in |to |yet|no |any ))`,
  "i",
);

/** Whether all that a page's list holds is the notice that it is empty, in the markup of an item. */
export function isPlaceholder({ kind, profile }: Field, found: readonly Span[], scope: Span): boolean {
  // A list that has never had more than one item may have been taught this very one.
  if (found.length !== 1 || kind === "text" || !scope.isPage || (profile?.count?.[1] ?? 0) < 2) return false;
  const { text } = found[0] as Span;
  return text.length <= LONGEST && NOTHING_HERE.test(text);
}
