// What the readers of WARC and HAR files share.
import { WrapsmithError } from "@wrapsmith/core";
import { type HeaderMap, isPartial } from "./http/status.ts";

export const PARTIAL = "The crawler archived only a part of the page.";

const PAGE_TYPE = /^\s*(text\/(html|plain|xml)|application\/([\w.-]+\+)?(json|xml))(?![\w-])/i;

/** Whether an archived answer is a page, or an error in place of one. Redirects, images and the like are not. */
export function isPageAnswer(url: string, status: number, contentType = "text/html"): boolean {
  const hasContent = status >= 400 || (status >= 200 && status < 300 && status !== 204);
  return hasContent && /^(https?|file):/i.test(url) && !url.endsWith("/robots.txt") && PAGE_TYPE.test(contentType);
}

/** Throws if the status says that the answer is not the whole page. */
export function checkStatus(status: number, headers: HeaderMap): void {
  if (status >= 400) throw new WrapsmithError(`The archived answer has the status ${status}.`);
  if (isPartial(status, headers)) throw new WrapsmithError(PARTIAL);
}
