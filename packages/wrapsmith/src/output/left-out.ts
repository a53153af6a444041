import type { LeftOut } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import { groupBy } from "@wrapsmith/core/tools";
import { table } from "./table.ts";

const SAMPLE_LENGTH = 48;
const MOST_ROWS = 12;
const WHY: Record<LeftOut["reason"], string> = {
  looks: "by its looks",
  declared: "marked as no content",
  repeated: "repeated by the site",
  label: "by a label",
};

/** What long texts leave out between their ends: a row for each kind of part, with the guesses first. */
export function leftOutText(leftOut: readonly LeftOut[]): string {
  const order = Object.keys(WHY);
  const parts = leftOut.toSorted((a, b) => order.indexOf(a.reason) - order.indexOf(b.reason));
  const rows = [...groupBy(parts, ({ field, kind, reason }) => `${field} ${kind} ${reason}`).values()].map((own) => {
    const [{ field, kind, reason, text }] = own as [LeftOut];
    return [field, kind, String(own.length), WHY[reason], quote(text, SAMPLE_LENGTH)];
  });
  return [
    'Left out between the labels\' ends. To keep a kind, give its words as "$keep", or as an item of a list:',
    table([["field", "part", "times", "why", "such as"], ...rows.slice(0, MOST_ROWS)]),
    ...(rows.length > MOST_ROWS ? [`… and ${rows.length - MOST_ROWS} more.`] : []),
  ].join("\n");
}
