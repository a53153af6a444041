import type { PageSource } from "./source.ts";
import type { Traffic } from "./traffic.ts";

/** Narrows what reading pages may touch, for input that is not trusted. Each method throws a `WrapsmithError` to refuse. */
export interface Guard {
  /** Asked of each file and folder before it is opened, and of "-". The path need not exist. */
  checkRead(path: string): void;
  /** Saves the copy of a fetched page. */
  write(path: string, content: string): Promise<void>;
  /** Asked of each IP address that the URL's host stands for, before a connection is made to any. */
  checkAddress(address: string, url: URL): void;
  /** Gives what is read in place of the pages of a HAR file. */
  screenHar?(traffic: Traffic, pages: readonly PageSource[]): AsyncIterable<PageSource>;
}
