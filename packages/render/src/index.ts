export { checkBrowser, closeBrowser } from "./browser.ts";
export { RenderFault } from "./fault.ts";
export type { MoreOptions } from "./more.ts";
export { Profile, type Rendered, type RenderJob } from "./profile.ts";
export type { Failure, PageRequest, Reply, Send } from "./traffic.ts";
