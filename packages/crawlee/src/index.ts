export { type CrawlOptions, type CrawlOutput, type CrawlSummary, crawl } from "./crawl.ts";
export { type HandlerContext, type HandlerOptions, type Handlers, wrapperHandlers } from "./handlers.ts";
export { type CrawlResult, type Joined, type PlanOptions, resultFields } from "./plan.ts";
