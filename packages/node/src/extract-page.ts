import {
  type Extraction,
  type Page,
  parsePage,
  SchemaError,
  type Warning,
  type Wrapper,
  WrapsmithError,
} from "@wrapsmith/core";
import { causeOf } from "./errors.ts";
import { FetchFault } from "./http/fault.ts";
import { type ReadOptions, readPage } from "./read-page.ts";
import type { PageSource } from "./source.ts";
import { isUrlList, URL_LIST } from "./url-list.ts";

/** One line of `extract`'s output. */
export type PageResult =
  | { readonly page: string; readonly data: unknown; readonly warnings: readonly Warning[] }
  | { readonly page: string; readonly error: string };

const UNDECODED =
  "A value has bytes that could not be decoded. If the page is not UTF-8, name its encoding with --encoding.";

/** Reads and extracts one page. It never throws, so one bad page cannot end a run. */
export async function extractPage(
  wrapper: Wrapper,
  source: PageSource,
  options: ReadOptions = {},
): Promise<PageResult> {
  try {
    return await extractSource(wrapper, source, options);
  } catch (error) {
    return { page: source.name, error: causeOf(error) };
  }
}

/** For a caller with retries of its own: makes one try, and throws its fault. See `isTransient` and `FetchFault`. */
export function extractOnce(wrapper: Wrapper, source: PageSource, options: ReadOptions = {}): Promise<PageResult> {
  return extractSource(wrapper, source, { ...options, retries: 0 });
}

async function extractSource(wrapper: Wrapper, source: PageSource, options: ReadOptions): Promise<PageResult> {
  const {
    page,
    url,
    warnings: doubts,
  } = await readPage(source, source.kind === "url" ? { ...options, wrapper } : options);
  const parsed = parsePage(page, url);
  // A wrapper may have been learned on lists of URLs, so one in which it finds values is a page.
  if (url === options.baseUrl && isUrlList(page) && !wrapper.match(parsed).some(({ spans }) => spans.length > 0))
    throw new WrapsmithError(URL_LIST);
  const { data, warnings } = extractDecoded(wrapper, parsed);
  return { page: source.name, data, warnings: doubts ? [...warnings, ...doubts] : warnings };
}

/**
 * Extracts a page that was decoded from bytes, and warns if a value shows that the encoding was wrong.
 * A captcha or another page that stands in for the one asked for is thrown, as a fault that may pass.
 */
export function extractDecoded<Data>(wrapper: Wrapper<Data>, page: Page): Extraction<Data> {
  const { data, warnings } = extractUnlessBlocked(wrapper, page);
  const isGarbled = page.source.includes("\ufffd") && JSON.stringify(data).includes("\ufffd");
  return { data, warnings: isGarbled ? [...warnings, { kind: "encoding", message: UNDECODED }] : warnings };
}

function extractUnlessBlocked<Data>(wrapper: Wrapper<Data>, page: Page): Extraction<Data> {
  const refuseBlocked = ({ blocked }: Extraction<unknown>): void => {
    if (blocked !== undefined) throw new FetchFault(blocked, { isTransient: true });
  };
  try {
    const extraction = wrapper.extract(page);
    refuseBlocked(extraction);
    return extraction;
  } catch (error) {
    if (error instanceof SchemaError) refuseBlocked(error.extraction);
    throw error;
  }
}
