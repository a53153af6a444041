// Tells the files that hold pages from pages, by how their text begins.

/** How much of a stream these tests need. */
export const SIGNATURE_LENGTH = 2 ** 14;

/** An MHTML file begins with the headers of a mail message: of one with related parts, or of a lone page with its address. */
export function isMhtml(text: string): boolean {
  if (!/^\s*[\w-]+:/.test(text.slice(0, 100))) return false;
  const [headers = ""] = text
    .slice(0, SIGNATURE_LENGTH)
    .trimStart()
    .split(/\r?\n\r?\n/, 1);
  if (/^content-type:\s*multipart\/related/im.test(headers)) return true;
  return [/^mime-version:/im, /^content-type:\s*text\/html/im, /^content-location:/im].every((line) =>
    line.test(headers),
  );
}

/** A tool may write members of its own before the log, so all of the text counts: a log taken for a page shows its cookies. */
export function isHar(text: string): boolean {
  if (/^\s*\{\s*"log"\s*:\s*\{/.test(text)) return /"(creator"\s*:\s*\{|startedDateTime"|request"\s*:\s*\{)/.test(text);
  return /^\s*\{/.test(text) && text.includes('"startedDateTime"') && /"log"\s*:\s*\{/.test(text);
}

export function isWarc(text: string): boolean {
  return /^WARC\/\d/.test(text);
}
