import { type Example, splitWords } from "@wrapsmith/core/builder";
import { padded, type Range } from "../scan.ts";

/** An example as a range in its scope's padded text. */
export interface Sample {
  readonly example: Example;
  readonly text: string;
  readonly range: Range;
}

const CONTEXT_LENGTH = 48;

/** Nothing, if any example is not a part of its scope's text. */
export function samplesOf(examples: readonly Example[]): Sample[] {
  const samples: Sample[] = [];
  for (const example of examples) {
    const offsets = example.value.element === undefined ? example.scope.offsetsOf(example.value) : undefined;
    if (!offsets) return [];
    samples.push({ example, text: padded(example.scope), range: [offsets[0] + 1, offsets[1] + 1] });
  }
  return samples;
}

/** The strings that end where the value starts, shortest first, growing by a word, sign or gap. */
export function leftsOf({ text, range: [start] }: Sample): string[] {
  const context = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  return edgesOf(context)
    .filter((edge) => edge < context.length && (edge > 0 || start <= CONTEXT_LENGTH))
    .map((edge) => context.slice(edge))
    .reverse();
}

/** The strings that start where the value ends, shortest first. */
export function rightsOf({ text, range: [, end] }: Sample): string[] {
  const context = text.slice(end, end + CONTEXT_LENGTH);
  return edgesOf(context)
    .filter((edge) => edge > 0 && edge < CONTEXT_LENGTH)
    .map((edge) => context.slice(0, edge));
}

function edgesOf(context: string): number[] {
  return [...new Set([0, ...splitWords(context).flatMap(({ start, end }) => [start, end]), context.length])];
}

export const hasLeft = ({ text, range }: Sample, left: string): boolean => text.endsWith(left, range[0]);
export const hasRight = ({ text, range }: Sample, right: string): boolean => text.startsWith(right, range[1]);
export const valueIn = ({ text, range }: Sample): string => text.slice(...range);
