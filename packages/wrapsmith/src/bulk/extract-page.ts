import { parsePage, type Warning, type Wrapper } from "@wrapsmith/core";
import { causeOf, type PageSource, type ReadOptions, readPage } from "@wrapsmith/node";

/** One line of `extract`'s output. */
export type PageResult =
  | { readonly page: string; readonly data: unknown; readonly warnings: readonly Warning[] }
  | { readonly page: string; readonly error: string };

const UNDECODED =
  "A value has bytes that could not be decoded. If the page is not UTF-8, name its encoding with --encoding.";

/** Reads and extracts one page. It never throws, so one bad page cannot end a run. */
export async function extractPage(wrapper: Wrapper, source: PageSource, options: ReadOptions): Promise<PageResult> {
  try {
    const { page, url } = await readPage(source, options);
    const { data, warnings } = wrapper.extract(parsePage(page, url));
    const isGarbled = page.includes("\ufffd") && JSON.stringify(data).includes("\ufffd");
    return {
      page: source.name,
      data,
      warnings: isGarbled ? [...warnings, { kind: "encoding", message: UNDECODED }] : warnings,
    };
  } catch (error) {
    return { page: source.name, error: causeOf(error) };
  }
}
