import { isAddress } from "../decode/text.ts";
import type { JsonNode } from "../json-node.ts";
import type { Step } from "../rule.ts";
import { ADDRESS_KEYS, HEADING_KEY, SECTION_KEY, TEXT_KEYS } from "../vocabulary.ts";
import type { Path } from "./routes.ts";
import { FRAGILITY } from "./weights.ts";

/**
 * A path to `value` as it is, and so that it also reads the other shapes that JSON-LD allows for the
 * same thing: a string or an object that wraps it, and a list with or without sections.
 */
export function inAnyShape(path: Path, value: JsonNode, many: boolean): Path[] {
  const firstKey = path.steps.findIndex((step) => typeof step === "string");
  if (firstKey < 0) return [path];
  // A name that repeats the text beside it is often cut short when the text is long.
  const isCopy = value.key === HEADING_KEY && value.parent?.member("text")?.text === value.text;
  const variant = (cost: number, steps: readonly Step[]): Path => ({
    steps,
    fragility: path.fragility + cost + (isCopy ? FRAGILITY.copy : 0),
  });
  const asItIs = variant(FRAGILITY.oneShape, path.steps);
  const steps = path.steps.filter((step, place) => place <= firstKey || step !== SECTION_KEY);
  const sections = { sections: SECTION_KEY };
  if (!value.isLeaf) return [asItIs, variant(0, [...steps, sections])];

  const usualKeys = isAddress(value.text) ? ADDRESS_KEYS : TEXT_KEYS;
  const wrapping = steps.length - 1 > firstKey ? usualKeys.indexOf(steps.at(-1) as string) : -1;
  const stem = wrapping < 0 ? steps : steps.slice(0, -1);
  const unwrap = { unwrap: usualKeys.slice(Math.max(0, wrapping)) };
  if (!many || usualKeys === ADDRESS_KEYS) return [asItIs, variant(0, [...stem, unwrap])];
  const headed = { heading: HEADING_KEY };
  return [
    asItIs,
    variant(0, [...stem, sections, unwrap]),
    variant(FRAGILITY.headings, [...stem, sections, { unwrap: usualKeys, ...headed }]),
    variant(FRAGILITY.headings, [...stem, { ...sections, ...headed }, { unwrap: usualKeys }]),
    variant(2 * FRAGILITY.headings, [...stem, { ...sections, ...headed }, { unwrap: usualKeys, ...headed }]),
  ];
}
