import { type Carrier, carriersIn } from "./carriers.ts";
import { MAX_DEPTH } from "./decode/graph.ts";
import { rowReferredTo } from "./decode/stream.ts";
import type { JsonNode } from "./json-node.ts";

// A value may stand elsewhere and be referred to: by `@id` in JSON-LD, by `__ref` in a GraphQL cache,
// or by the id of its row in a stream.

const targetsCache = (): Map<object, Map<string, JsonNode>> => new Map();
const referrersCache = (): Map<object, Map<JsonNode, JsonNode[]>> => new Map();

/** The value that `node` refers to, or else `node`. */
export function resolve(node: JsonNode): JsonNode {
  const { carrier } = node;
  if (node.isLeaf) return carrier.kind === "stream" ? lastRowFrom(node) : node;
  if (!node.isObject || node.children.length > 2) return node;
  const cacheKey = node.member("__ref")?.value;
  if (typeof cacheKey === "string") return carrier.members(cacheKey)[0] ?? node;
  return node.children.every(({ key }) => key.startsWith("@")) ? fullEntity(node) : node;
}

/** The row of a promise may only refer to another, as it does for a long text or a Set. */
function lastRowFrom(node: JsonNode): JsonNode {
  let last = node;
  for (let step = 0; step < MAX_DEPTH && typeof last.value === "string"; step++) {
    const id = rowReferredTo(last.value);
    const row = id === undefined ? undefined : targets(node.carrier).get(id);
    if (!row) break;
    last = row;
  }
  return last;
}

/** The fullest description of the entity that `node` describes in part. */
export function fullEntity(node: JsonNode): JsonNode {
  const id = node.member("@id")?.value;
  return (typeof id === "string" && targets(node.carrier).get(id)) || node;
}

/** The values that stand for `target`, in page order. */
export function referrersOf(target: JsonNode): readonly JsonNode[] {
  const { carrier } = target;
  const referrersByTarget = carrier.page.cached(referrersCache);
  let referrers = referrersByTarget.get(ownerOf(carrier));
  if (!referrers) {
    const found = new Map<JsonNode, JsonNode[]>();
    const add = (node: JsonNode): void => {
      const referred = fullEntity(resolve(node));
      if (referred !== node) found.get(referred)?.push(node) ?? found.set(referred, [node]);
    };
    for (const root of sharingIds(carrier).flatMap(({ roots }) => roots)) root.walk(add);
    referrers = found;
    referrersByTarget.set(ownerOf(carrier), found);
  }
  return referrers.get(target) ?? [];
}

function targets(carrier: Carrier): Map<string, JsonNode> {
  const targetsById = carrier.page.cached(targetsCache);
  let byId = targetsById.get(ownerOf(carrier));
  if (!byId) {
    byId = new Map(carrier.kind === "stream" ? carrier.roots.map((row) => [row.key, row]) : []);
    const withIds = sharingIds(carrier).filter(({ text }) => text.includes("@id"));
    for (const { value: id, parent } of withIds.flatMap((other) => other.members("@id"))) {
      if (typeof id !== "string" || id === "" || !parent) continue;
      if (parent.children.length > (byId.get(id)?.children.length ?? 1)) byId.set(id, parent);
    }
    targetsById.set(ownerOf(carrier), byId);
  }
  return byId;
}

/** All the JSON-LD of a page is one graph. */
function sharingIds(carrier: Carrier): readonly Carrier[] {
  return carrier.kind === "json-ld" ? carriersIn(carrier.page.root, "json-ld") : [carrier];
}

function ownerOf(carrier: Carrier): object {
  return carrier.kind === "json-ld" ? carrier.page : carrier;
}
