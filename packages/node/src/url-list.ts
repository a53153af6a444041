import { isUrl } from "./download.ts";
import { SIGNATURE_LENGTH } from "./signatures.ts";

export const URL_LIST =
  "This is a list of URLs, not a page. Give the URLs themselves as arguments: write $(cat FILE) in place of FILE.";

/** Whether a file's text is addresses, one to a line, with at most comments and a heading beside them. */
export function isUrlList(text: string): boolean {
  if (/^\s*[<[{]/.test(text)) return false;
  const lines = text.slice(0, SIGNATURE_LENGTH).match(/\S.*/g) ?? [];
  // The last line may have been cut.
  if (text.length > SIGNATURE_LENGTH) lines.pop();
  const entries = lines.filter((line, at) => !line.startsWith("#") && !(at === 0 && /^[\w "]+$/.test(line)));
  return entries.length > 0 && entries.every((line) => isUrl(line.replace(/^"/, "")));
}
