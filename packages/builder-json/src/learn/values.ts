import { type Page, type Span, squeeze } from "@wrapsmith/core/builder";
import { allCarriersIn, type Carrier } from "../carriers.ts";
import { JsonNode } from "../json-node.ts";

const leavesByCarrier = new WeakMap<Carrier, readonly JsonNode[]>();

/** Every string, number and boolean in the page's JSON, in page order. `span.inset.role` is its key path. */
export function jsonValues(page: Page): Span[] {
  return allCarriersIn(page.root).flatMap((carrier) => leavesOf(carrier).map(({ span }) => span));
}

/** The whole values in `scope` that hold `text`, in page order. */
export function locate(text: string, scope: Span): Span[] {
  const wanted = squeeze(text);
  const record = JsonNode.of(scope);
  const lists = record ? [leavesIn([record])] : allCarriersIn(scope).map(leavesOf);
  return lists.flatMap((leaves) => leaves.filter(({ squeezed }) => squeezed.includes(wanted)).map(({ span }) => span));
}

/** The script or attribute that is nothing but the JSON which a value is in. */
export function encodingOf({ page, first, inset }: Span): Span | undefined {
  if (!inset?.source) return page.name(first) === "script" ? page.span(first) : undefined;
  return /^\s*[[{]/.test(page.attribute(first, inset.source) ?? "")
    ? page.attributeSpan(first, inset.source)
    : undefined;
}

function leavesOf(carrier: Carrier): readonly JsonNode[] {
  const leaves = leavesByCarrier.get(carrier) ?? leavesIn(carrier.roots);
  leavesByCarrier.set(carrier, leaves);
  return leaves;
}

function leavesIn(roots: readonly JsonNode[]): JsonNode[] {
  const leaves: JsonNode[] = [];
  for (const root of roots) root.walk((node) => node.text !== "" && leaves.push(node));
  return leaves;
}
