import { scrubberOf } from "@wrapsmith/endpoint";
import { causeOf, type PageSource, readPage, type Traffic } from "@wrapsmith/node";

/**
 * A HAR file records a signed-in session. Gives its pages with the tokens blanked. Every tool reads them so, and a label
 * that one shows is therefore on the page that the next one reads.
 */
export async function* withoutSecrets(traffic: Traffic, pages: readonly PageSource[]): AsyncGenerator<PageSource> {
  const scrub = scrubberOf(traffic);
  for (const source of pages) {
    const name = scrub(source.name);
    yield await readPage(source).then(
      // A byte-order mark outranks the charset that the page declares.
      ({ page, url }): PageSource => ({
        kind: "bytes",
        name,
        url: url && scrub(url),
        bytes: Buffer.from(`\ufeff${scrub(page)}`),
      }),
      (error): PageSource => ({ kind: "failed", name, error: scrub(causeOf(error)) }),
    );
  }
}
