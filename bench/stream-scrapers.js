// The scrapers of scrapers.js on html-rewriter-wasm (lol-html), which builds no tree. Each adds its handlers to a
// rewriter, and gives the function that makes the data once the page has gone through.
import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { docketIn, filmFacts, productOf, recipeOf, tidy } from "./scrapers.js";

const textOf = (part) => (part && tidy(decodeHTML(part.text))) || null;
const attributeOf = (element, name) => decodeHTMLAttribute(element.getAttribute(name) ?? "") || null;

/** Gathers the raw text of each element that a selector matches, with what `read` takes from its tag. */
function gather(rewriter, selector, read = () => undefined, parts = []) {
  let part;
  rewriter.on(selector, {
    element(element) {
      part = { text: "", tag: read(element) };
      parts.push(part);
    },
    text(chunk) {
      part.text += chunk.text;
    },
  });
  return parts;
}

function links(rewriter, selector) {
  const parts = gather(rewriter, selector, (link) => attributeOf(link, "href"));
  return () => ({ items: parts.map((link) => ({ url: link.tag, title: textOf(link) })) });
}

function linkedData(rewriter, type) {
  const scripts = gather(rewriter, 'script[type="application/ld+json"]');
  return () => JSON.parse(scripts.find(({ text }) => text.includes(`"${type}"`)).text);
}

export const STREAM_SCRAPERS = {
  "wien/s12-expedia-world-guide": (rewriter) => links(rewriter, 'a[href^="/wg/"]'),
  "exalg/rpmpackage"(rewriter) {
    const cells = gather(rewriter, "tr[bgcolor] > td");
    return () => ({
      items: Array.from({ length: cells.length / 3 }, (_, row) => ({
        file: textOf(cells[3 * row]),
        summary: textOf(cells[3 * row + 1]),
        distribution: textOf(cells[3 * row + 2]),
      })),
    });
  },
  "results/zhao2-salon.com": (rewriter) => links(rewriter, "dt a"),
  "exalg/netflix"(rewriter) {
    const heading = gather(rewriter, 'font[size="+1"] > b');
    const parts = gather(
      rewriter,
      ".sm",
      undefined,
      gather(rewriter, ".smb", () => "caption"),
    );
    return () => {
      const captions = new Map(parts.flatMap((part, at) => (part.tag ? [[textOf(part), parts[at + 1]]] : [])));
      return {
        title: textOf(heading[0]),
        year: textOf(heading[1]),
        ...filmFacts((caption) => textOf(captions.get(caption))),
      };
    };
  },
  "swde/auto-yahoo"(rewriter) {
    const [lines, model, price] = [
      "#yat-trim-engine .col-left li",
      '.breadcrumb a[mapleultparams="slk=model"]',
      ".msrp > .tco-val",
    ].map((selector) => gather(rewriter, selector));
    return () => {
      const engine = lines.map(textOf);
      const economy = engine.find((line) => line.includes("mpg")) ?? null;
      return { engine: engine[0], fuel_economy: economy, model: textOf(model[0]), price: textOf(price[0]) };
    };
  },
  "swde/restaurant-fodors"(rewriter) {
    // There are no sibling selectors, so neighbours are told by their order.
    const headings = gather(
      rewriter,
      "h2",
      undefined,
      gather(rewriter, ".more-rest", () => "before"),
    );
    const pieces = [""];
    for (const selector of ["#entity-address", "#entity-details"]) {
      rewriter.on(selector, {
        text({ text, lastInTextNode }) {
          pieces[pieces.length - 1] += text;
          if (lastInTextNode) pieces.push("");
        },
      });
    }
    return () => {
      const texts = pieces.flatMap((text) => textOf({ text }) ?? []);
      const after = (caption) => (texts.includes(caption) ? texts[texts.indexOf(caption) + 1] : null);
      const name = textOf(headings[headings.findIndex(({ tag }) => tag) + 1]);
      return { address: after("Address:"), cuisine: after("Cuisine:"), name, phone: after("Phone:") };
    };
  },
  "courts/iowa"(rewriter) {
    const headings = gather(rewriter, ".main-content-wrapper > h3");
    rewriter.on(".main-content-wrapper > p > a", {
      element(link) {
        if (headings.length > 0) headings.at(-1).tag ??= attributeOf(link, "href");
      },
    });
    return () => ({ items: headings.map((own) => ({ url: own.tag ?? null, docket: docketIn(textOf(own)) })) });
  },
  "courts/illappct"(rewriter) {
    const rows = "#ctl04_gvDecisions tr > td";
    const parts = gather(rewriter, `${rows}:nth-child(1)`);
    rewriter.on(`${rows}:nth-child(1) > a`, {
      element(link) {
        parts.at(-1).tag ??= attributeOf(link, "href");
      },
    });
    const citations = gather(rewriter, 'span[id^="ctl04_gvDecisions_lblCitationNum"]', () => parts.at(-1));
    return () => ({
      items: citations.map((own) => ({ name: textOf(own.tag), url: own.tag.tag ?? null, citation: textOf(own) })),
    });
  },
  "products/ikea.com"(rewriter) {
    const product = linkedData(rewriter, "Product");
    return () => productOf(product());
  },
  "recipes/andy-cooks.com"(rewriter) {
    const recipe = linkedData(rewriter, "Recipe");
    const images = gather(rewriter, 'meta[property="og:image:secure_url"]', (meta) => attributeOf(meta, "content"));
    return () => ({ ...recipeOf(recipe()), image: images[0].tag });
  },
};
