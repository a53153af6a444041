// Scrapers as a developer would write them with cheerio: narrow selectors, and no more work than the values need.
import { decodeHTML } from "entities/decode";

export const tidy = (text) => text.replace(/\s+/g, " ").trim();
const textOf = (selection) => tidy(selection.text()) || null;
const each = ($, selection, read) => selection.toArray().map((element) => read($(element)));

/** The JSON-LD entity of a type. Only the script that names the type is parsed. */
function linkedData($, type) {
  const scripts = each($, $('script[type="application/ld+json"]'), (script) => script.text());
  return JSON.parse(scripts.find((text) => text.includes(`"${type}"`)));
}

/** Looks up what stands beside a caption, after one pass over the captions. */
function captioned($, selector, read) {
  const captions = new Map(
    $(selector)
      .toArray()
      .map((element) => [tidy($(element).text()), element]),
  );
  return (caption) => (captions.has(caption) ? read($(captions.get(caption))) : null);
}

// What the scrapers on every parser make of a site's captions or declared data.

export const filmFacts = (fact) => ({
  sound: fact("Sound:"),
  director: fact("Director:"),
  length: fact("Length:"),
  rating: fact("MPAA:"),
  genre: fact("Genre:"),
  screen_format: fact("Screen Formats:"),
  subtitles: fact("Subtitles:"),
});

export const docketIn = (heading) => heading.match(/No\.\s+([^:]+):/)?.[1] ?? null;

export function productOf({ offers, brand, sku }) {
  return { price: String(offers.price ?? offers.lowPrice), brand: brand.name, sku };
}

export function recipeOf(recipe) {
  const plain = (text) => tidy(decodeHTML(decodeHTML(text)).replace(/<\/?p>/g, ""));
  return {
    title: recipe.name,
    description: plain(recipe.description),
    category: plain(recipe.recipeCategory),
    cuisine: recipe.recipeCuisine,
    ingredients: recipe.recipeIngredient.map(plain),
    instructions: recipe.recipeInstructions.map(({ text }) => plain(text)),
  };
}

/** By the corpus task's name. */
export const CORPUS_SITES = {
  "wien/s12-expedia-world-guide": {
    kind: "list, 1997",
    scrape: ($) => ({
      items: each($, $('a[href^="/wg/"]'), (link) => ({ url: link.attr("href"), title: textOf(link) })),
    }),
  },
  "exalg/rpmpackage": {
    kind: "list, 2003",
    scrape: ($) => ({
      items: each($, $("tr[bgcolor]"), (row) => {
        const cells = row.children();
        return { file: textOf(cells.eq(0)), summary: textOf(cells.eq(1)), distribution: textOf(cells.eq(2)) };
      }),
    }),
  },
  "results/zhao2-salon.com": {
    kind: "list, 2004",
    scrape: ($) => ({
      items: each($, $("dt a"), (link) => ({
        title: textOf(link),
        url: link.attr("href"),
      })),
    }),
  },
  "exalg/netflix": {
    kind: "detail, 2003",
    scrape($) {
      const heading = $('font[size="+1"] > b');
      const fact = captioned($, ".smb", (caption) => textOf(caption.nextAll(".sm").first()));
      return { title: textOf(heading.eq(0)), year: textOf(heading.eq(1)), ...filmFacts(fact) };
    },
  },
  "swde/auto-yahoo": {
    kind: "detail, 2011",
    scrape($) {
      const engine = each($, $("#yat-trim-engine .col-left li"), textOf);
      return {
        engine: engine[0],
        fuel_economy: engine.find((line) => line.includes("mpg")) ?? null,
        model: textOf($('.breadcrumb a[mapleultparams="slk=model"]')),
        price: textOf($(".msrp > .tco-val").first()),
      };
    },
  },
  "swde/restaurant-fodors": {
    kind: "detail, 2011",
    scrape($) {
      const fact = captioned($, "#entity-address span, #entity-details span", (caption) => caption);
      const after = (caption) => (caption ? tidy(caption[0].next.data) : null);
      const cuisine = fact("Cuisine:");
      return {
        address: after(fact("Address:")),
        cuisine: cuisine && textOf(cuisine.next()),
        name: textOf($(".more-rest + h2")),
        phone: after(fact("Phone:")),
      };
    },
  },
  "courts/iowa": {
    kind: "list, recent",
    scrape: ($) => ({
      items: each($, $(".main-content-wrapper > h3"), (heading) => {
        const link = heading.next().next().children("a");
        return { url: link.attr("href") ?? null, docket: docketIn(heading.text()) };
      }),
    }),
  },
  "courts/illappct": {
    kind: "list, recent",
    scrape: ($) => ({
      items: each($, $('span[id^="ctl04_gvDecisions_lblCitationNum"]'), (citation) => {
        const cell = citation.parent().prev();
        return { name: textOf(cell), url: cell.children("a").attr("href") ?? null, citation: textOf(citation) };
      }),
    }),
  },
  "products/ikea.com": {
    kind: "detail, 2021",
    scrape: ($) => productOf(linkedData($, "Product")),
  },
  "recipes/andy-cooks.com": {
    kind: "detail, recent",
    scrape: ($) => ({
      ...recipeOf(linkedData($, "Recipe")),
      image: $('meta[property="og:image:secure_url"]').attr("content"),
    }),
  },
};

/** By the examples file in `examples/`. */
export const EXAMPLE_SITES = {
  "restaurant.json": {
    kind: "detail",
    scrape($) {
      const { name, servesCuisine, aggregateRating } = linkedData($, "Restaurant");
      const fact = captioned($, ".facts th", (caption) => textOf(caption.next()));
      return {
        name,
        cuisine: servesCuisine,
        price: fact("Typical meal").split(" ")[0],
        rating: aggregateRating?.ratingValue ?? null,
        closed: fact("Closed"),
        branches: each($, $(".branches > li"), (branch) => ({
          city: textOf(branch.children("h3")),
          phones: each($, branch.find(".phone"), textOf),
        })),
      };
    },
  },
  "list.yaml": {
    kind: "list",
    scrape: ($) => ({
      items: each($, $(".results > li"), (item) => {
        const link = item.find("a");
        return { name: textOf(link), url: link.attr("href"), price: textOf(item.find(".price")) };
      }),
      next: $('a[rel="next"]').attr("href") ?? null,
    }),
  },
};
