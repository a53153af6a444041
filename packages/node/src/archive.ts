// What the readers of archives share.
import { WrapsmithError } from "@wrapsmith/core";
import { type HeaderMap, isPartial } from "./http/status.ts";

export const PARTIAL = "The crawler archived only a part of the page.";

const PAGE_TYPE = /^\s*(text\/(html|plain|xml)|application\/([\w.-]+\+)?(json|xml))(?![\w-])/i;

/** Whether an archived answer is a page, or an error in place of one. Redirects, images and the like are not. */
export function isPageAnswer(url: string, status: number, contentType = "text/html"): boolean {
  const hasContent = status >= 400 || (status >= 200 && status < 300 && status !== 204);
  return hasContent && /^(https?|file):/i.test(url) && !url.endsWith("/robots.txt") && PAGE_TYPE.test(contentType);
}

/** A style sheet, image or font in an archive, or an address that leads to one. */
export type Resource =
  | { readonly url: string; readonly bytes: Uint8Array; readonly contentType: string | undefined }
  | { readonly url: string; readonly sameAs: string };

/** Servers give fonts and new image formats many types, or none that says anything. */
export function isResourceType(contentType = ""): boolean {
  return /^\s*(text\/css|image\/|font\/|\w+\/([\w.-]*font|octet-stream))/i.test(contentType);
}

/** Throws if the status says that the answer is not the whole page. */
export function checkStatus(status: number, headers: HeaderMap): void {
  if (status >= 400) throw new WrapsmithError(`The archived answer has the status ${status}.`);
  if (isPartial(status, headers)) throw new WrapsmithError(PARTIAL);
}
