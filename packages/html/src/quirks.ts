const DOCTYPE = /^doctype\s*html(?:\s*$|\s+system\s*["']|\s+public\s*("[^"]*"|'[^']*')\s*(["']|$))/i;
// The standard lists 55 public identifiers from before HTML 4.01. These are their owners and families.
const OLD_OWNER =
  /^[+-]\/\/(?:advasoft|as\/|ietf|metrius|microsoft|netscape|o'reilly|silmaril|softquad|spyglass|sq\/|sun |w3o|webtechs)/i;
const OLD_W3C = /^-\/\/w3c\/\/dtd (?:html (?:3|4\.0 (?:frameset|transitional)\/\/|experimental)|w3 html)|^html$/i;
const LOOSE_HTML_4 = /^-\/\/w3c\/\/dtd html 4\.01 (?:frameset|transitional)\/\//i;

/** Whether a doctype, given without `<!` and `>`, asks for quirks mode. */
export function isQuirksDoctype(doctype: string): boolean {
  const match = DOCTYPE.exec(doctype);
  if (match === null) return true;
  const publicId = match[1]?.slice(1, -1) ?? "";
  const hasSystemId = Boolean(match[2]);
  return OLD_OWNER.test(publicId) || OLD_W3C.test(publicId) || (!hasSystemId && LOOSE_HTML_4.test(publicId));
}
