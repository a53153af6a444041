import { learn, load, selectBias } from "@wrapsmith/core";
import { check, measureAccuracy, repair, suggest } from "@wrapsmith/health";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const bias = defaultBias();

const site = (body, title = "Corner Shop", host = "shop.example") =>
  `<!doctype html><html><head><title>${title}</title><link rel="canonical" href="https://${host}/"></head><body>` +
  `<header class="top"><a class="logo" href="/">Start</a><nav class="menu"><a class="link" href="/about">About</a></nav></header>` +
  `<main class="content">${body}</main><footer class="bottom"><p class="legal">Terms apply</p></footer></body></html>`;
const renamed = (html) => html.replace(/class="([\w-]+)"/g, (_, name) => `class="x${[...name].reverse().join("")}"`);

const PRODUCTS = [
  { name: "Copper Kettle", maker: "Harlow and Sons", price: "$31.50" },
  { name: "Bread Knife", maker: "Northfield Steel", price: "$12.00" },
  { name: "Linen Apron", maker: "Weaver Street", price: "$18.25" },
  { name: "Stone Mortar", maker: "Quarry Works", price: "$24.00" },
];
const product = ({ name, maker, price }) =>
  site(
    `<h1 class="head">${name}</h1>${maker ? `<p class="maker">${maker}</p>` : ""}<p class="note">Ships within a week</p>` +
      `<div class="offer"><b>Price:</b> <span class="price">${price}</span></div>`,
  );
const shop = (unlabelled = PRODUCTS.slice(1)) =>
  learn({ bias, examples: [{ page: product(PRODUCTS[0]), data: PRODUCTS[0] }], unlabelled: unlabelled.map(product) })
    .wrapper;

const CASES = ["Abbot", "Bexley", "Cole", "Dunn", "Eames", "Frost", "Gale", "Hart", "Innes", "Joyce"].map(
  (party, at) => ({
    docket: `24-10${at}7`,
    name: `State v. ${party}`,
    url: `/files/${party}.pdf`,
  }),
);
const row = ({ docket, name, url }) =>
  `<li class="case"><span class="docket">${docket}</span> <a class="party" href="${url}">${name}</a></li>`;
const list = (cases, render = row) => site(`<h1>Opinions</h1><ul class="cases">${cases.map(render).join("")}</ul>`);
const court = () =>
  learn({ bias, examples: [{ page: list(CASES.slice(0, 6)), data: { cases: [...CASES.slice(0, 3), "..."] } }] })
    .wrapper;

const kinds = ({ warnings }) => warnings.map(({ field, kind }) => `${field ?? "*"} ${kind}`);
const saved = (wrapper) => JSON.parse(JSON.stringify(wrapper));

describe("backups", () => {
  test("are left out with rulesOnly, and the rules stay the same", () => {
    const examples = [{ page: product(PRODUCTS[0]), data: PRODUCTS[0] }];
    const { wrapper } = learn({ bias, examples, unlabelled: PRODUCTS.slice(1).map(product), rulesOnly: true });
    expect(saved(wrapper).fields).toEqual(saved(shop()).fields);
    expect(JSON.stringify(wrapper)).not.toMatch(/"(backups|rivals|profile)"/);
    expect(wrapper.extract(product(PRODUCTS[2]))).toEqual({ data: PRODUCTS[2], warnings: [] });
  });

  test("by position do not outvote a rule for lacking a caption that was seen once", () => {
    const trail = (...names) =>
      site(`<ol>${["Home", ...names].map((name) => `<li><b>${name}</b></li>`).join("")}</ol>`);
    const tagpath = { builder: "tagpath", package: "@wrapsmith/builder-tagpath", version: 1 };
    const { wrapper } = learn({
      bias,
      examples: [{ page: trail("Kitchen", "Kettles"), data: { category: "Kettles" } }],
      rules: { category: { ...tagpath, steps: [{ tag: "li", where: [{ nth: -1 }] }] } },
    });
    expect(wrapper.extract(trail("Kitchen", "Tools", "Knives")).data).toEqual({ category: "Knives" });
  });

  test("outvote a rule that now finds something unlike its values", () => {
    const file = saved(shop());
    const price = file.fields.find(({ name }) => name === "price");
    file.evidence.price.backups.unshift({ trust: 0.8, rule: price.rule });
    price.rule = file.fields.find(({ name }) => name === "maker").rule;
    const result = load(file, bias).extract(product(PRODUCTS[1]));
    expect(result.data).toEqual(PRODUCTS[1]);
    expect(result.warnings).toMatchObject([{ field: "price", message: expect.stringContaining("outvoted") }]);
  });
});

describe("warnings", () => {
  test("there are none on new pages of the same kind", () => {
    expect(shop().extract(product({ name: "Tin Mug", maker: "Dockside", price: "$1,204.00" })).warnings).toEqual([]);
    expect(court().extract(list(CASES.slice(5))).warnings).toEqual([]);
  });

  test("a look-alike record that was left out", () => {
    const page = list(CASES, (own, at) => (at === 4 ? row(own).replace('"case"', '"urgent"') : row(own)));
    const file = saved(court());
    file.evidence.cases.backups = undefined;
    const result = load(file, bias).extract(page);
    expect(result.data.cases).toHaveLength(CASES.length - 1);
    expect(kinds(result)).toEqual(["cases skipped"]);
  });

  test.each([
    [site('<h2>Sign in</h2><form><input type="password"></form>'), "login page"],
    [site("<h2>Sorry</h2>", "404 Not Found"), "error page"],
    ['<html><body><div id="app"></div><script src="/app.js"></script></body></html>', "needs JavaScript"],
    [site("<h2>Our story</h2>"), "another kind"],
    [
      renamed(product(PRODUCTS[1])).replace("Corner Shop", "Megamart").replace("shop.example", "mega.example"),
      "another site",
    ],
  ])("a page of another kind: %#", (page, words) => {
    expect(shop().extract(page).warnings[0]).toEqual({ kind: "page", message: expect.stringContaining(words) });
  });
});

describe("the wrapper file", () => {
  test("holds no value of any page", () => {
    const text = JSON.stringify([shop(), court()]);
    for (const value of [...PRODUCTS, ...CASES].flatMap(Object.values)) expect(text).not.toContain(value);
  });

  test("loads without a builder that only a backup uses, and keeps that backup", () => {
    const file = saved(court());
    file.evidence.cases.backups.push({ trust: 0.5, rule: { builder: "other", package: "other-builder", version: 1 } });
    const wrapper = load(file, bias);
    expect(wrapper.loadWarnings).toEqual([
      { kind: "builder", field: "cases", message: expect.stringContaining("other-builder") },
    ]);
    expect(wrapper.extract(list(CASES)).data).toEqual({ cases: CASES });
    expect(JSON.stringify(wrapper)).toBe(JSON.stringify(file));
    expect(() => load(file, selectBias(bias, ["json"]))).toThrow(/needs the builder/);
  });

  test("a damaged profile is named", () => {
    const file = saved(shop());
    file.evidence.price.profile.scopes = "many";
    expect(() => load(file, bias)).toThrow(/damaged under field "price": profile.scopes/);
  });
});

test("check sums up by field", () => {
  const pages = [PRODUCTS[1], { ...PRODUCTS[2], maker: null }].map((own) => ({ page: product(own), name: own.name }));
  expect(check(shop(), pages).fields).toMatchObject([
    { field: "name", coverage: 1, warned: 0, samples: ["Bread Knife", "Linen Apron"] },
    { field: "maker", coverage: 0.5, warnings: { missing: 1 }, firstWarning: { page: "Linen Apron" } },
    { field: "price", values: 2 },
  ]);
});

test("accuracy counts only what is labelled, and lists each mistake", () => {
  const data = {
    cases: [
      CASES[0],
      { ...CASES[1], name: "State v. Baxter" },
      CASES[3],
      "...",
      { name: { $from: "State", $to: "Joyce" } },
    ],
  };
  const { fields, mistakes } = measureAccuracy(court(), [{ page: list(CASES), data, name: "list" }]);
  expect(fields.find(({ field }) => field === "cases.name")).toMatchObject({ precision: 3 / 5, recall: 3 / 4 });
  expect(mistakes.filter(({ field }) => field === "cases.name")).toEqual([
    { page: "list", field: "cases.name", expected: "State v. Baxter", found: "State v. Bexley" },
    { page: "list", field: "cases.name", expected: null, found: "State v. Cole" },
  ]);
});

test("suggest names the page on which consistent rules disagree", () => {
  const page = (heading, crumb = heading) => site(`<div class="crumb">${crumb}</div><h1>${heading}</h1>`);
  const pages = [page("Bread Knife"), page("Linen Apron, washed", "Linen Apron"), page("Stone Mortar")];
  const examples = [{ page: page("Copper Kettle"), data: { name: "Copper Kettle" } }];
  const [first, ...others] = suggest(load(saved(learn({ bias, examples, unlabelled: pages }).wrapper), bias), pages);
  expect(others).toEqual([]);
  expect(first).toMatchObject({ index: 1, data: { name: expect.stringContaining("Linen Apron") } });
  expect(first.doubts[0].readings.map(({ values }) => values[0]).sort()).toEqual([
    "Linen Apron",
    "Linen Apron, washed",
  ]);
});

describe("repair", () => {
  const statuses = ({ fields }) =>
    fields.map(({ field, status, source }) => [field, status, source ?? []].flat().join(" "));

  test("learns from the backups, and leaves the healthy fields and its input alone", () => {
    const wrapper = shop();
    const before = saved(wrapper);
    const repaired = repair({ bias, wrapper, pages: PRODUCTS.slice(0, 3).map(product).map(renamed) });
    expect(statuses(repaired)).toContain("maker repaired backups");
    expect(repaired.wrapper.extract(renamed(product(PRODUCTS[3])))).toEqual({
      data: PRODUCTS[3],
      // The price has its caption, but only its position speaks for the maker.
      warnings: [expect.objectContaining({ field: "maker", kind: "doubt" })],
    });
    const healthy = repaired.fields.flatMap(({ status }, at) => (status === "healthy" ? at : []));
    expect(healthy).not.toEqual([]);
    for (const at of healthy) {
      const { name } = before.fields[at];
      const { profile, ...rest } = before.evidence[name];
      const containers = expect.stringContaining(profile.containers);
      expect(saved(repaired.wrapper).fields[at]).toEqual(before.fields[at]);
      expect(saved(repaired.wrapper).evidence[name]).toEqual({ ...rest, profile: { ...profile, containers } });
    }
    expect(saved(wrapper)).toEqual(before);
  });

  test("changes nothing where nothing is broken", () => {
    const wrapper = shop();
    const pages = [...PRODUCTS, { ...PRODUCTS[0], maker: null }].map(product);
    expect(saved(repair({ bias, wrapper, pages }).wrapper)).toEqual(saved(wrapper));
  });

  test("finds a rebuilt list by the shape of its values", () => {
    const cells = ({ docket, name, url }) =>
      `<tr><td>${name}</td><td>Civil</td><td>No. ${docket}</td><td><a href="${url}">Read</a></td></tr>`;
    const rebuilt = (cases) => `<html><body><table>${cases.map(cells).join("")}</table></body></html>`;
    const { wrapper } = repair({ bias, wrapper: court(), pages: [rebuilt(CASES.slice(5))] });
    expect(wrapper.extract(rebuilt(CASES)).data).toEqual({ cases: CASES });
  });

  const rebuilt = ({ name, maker, price }) =>
    `<html><body><h1>${name}</h1><table><tr><td>Kitchen Goods</td><td>${maker}</td></tr></table><b>Price:</b> <span>${price}</span></body></html>`;

  test("does not guess a field that nothing points to", () => {
    const repaired = repair({ bias, wrapper: shop(), pages: PRODUCTS.map(rebuilt) });
    expect(statuses(repaired)).toContain("maker lost");
    expect(repaired.wrapper.extract(rebuilt(PRODUCTS[1])).data.maker).toBeNull();
  });

  test("recovers that field from a known value", () => {
    const repaired = repair({ bias, wrapper: shop(), pages: PRODUCTS.map(rebuilt), examples: [{ data: PRODUCTS[0] }] });
    expect(statuses(repaired)).toContain("maker repaired examples");
    expect(repaired.wrapper.extract(rebuilt(PRODUCTS[2])).data).toEqual(PRODUCTS[2]);
  });

  describe("stays honest", () => {
    // The price is gone from the new markup, and the shipping cost stands where it stood.
    const before = ({ name, price }) => site(`<h1 class="name">${name}</h1><p><span class="price">${price}</span></p>`);
    const after = ({ name, price }, at = 0) =>
      renamed(
        site(
          `<h1 class="name">${name}</h1><p><span class="post">$${4 + at}.95</span></p><table><tr><td>${price}</td></tr></table>`,
        ),
      );
    const { maker, ...data } = PRODUCTS[0];
    const learned = () =>
      learn({ bias, examples: [{ page: before(data), data }], unlabelled: PRODUCTS.slice(1).map(before) }).wrapper;
    const pages = PRODUCTS.map(after);
    const priceIn = ({ fields }) => fields.find(({ field, name }) => (field ?? name) === "price");

    test("a shipping cost that a backup took for the price goes on warning, also when saved and repaired again", () => {
      const repaired = repair({ bias, wrapper: learned(), pages });
      expect(priceIn(repaired)).toMatchObject({ status: "repaired", source: "backups", unsure: true });
      expect(priceIn(repaired).confidence).toBeLessThanOrEqual(0.7);
      const wrapper = load(saved(repaired.wrapper), bias);
      expect(wrapper.extract(pages[1]).data.price).toBe("$5.95");
      expect(priceIn(check(wrapper, pages)).warnings).toEqual({ doubt: 4 });
      expect(priceIn(check(repair({ bias, wrapper, pages }).wrapper, pages)).warned).toBe(1);
    });

    test("a known value overrules that backup, and then nothing warns", () => {
      const repaired = repair({ bias, wrapper: learned(), pages, examples: [{ data }] });
      expect(priceIn(repaired)).toMatchObject({ source: "examples", unsure: false });
      expect(repaired.wrapper.extract(pages[1]).data.price).toBe("$12.00");
      expect(priceIn(check(repaired.wrapper, pages)).warned).toBe(0);
    });

    test("its own labels confirm and settle nothing", () => {
      const wrapper = learned();
      const claims = ({ profile: { looks, values, settled, refuted } }) => ({ looks, values, settled, refuted });
      expect(claims(priceIn(repair({ bias, wrapper, pages }).wrapper))).toEqual(claims(priceIn(wrapper)));
    });

    test("the rules that it pins keep their confidence", () => {
      const wrapper = court();
      const page = list(CASES, (own) => row(own).replace(/span( class="docket")?/g, "code"));
      const { fields } = repair({ bias, wrapper, pages: [page] });
      expect(fields.map(({ status }) => status)).toEqual(["healthy", "repaired", "healthy", "healthy"]);
      expect(fields[0].confidence).toBe(wrapper.explain()[0].confidence);
      for (const { confidence } of fields) expect(confidence).toBeLessThan(1);
    });

    test("a slow machine gives the same wrapper", () => {
      const wrapper = learned();
      const quick = saved(repair({ bias, wrapper, pages }).wrapper);
      let now = 0;
      const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 1e6));
      onTestFinished(() => clock.mockRestore());
      expect(saved(repair({ bias, wrapper, pages }).wrapper)).toEqual(quick);
    });
  });

  test("refuses to learn from login pages", () => {
    expect(() => repair({ bias, wrapper: shop(), pages: [site('<input type="password">')] })).toThrow(
      /no page to repair/,
    );
  });
});
