export { type CrawlSummary, crawl } from "./crawl.ts";
export { type HandlerContext, type HandlerOptions, type Handlers, wrapperHandlers } from "./handlers.ts";
export type { CrawlOptions, CrawlOutput } from "./options.ts";
export { type CrawlResult, type Joined, type PlanOptions, resultFields } from "./plan.ts";
