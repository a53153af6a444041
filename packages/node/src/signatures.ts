// Tells the files that hold pages from pages, by how their text begins.

/** How much of a text these tests look at. */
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

export function isHar(text: string): boolean {
  const head = text.slice(0, SIGNATURE_LENGTH);
  return /^\s*\{\s*"log"\s*:\s*\{/.test(head) && /"(creator"\s*:\s*\{|startedDateTime"|request"\s*:\s*\{)/.test(head);
}

export function isWarc(text: string): boolean {
  return /^WARC\/\d/.test(text);
}
