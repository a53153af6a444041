import type { Field, Value } from "@wrapsmith/core";
import { fieldPath, rounded } from "@wrapsmith/core/tools";
import { isAgreed, type Pair, valuePairs } from "./compare.ts";
import { disputesOf } from "./disputes.ts";
import type { Cell } from "./shape.ts";
import type { Testimony } from "./testimony.ts";

/** How a field's rule and its answers compare, on the pages that were read. */
export interface Agreement {
  readonly field: string;
  /** The number of values that the answers give, and of those that the rule gives too. */
  readonly answers: number;
  readonly agreed: number;
  /** The number of values that the rule finds where the answers have none. */
  readonly filled: number;
  readonly overruled: readonly Overruled[];
}

export interface Overruled {
  readonly page: string;
  readonly answer: Value;
  /** What the rule gives instead. */
  readonly value: Value | null;
  /** The two differ only in their spelling, or the answer is cut short. */
  readonly isReworded: boolean;
}

type ByPage = readonly (readonly Pair[])[];

function pairsAt(path: string, byPage: ByPage): { pair: Pair; at: number }[] {
  return byPage.flatMap((pairs, at) =>
    valuePairs(pairs).flatMap((pair) => (pair.shape.path === path ? { pair, at } : [])),
  );
}

export function agreementOn(path: string, byPage: ByPage, { said }: Testimony): Agreement {
  const all = pairsAt(path, byPage);
  const answered = all.filter(({ pair }) => pair.given);
  const overruled = answered
    .filter(({ pair }) => pair.verdict !== "same")
    .map(({ pair: { given, found, verdict }, at }) => ({
      page: said[at]?.name ?? "",
      answer: (given as Cell).value,
      value: (found as Cell | undefined)?.value ?? null,
      isReworded: verdict === "reworded",
    }));
  const [answers, filled] = [answered.length, all.length - answered.length];
  return { field: path, answers, agreed: answers - overruled.length, filled, overruled };
}

/** How many answers there are, how many their pages show, and how many the rule gives. Those may have been reworded. */
export function supportOf(
  path: string,
  byPage: ByPage,
  testimony: Testimony,
): { answers: number; shown: number; given: number } {
  const answered = pairsAt(path, byPage).filter(({ pair }) => pair.given);
  const others = answered.filter(({ pair, at }) => !isAgreed(pair) && testimony.located(pair, at).spans.length > 0);
  const given = answered.filter(({ pair }) => isAgreed(pair)).length;
  return { answers: answered.length, shown: given + others.length, given };
}

/** The learner's confidence counts as one answer, beside those that bear the rule out and those that credibly do not. */
export function withAgreement(top: Field, byPage: ByPage, testimony: Testimony): Field {
  const disputes = disputesOf(testimony, byPage);
  const count = (pairs: readonly Pair[], path: string): number =>
    pairs.reduce(
      (sum, pair) => sum + Number(pair.shape.path === path && isAgreed(pair)) + count(pair.inner.flat(), path),
      0,
    );
  const visit = (field: Field, path: string): Field => {
    const fields = field.fields.map((own) => visit(own, fieldPath(path, own.name)));
    if (field.confidence === undefined) return { ...field, fields };
    const agreed = count(byPage.flat(), path);
    const against = disputes.reduce(
      (sum, own) => sum + (own.pair.shape.path === path ? Math.min(1, own.strength) : 0),
      0,
    );
    return { ...field, fields, confidence: rounded((agreed + field.confidence) / (agreed + against + 1)) };
  };
  return visit(top, testimony.shape.path);
}
