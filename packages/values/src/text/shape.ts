/** What a text looks like, without saying what it is. */
export interface Shape {
  readonly length: number;
  /** The shares of digits, capitals, other letters, spaces and signs. */
  readonly mix: readonly number[];
  /** The kinds of its first and last characters. A sign stands for itself. */
  readonly ends: readonly [string, string];
}

const KINDS = "9Aa ";
const SAMPLED_CHARACTERS = 200;

function kindOf(character: string): string {
  if (character <= " ") return " ";
  if (character <= "~") {
    if (character >= "a" && character <= "z") return "a";
    if (character >= "A" && character <= "Z") return "A";
    return character >= "0" && character <= "9" ? "9" : character;
  }
  if (/\p{N}/u.test(character)) return "9";
  if (/\p{Lu}/u.test(character)) return "A";
  return /[\p{L}\p{M}]/u.test(character) ? "a" : character;
}

/** A character's place in `mix`. */
function slotOf(character: string): number {
  const kind = KINDS.indexOf(kindOf(character));
  return kind < 0 ? KINDS.length : kind;
}

const ASCII_SLOTS = Array.from({ length: 128 }, (_, code) => slotOf(String.fromCharCode(code)));

export function shapeOf(text: string): Shape {
  const counts = [0, 0, 0, 0, 0];
  const sampled = Math.min(text.length, SAMPLED_CHARACTERS);
  for (let at = 0; at < sampled; at++) {
    (counts[ASCII_SLOTS[text.charCodeAt(at)] ?? slotOf(text.charAt(at))] as number)++;
  }
  const end = (character: string): string => kindOf(character).toLowerCase();
  return {
    length: text.length,
    mix: counts.map((count) => count / Math.max(1, sampled)),
    ends: [end(text.charAt(0)), end(text.charAt(text.length - 1))],
  };
}

/** From 0 to 1. */
export function shapeLikeness(a: Shape, b: Shape): number {
  const lengths = Math.min(1, Math.abs(Math.log((a.length + 3) / (b.length + 3))) / 2);
  const gap = (kind: number): number => (a.mix[kind] as number) - (b.mix[kind] as number);
  // Capitals against small letters counts for little.
  const mixes =
    (Math.abs(gap(0)) + Math.abs(gap(1) + gap(2)) + Math.abs(gap(1)) / 3 + Math.abs(gap(3)) + Math.abs(gap(4))) / 1.5;
  const ends = Number(a.ends[0] !== b.ends[0]) * 0.6 + Number(a.ends[1] !== b.ends[1]) * 0.4;
  return 1 - 0.35 * lengths - 0.45 * Math.min(1, mixes) - 0.2 * ends;
}
