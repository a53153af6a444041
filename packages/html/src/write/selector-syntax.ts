// Names and values come from pages, so each goes into a selector through one of these. Quotes are single, to suit JSON.

const PLAIN_NAME = /^[a-z_][a-z\d_-]*$/;
/** In an HTML document, a bare name in XPath finds no element of SVG or MathML. */
const FOREIGN = /^(?:svg|g|path|use|image|text|tspan|title|desc|math|m[inos]|mrow|mtext|semantics|annotation)$/;

const hexEscape = (character: string): string => `\\${character.charCodeAt(0).toString(16)} `;

export const cssSyntax = {
  /** A tag, a class or an attribute's name. */
  name: (name: string): string =>
    name === "-"
      ? "\\-"
      : name.replace(/(?<=^-?)\d|\p{Cc}|[^\w\u00a0-\u{10ffff}-]/gu, (own) =>
          /[\d\p{Cc}]/u.test(own) ? hexEscape(own) : `\\${own}`,
        ),
  string: (text: string): string => `'${text.replace(/['\\]/g, "\\$&").replace(/\p{Cc}/gu, hexEscape)}'`,
};

function xpathString(text: string): string {
  if (!text.includes("'")) return `'${text}'`;
  return text.includes('"') ? `concat('${text.replaceAll("'", `', "'", '`)}')` : `"${text}"`;
}

export const xpathSyntax = {
  string: xpathString,
  /** The node test for elements with a tag. */
  tag: (tag: string): string =>
    PLAIN_NAME.test(tag) && !FOREIGN.test(tag) ? tag : `*[local-name()=${xpathString(tag)}]`,
  attribute: (name: string): string => (PLAIN_NAME.test(name) ? `@${name}` : `@*[name()=${xpathString(name)}]`),
  hasClass: (name: string): string =>
    `contains(concat(' ', normalize-space(@class), ' '), ${xpathString(` ${name} `)})`,
  /** Whether the context node's text is `text`, without regard to case, white space and the `ignored` signs. */
  reads(text: string, ignored: string): string {
    const dropped = [...new Set(` \t\n\r\u00a0${ignored}`)];
    const kept = [...text.toLowerCase()].filter((own) => !dropped.includes(own));
    const letters = [...new Set(kept)].filter((own) => own.toUpperCase() !== own && own.toUpperCase().length === 1);
    const from = letters.join("").toUpperCase() + dropped.join("");
    return `translate(., ${xpathString(from)}, ${xpathString(letters.join(""))})=${xpathString(kept.join(""))}`;
  },
};
