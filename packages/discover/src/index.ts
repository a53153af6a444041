export { type Discovered, type DiscoverOptions, discover } from "./discover.ts";
export type { ProposedField } from "./proposal.ts";
