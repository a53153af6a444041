import type { Span } from "@wrapsmith/core/builder";
import { JsonNode } from "../json-node.ts";

/** The entries that hold each group of values: the innermost that are parallel and hold no other group. */
export function proposeRecords(groups: readonly (readonly Span[])[], scope: Span): Span[] | undefined {
  const record = JsonNode.of(scope);
  const holders = groups.map((group) => sharedLineage(group).slice(record ? record.depth + 1 : 0));
  if (holders.length === 0 || holders.some((lineage) => lineage.length === 0)) return undefined;
  const entries = parallelEntries(holders) ?? branches(holders);
  return entries?.map(({ span }) => span);
}

/** The values that hold all of a group, outermost first. */
function sharedLineage(group: readonly Span[]): JsonNode[] {
  const [first = [], ...others] = group.map((span) => JsonNode.of(span)?.lineage ?? []);
  return first.filter((node, depth) => others.every((lineage) => lineage[depth] === node));
}

function parallelEntries(holders: readonly JsonNode[][]): JsonNode[] | undefined {
  const candidates = holders.map((lineage) => lineage.filter(({ isEntry }) => isEntry).reverse());
  for (const { span } of candidates[0] ?? []) {
    const entries = candidates.map((own) => own.find((entry) => entry.span.inset?.role === span.inset?.role));
    if (areDistinct(entries)) return entries;
  }
  return undefined;
}

/** Where the groups part: the members of an object that is used as a list, or whole scripts and attributes. */
function branches(holders: readonly JsonNode[][]): JsonNode[] | undefined {
  const [first = []] = holders;
  const fork = first.findIndex((node, depth) => holders.some((lineage) => lineage[depth] !== node));
  const entries = holders.map((lineage) => lineage[fork]);
  return areDistinct(entries) && entries.every(({ isLeaf }) => !isLeaf) ? entries : undefined;
}

function areDistinct(entries: (JsonNode | undefined)[]): entries is JsonNode[] {
  return !entries.includes(undefined) && new Set(entries).size === entries.length;
}
