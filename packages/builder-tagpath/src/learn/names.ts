/** How much a class, an id or an attribute's value can be trusted to stay and to mean something. */
export type NameKind = "telling" | "styling" | "passing" | "generated";

const STYLING =
  /^-?(?:[mp][trblxyse]?|[wh]|gap|space|col|cols|row|span|grid|flex|d|text|font|fs|fw|bg|border|rounded|shadow|leading|tracking|items|justify|align|self|order|float|pull|max|min|z|top|left|right|overflow|is|has|u|sm|md|lg|xl)-|[:[/!]|^(?:row|col|flex|grid|block|inline|relative|absolute|container|wrapper|wrap|inner|clearfix|clear|left|right|center|bold|small|large|uppercase|hidden|truncate|underline|italic|btn)$/i;
const PASSING =
  /(?:^|[-_])(?:odd|even|first|last|active|selected|current|open|alt|new|featured|loaded|lazy\w*)(?:$|[-_])/i;

const CURRENT = /(?:^|[-_])(?:active|selected|current)(?:$|[-_])/i;

/** Whether a class singles out one of several, as a menu's entry for the page itself. */
export const namesCurrent = (name: string): boolean => CURRENT.test(name) && !/[:[]/.test(name);

export function kindOfName(name: string): NameKind {
  if (name.length > 80 || isGenerated(name)) return "generated";
  if (PASSING.test(name)) return "passing";
  return STYLING.test(name) || name.length < 3 ? "styling" : "telling";
}

/** Hashes, counters and database keys. */
function isGenerated(name: string): boolean {
  if (/\d{3}/.test(name) || /^(?:css|sc|jsx|svelte)-/.test(name)) return true;
  return name.split(/[-_:.\s]+/).some((part) => {
    const caseChanges = part.match(/[a-z][A-Z]/g)?.length ?? 0;
    return (
      part.length >= 5 && (/\d[a-z]+\d|[a-z]\d+[a-z]+$|^\d+[a-z]{3}/i.test(part) || caseChanges * 3 >= part.length)
    );
  });
}
