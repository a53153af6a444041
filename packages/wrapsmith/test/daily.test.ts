import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lines, project, serve } from "./helpers.ts";

const NAMES = ["Kettle", "Mug", "Bowl", "Ladle", "Whisk", "Sieve", "Teapot", "Grater", "Jug"];
const PER_PAGE = 3;

const firstDesign = (goods, next) =>
  `<html><body><div id="menu"><a href="/about">About</a></div><ul class="goods">${goods
    .map(
      ({ name, sku, price }) =>
        `<li class="good"><h3>${name}</h3><span class="sku">${sku}</span><b class="price">$${price}.00</b></li>`,
    )
    .join("")}</ul>${next ? `<a rel="next" href="${next}">Next</a>` : ""}</body></html>`;

const secondDesign = (goods, next) =>
  `<html><body><header><p>Free delivery over $50.00</p></header><main><table>${goods
    .map(({ name, sku, price }) => `<tr><td>$${price}.00</td><td>${sku}</td><th>${name}</th></tr>`)
    .join("")}</table></main><footer>${next ? `<a rel="next" href="${next}">Next</a>` : ""}</footer></body></html>`;

test("a scraper lives through four days", { timeout: 180_000 }, async () => {
  const all = NAMES.map((name, at) => ({ name, sku: `K-${101 + at}`, price: 11 + 3 * at }));
  const shop = { goods: all.slice(0, 8), design: firstDesign, down: 0 };
  const goodsOn = (number) => shop.goods.slice((number - 1) * PER_PAGE, number * PER_PAGE);
  const nextOf = (number) => (goodsOn(number + 1).length > 0 ? `/${number + 1}` : null);
  const site = await serve((request, response) => {
    const number = Number(request.url?.slice(1));
    response.writeHead(number === shop.down ? 503 : number ? 200 : 404, { "content-type": "text/html" });
    response.end(number && number !== shop.down ? shop.design(goodsOn(number), nextOf(number)) : "");
  });
  const urls = [1, 2, 3].map((number) => `${site}/${number}`);
  const { run, path } = project();
  const crawl = (wrapper, output) =>
    run("crawl", wrapper, urls[0], "--follow", "next", "--rate", "100", "--retries", "0", "--restart", "-o", output);
  const changes = async (before, after) =>
    lines((await run("changes", before, after)).stdout).map(({ change, key, fields }) =>
      [change, key, fields].filter(Boolean),
    );
  const priced = (from, to) => ({ "items.price": { from, to } });

  // The first day: answers with a slip, and a crawl without it.
  const answers = [1, 2, 3].map((number) => ({
    page: urls[number - 1],
    data: { items: structuredClone(goodsOn(number)), next: nextOf(number) },
  }));
  answers[0].data.items[1].name = "About";
  writeFileSync(path("answers.json"), JSON.stringify(answers));
  expect(await run("learn", "--answers", "answers.json", "-o", "shop.json")).toMatchObject({ status: 0 });
  expect(await crawl("shop.json", "1.jsonl")).toMatchObject({ status: 0 });

  // A new product pushes the others along, one goes, and a price falls.
  shop.goods = [all[8], ...shop.goods.filter(({ name }) => name !== "Whisk")];
  all[1].price = 9;
  await crawl("shop.json", "2.jsonl");
  expect(await changes("1.jsonl", "2.jsonl")).toEqual([
    ["added", "K-109"],
    ["changed", "K-102", priced(14, 9)],
    ["removed", "K-105"],
  ]);

  // The second page is down, and the third is out of reach.
  shop.down = 2;
  all[0].price = 12;
  expect(await crawl("shop.json", "3.jsonl")).toMatchObject({ status: 1 });
  expect(await changes("2.jsonl", "3.jsonl.partial")).toEqual([
    ["changed", "K-101", priced(11, 12)],
    ...["K-103", "K-104", "K-106", "K-107", "K-108"].map((sku) => ["unknown", sku]),
  ]);

  // A redesign, mended from the last good output.
  Object.assign(shop, { down: 0, design: secondDesign });
  all[6].price = 35;
  expect(await crawl("shop.json", "broken.jsonl")).toMatchObject({ status: 1 });
  expect(await run("repair", "shop.json", ...urls, "--answers", "2.jsonl", "-o", "mended.json")).toMatchObject({
    status: 0,
  });
  expect(await crawl("mended.json", "4.jsonl")).toMatchObject({ status: 0 });
  expect(await changes("2.jsonl", "4.jsonl")).toEqual([
    ["changed", "K-101", priced(11, 12)],
    ["changed", "K-107", priced(29, 35)],
  ]);
});
