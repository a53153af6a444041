export { type Discovered, type DiscoverOptions, discover } from "./discover.ts";
export { isOnward, onwardIn } from "./json/onward.ts";
export {
  type Json,
  type JsonLeaf,
  JsonNumber,
  type JsonPath,
  leavesOf,
  listsIn,
  parseJson,
  valueAt,
  writeJson,
} from "./json/value.ts";
export type { Wanted } from "./match-options.ts";
export { Matcher, type Placements } from "./matcher.ts";
export type { ProposedField } from "./proposal.ts";
export type { FieldCandidate } from "./schema-account.ts";
export type { SchemaInput } from "./stated-schema.ts";
