const LONGEST = 120;
const THINGS = "results?|match(?:es)?|hits|items?|products?|records?|entries|data|listings?|posts?";
const NOTHING_HERE = new RegExp(
  `^(?:sorry\\W+)?(?:${[
    `(?:there (?:are|were|is) |we found )?(?:no|0) (?:matching |search )?(?:${THINGS})`,
    "no(?: \\w+){1,2} (?:(?:were|was|are|is) )?(?:found|available|yet|to (?:show|display))",
    "nothing (?:was )?(?:found|here|to (?:show|display))",
    "(?:this|the|your) \\w+(?: \\w+)? is (?:currently )?empty",
    "(?:please )?(?:sign|log) in to (?:see|view)(?: \\w+){0,4}",
    "keine \\p{L}+ (?:gefunden|vorhanden|verfügbar)",
    "your search (?:returned|found|did not|didn.t)",
    "keine (?:ergebnisse|treffer|einträge)|aucun résultat|(?:sin|no hay) resultados",
    "nessun risultato|nenhum resultado|geen resultaten",
  ].join("|")})(?:$|[.!,]| (?:(?:were|was) )?(?:found|available|match|for |in |to |yet|no |any ))`,
  "iu",
);

/** Whether a text reads like the notice that a list is empty. */
export const isNotice = (text: string): boolean => text.length <= LONGEST && NOTHING_HERE.test(text);
