export type { ApiCrawl } from "./crawls.ts";
export { type Api, type ApiDiscovery, type DiscoverApiOptions, discoverApi, scrubberOf } from "./discover-api.ts";
export type { Exchange } from "./exchange.ts";
export { shellWord } from "./shell.ts";
export type { TryCrawl } from "./trial.ts";
