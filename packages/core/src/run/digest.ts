import { codeOf } from "@wrapsmith/html";

/** FNV-1a, of 32 bits. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ codeOf(text, at), 0x01000193);
  return hash >>> 0;
}

/** A short digest. By it a caption or a class is known again, without the text being kept. */
export function digest(text: string): string {
  const hash = hashOf(text) % 36 ** 3;
  return digitOf(hash / 36 ** 2) + digitOf(hash / 36) + digitOf(hash);
}

/** `toString(36)` takes several times as long. */
const digitOf = (value: number): string => "0123456789abcdefghijklmnopqrstuvwxyz".charAt(Math.floor(value) % 36);

/** One for telling a page from millions of others. It is never equal to a short one. */
export const longDigest = (text: string): string => hashOf(text).toString(36).padStart(7, "0");

/** The digests in a line of them. */
export function digestsIn(line: string): string[] {
  return line ? line.split(" ") : [];
}

/** One line with the digests of all, each once. */
export function joinDigests(...lines: string[]): string {
  return [...new Set(lines.flatMap(digestsIn))].join(" ");
}
