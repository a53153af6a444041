import { WrapsmithError } from "../errors.ts";
import { Page, parsePage } from "./page.ts";

export interface PageWithAddress {
  readonly page: string | Page;
  readonly url?: string;
  /** What messages call it, such as its file name. */
  readonly name?: string;
}

/** HTML, plain text or JSON, parsed or not. */
export type PageInput = string | Page | PageWithAddress;

export function toPage(input: PageInput): Page {
  if (input instanceof Page) return input;
  if (typeof input === "string") return parsePage(input);
  if (input?.page instanceof Page) return input.page;
  if (typeof input?.page === "string") return parsePage(input.page, input.url);
  throw new WrapsmithError("A page must be a string of HTML, text or JSON. Decode bytes first.");
}
