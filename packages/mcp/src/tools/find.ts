import { parsePage } from "@wrapsmith/core";
import { Locator } from "@wrapsmith/core/tools";
import { type LoadedPage, readResolvedTraining } from "@wrapsmith/node";
import { z } from "zod";
import { sizeOf } from "../answer.ts";
import { outlineOf } from "../outline.ts";
import { placesOf } from "../places.ts";
import { baseUrl, defineTool, path } from "../tool.ts";

/** Less than an answer may have, so that notices fit beside it. Of places, the first few mostly do. */
const BYTES = { outline: 10_000, places: 5_000 };
const SHELL =
  "The page shows next to no text. If JavaScript fills it in, the user must save it from a browser. Its data may be in the declared values.";

export const find = defineTool({
  description: `Looks into one page, so that you need not read its HTML.
With "text": the places where that text occurs, in any case, in visible text, attributes or embedded JSON. Each has the "label" to give learn for just that place, where it is, the "whole" value that it is a part of, the words "before" and "after" it, and its "link". Search for a caption such as "Price" to see the value after it.
Without "text": an outline of the page, a line for each block of text with its element, links and images. A " | " stands between elements, and is no part of a label. A menu or a run of like elements is cut short. At the end, from the line "declaredFrom", come the values that the page declares in meta tags and JSON.
If the answer has "more", call again with that as "from".`,
  input: z.strictObject({
    page: path.describe("A file or a URL. A URL is fetched once, with no JavaScript, and saved under pages/."),
    text: z.string().trim().min(1).max(2000).optional().describe("Words or a value to look for."),
    from: z.int().min(0).optional().describe("How many places or lines to pass over."),
    baseUrl,
  }),

  async run({ page: input, text, from = 0 }, { plugIns, reading }) {
    const { examples } = await readResolvedTraining({ examples: [{ page: input, data: {} }] }, reading);
    const { name, page: source, url } = examples[0] as LoadedPage;
    const [page, locator] = [parsePage(source, url), new Locator(plugIns.bias)];
    if (page.isHtml && page.root.text.length < 50) reading.onNotice(SHELL);
    if (text === undefined) {
      const { shown, declared } = outlineOf(page, locator);
      const lines = [...shown, ...declared];
      const { items, more } = partOf(lines, from, BYTES.outline, String);
      const declaredFrom = more !== undefined && more < shown.length && declared.length > 0 ? shown.length : undefined;
      return { page: name, total: lines.length, more, declaredFrom, outline: items };
    }
    const places = placesOf(text, page, locator);
    if (places.length === 0) reading.onNotice("The text is not on the page. Try fewer words, or look at the outline.");
    const { items, more } = partOf(places, from, BYTES.places, (describe) => describe());
    return { page: name, total: places.length, more, places: items };
  },
});

/** As many as fit, and at least one, with the index of the first that does not. */
function partOf<Own>(all: readonly Own[], from: number, bytes: number, show: (own: Own) => unknown) {
  const items: unknown[] = [];
  let room = bytes;
  for (const own of all.slice(from)) {
    const item = show(own);
    room -= sizeOf(item) + 1;
    if (room < 0 && items.length > 0) return { items, more: from + items.length };
    items.push(item);
  }
  return { items, more: undefined };
}
