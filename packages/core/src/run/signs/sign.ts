import { quote } from "@wrapsmith/values";
import type { Span } from "../../span/span.ts";
import type { Field } from "../field.ts";
import type { Survey } from "../survey.ts";
import type { WarningKind } from "../warning-kind.ts";

/** Something on a page that makes it more or less likely that a field is wrong there. */
export interface Sign {
  /** For a sign that comes in degrees. A plain one counts as 1, and has every alternative asked. */
  readonly strength?: number | undefined;
  /** The values or records that it is about, unless that is all of them. */
  readonly spans?: readonly Span[] | undefined;
  /** The kind of its warning, if that is not "doubt". */
  readonly kind?: WarningKind | undefined;
  /** What is odd, in a sentence. A sign that has none never gives a warning its words. */
  readonly says?: (spans: readonly Span[]) => string;
}

export type Detector<More extends unknown[] = []> = (survey: Survey, ...more: More) => Sign | undefined | false;

/** A sign about some spans, if there are any, whose sentence quotes the first. */
export function about(
  given: Span | readonly Span[] | undefined,
  says: string | ((first: Span) => string),
  more?: Pick<Sign, "kind" | "strength">,
): Sign | undefined {
  const spans: readonly Span[] | undefined = given && ("length" in given ? given : [given]);
  if (!spans?.length) return undefined;
  const sentence = (own: readonly Span[]): string => {
    const first = own[0] as Span;
    const others = own.length > 1 ? ` The same goes for ${own.length - 1} more.` : "";
    return `${quote(first.text)} ${typeof says === "string" ? says : says(first)}.${others}`;
  };
  return { spans, says: sentence, ...more };
}

/** A sign that right values often have too, so that it only adds to what else is known. */
export const FAINT = { strength: 1 };
export const UNLIKE = { kind: "unlike" } as const;

export function countOf(kind: Field["kind"], count: number): string {
  return `${count} ${kind === "records" ? "record" : "item"}${count === 1 ? "" : "s"}`;
}
