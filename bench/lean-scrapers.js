// The scrapers of scrapers.js on node-html-parser, which builds a light tree and mends little.
import { docketIn, filmFacts, productOf, recipeOf, tidy } from "./scrapers.js";

const textOf = (node) => (node && tidy(node.text)) || null;

function linkedData(root, type) {
  const scripts = root.querySelectorAll('script[type="application/ld+json"]');
  return JSON.parse(scripts.find(({ rawText }) => rawText.includes(`"${type}"`)).rawText);
}

function captioned(root, selector, read) {
  const captions = new Map(root.querySelectorAll(selector).map((element) => [textOf(element), element]));
  return (caption) => (captions.has(caption) ? read(captions.get(caption)) : null);
}

export const LEAN_SCRAPERS = {
  "wien/s12-expedia-world-guide": (root) => ({
    items: root
      .querySelectorAll('a[href^="/wg/"]')
      .map((link) => ({ url: link.getAttribute("href"), title: textOf(link) })),
  }),
  "exalg/rpmpackage": (root) => ({
    items: root.querySelectorAll("tr[bgcolor]").map(({ children: [file, summary, distribution] }) => ({
      file: textOf(file),
      summary: textOf(summary),
      distribution: textOf(distribution),
    })),
  }),
  "results/zhao2-salon.com": (root) => ({
    items: root.querySelectorAll("dt a").map((link) => ({ title: textOf(link), url: link.getAttribute("href") })),
  }),
  "exalg/netflix"(root) {
    const [title, year] = root.querySelectorAll('font[size="+1"] > b').map(textOf);
    const fact = captioned(root, ".smb", (caption) => {
      let value = caption.nextElementSibling;
      while (value && !value.classList.contains("sm")) value = value.nextElementSibling;
      return textOf(value);
    });
    return { title, year, ...filmFacts(fact) };
  },
  "swde/auto-yahoo"(root) {
    const engine = root.querySelectorAll("#yat-trim-engine .col-left li").map(textOf);
    return {
      engine: engine[0],
      fuel_economy: engine.find((line) => line.includes("mpg")) ?? null,
      model: textOf(root.querySelector('.breadcrumb a[mapleultparams="slk=model"]')),
      price: textOf(root.querySelector(".msrp > .tco-val")),
    };
  },
  "swde/restaurant-fodors"(root) {
    const fact = captioned(root, "#entity-address span, #entity-details span", (caption) => caption);
    return {
      address: textOf(fact("Address:")?.nextSibling),
      cuisine: textOf(fact("Cuisine:")?.nextElementSibling),
      name: textOf(root.querySelector(".more-rest + h2")),
      phone: textOf(fact("Phone:")?.nextSibling),
    };
  },
  "courts/iowa": (root) => ({
    items: root.querySelectorAll(".main-content-wrapper > h3").map((heading) => {
      const link = heading.nextElementSibling?.nextElementSibling?.querySelector("a");
      return { url: link?.getAttribute("href") ?? null, docket: docketIn(heading.text) };
    }),
  }),
  "courts/illappct": (root) => ({
    items: root.querySelectorAll('span[id^="ctl04_gvDecisions_lblCitationNum"]').map((citation) => {
      const cell = citation.parentNode.previousElementSibling;
      return {
        name: textOf(cell),
        url: cell.querySelector("a")?.getAttribute("href") ?? null,
        citation: textOf(citation),
      };
    }),
  }),
  "products/ikea.com": (root) => productOf(linkedData(root, "Product")),
  "recipes/andy-cooks.com": (root) => ({
    ...recipeOf(linkedData(root, "Recipe")),
    image: root.querySelector('meta[property="og:image:secure_url"]').getAttribute("content"),
  }),
};
