// Keeps each answer small enough for a model's context.
import { causeOf } from "@wrapsmith/node";
import type { FolderGuard } from "./folder-guard.ts";

/** With an `error`, the call counts as failed. */
export type Answer = Readonly<Record<string, unknown>> & { readonly error?: string | undefined };

/** About 4,000 tokens: JSON with addresses in it takes about three bytes to the token, and so does Chinese. */
export const MOST_BYTES = 12_000;

/** How much is kept: of the answer's own lists, of the lists and objects further in, and of each text. */
interface Room {
  readonly outer: number;
  readonly inner: number;
  readonly keys: number;
  readonly text: number;
}

/** Inner lists give way first, since the outer ones are the fields or the pages. */
const ROOMS: readonly Room[] = [
  [50, 10, 50, 300],
  [50, 3, 50, 200],
  [30, 2, 50, 120],
  [10, 2, 50, 120],
  [3, 2, 30, 120],
  [1, 1, 20, 80],
  [1, 1, 4, 40],
].map(([outer = 0, inner = 0, keys = 0, text = 0]) => ({ outer, inner, keys, text }));

export const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

export const cutText = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;

function cut(value: unknown, room: Room, depth = 0): unknown {
  if (typeof value === "string") return cutText(value, depth < 2 ? 4 * room.text : room.text);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const count = depth < 2 ? room.outer : room.inner;
    const kept = value.slice(0, count).map((item) => cut(item, room, depth + 1));
    return value.length > count ? [...kept, `… ${value.length - count} more`] : kept;
  }
  const entries = Object.entries(value);
  const count = depth === 0 ? entries.length : room.keys;
  const kept = entries.slice(0, count).map(([key, own]) => [cutText(key, room.text), cut(own, room, depth + 1)]);
  return Object.fromEntries(entries.length > count ? [...kept, ["…", `${entries.length - count} more`]] : kept);
}

/** As much of an answer as fits, with each place marked where something is left out. */
export function sampleOf(answer: Answer): Answer {
  for (const room of ROOMS) {
    const sample = cut(answer, room) as Answer;
    if (sizeOf(sample) <= MOST_BYTES) return sample;
  }
  return Object.fromEntries(
    Object.entries(cut(answer, ROOMS.at(-1) as Room) as Answer).filter(([, own]) => typeof own !== "object"),
  );
}

/** The answer if it fits. If not, it goes to a file, and a sample stands for it. */
export async function fitted(answer: Answer, tool: string, guard: FolderGuard): Promise<Answer> {
  if (sizeOf(answer) <= MOST_BYTES) return answer;
  // The work has been done, so a file that cannot be written must not make the call fail.
  const whole = await guard
    .keep(tool, ".json", () => `${JSON.stringify(answer, null, 2)}\n`)
    .then(
      (path) => `The whole answer is in ${path}.`,
      (error) => `The whole answer could not be saved: ${causeOf(error)}`,
    );
  return sampleOf({ cut: `This is a sample, cut at each "…". ${whole}`, ...answer });
}
