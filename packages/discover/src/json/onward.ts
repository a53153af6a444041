import { wordsOf } from "../clues.ts";
import { type Json, type JsonPath, leavesOf } from "./value.ts";

const ONWARD = /\b(?:next|after|continuation|end cursor|cursor$|scroll id)/;
const OTHERWISE = /\b(?:has|is|prev|previous|before|start|current|rel|method|title|label)\b/;

/** Whether its keys say that a value leads to the next page. */
export function isOnward(path: JsonPath): boolean {
  const words = wordsOf(path.slice(-2).join(" ")).join(" ");
  return ONWARD.test(words) && !OTHERWISE.test(words);
}

/** The link to the next page, or else the cursor, that an answer has beside its `records`. */
export function onwardIn(
  root: Json,
  records: Json,
): { name: "next" | "cursor"; path: JsonPath; text: string } | undefined {
  const leaves = [...leavesOf(root, records)].filter(
    ({ path, text }) => isOnward(path) && !/^(?:true|false|)$/.test(text),
  );
  const link = leaves.find(
    ({ text }) => /^(?:https?:\/\/|\?\w+=|\/[\w-]+[/?]\S*[?=\d])/.test(text) && !text.endsWith("="),
  );
  const [cursor] = leaves;
  return link ? { name: "next", ...link } : cursor && { name: "cursor", ...cursor };
}
