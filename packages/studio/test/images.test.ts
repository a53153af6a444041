import { expect, test } from "vitest";
import { client, eventually, lines, project, startStudio, withBrowser } from "./helpers.ts";

const browser = withBrowser();

const STAND_IN = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";
const DISHES = ["soup", "apple-pie", "stew"];
const pages = (body: (dish: string) => string) =>
  Object.fromEntries(
    DISHES.map((dish, index) => [`pages/${index}.html`, `<!doctype html><h1>${dish}</h1>${body(dish)}`]),
  );

browser.test("a lazy image shows as a box and gives its real address, on pages that load it at once too", async () => {
  const files = project(
    pages(
      (
        dish,
      ) => `<style>.lazy { opacity: 0 } img { height: auto }</style><img class="lazy" alt="" width="300" height="150"
        ${dish === "stew" ? "" : `src="${STAND_IN}" quick-`}src="/i/${dish}.jpg">`,
    ),
  );
  const user = await browser.open((await startStudio(files, "pages")).url);
  const image = user.frame.locator("img");
  expect(await image.boundingBox()).toMatchObject({ width: 300, height: 150 });
  expect(await image.evaluate((own) => [own.src, getComputedStyle(own).opacity])).toEqual(["", "1"]);
  await image.click();
  expect(await user.card.locator(".choices").textContent()).toBe("Image address");
  await user.name("photo");
  for (const [index, dish] of DISHES.entries())
    await eventually(() => user.row(`${index}.html`)).toEqual([`/i/${dish}.jpg`]);
});

test("the address is found wherever a page keeps it, and the table fills with it", async () => {
  const KINDS: Record<string, (address: string, dish: string) => string> = {
    lazy: (address) => `<img src="/default.svg" data-src="${address}">`,
    first: (address, dish) => `<img src="/placeholder.png" srcset="${address} 900w, /small/${dish}.jpg 300w">`,
    last: (address, dish) =>
      `<img data-srcset="/w_1,h_1/${dish}.jpg, ${dish === "stew" ? "/mid.jpg 1.5x, " : ""}${address} 2x">`,
    picture: (address) => `<picture><source srcset="${address}"><img src="${STAND_IN}"></picture>`,
    noscript: (address) => `<img src="${STAND_IN}"><noscript><img src="${address}"></noscript>`,
    unknown: (address) => `<img src="${STAND_IN}" data-id="7" data-later="${address}">`,
    background: (address) => `<span style="color: red; background-image: url('${address}')"></span>`,
  };
  const addresses = (dish: string) => Object.keys(KINDS).map((kind) => [kind, `/${kind}/${dish}.jpg`]);
  const figures = (dish: string) =>
    addresses(dish).map(([kind, address]) => `<div class="${kind}">${KINDS[kind](address, dish)}</div>`);
  const files = project(pages((dish) => `${figures(dish).join("")}<p><img src="${STAND_IN}"></p>`));
  const api = client((await startStudio(files, "pages")).url);
  const { nodes } = await api.call("pages/0");
  const shown = nodes.filter(([, , tag]) => tag === "img" || tag === "span");
  const offers = await Promise.all(shown.map(([element]) => api.call("pages/0/choices", { places: [], element })));
  expect(offers.pop()).toEqual([]);
  for (const [index, name] of Object.keys(KINDS).entries())
    await api.edit({ type: "mark", page: 0, steps: [{ name, kind: "text" }], key: offers[index][0].key });
  const table = lines(await (await fetch(`${api.url}api/table?format=jsonl`)).text());
  expect(table.map(({ data }) => data)).toEqual(DISHES.map((dish) => Object.fromEntries(addresses(dish))));
});
