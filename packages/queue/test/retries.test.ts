import { submit, work } from "@wrapsmith/queue";
import { describe, expect, test } from "vitest";
import { product, serve } from "../../wrapsmith/test/helpers.ts";
import { bias, collectAll, wrapper } from "./kettles.ts";
import { hasRedis, startRedis } from "./redis.ts";

const CAPTCHA = '<title>Just a moment...</title><div class="g-recaptcha">Verify you are human</div>';

/** Each page's title or error. */
async function outcomes(urls) {
  const { redis } = await startRedis();
  await submit({ redis, wrapper, sources: urls.map((name) => ({ kind: "url", name })) });
  await work({ redis, bias, untilEmpty: true, concurrency: 1 });
  const results = await collectAll({ redis });
  return urls.map((url) => results.find(({ page }) => page === url)).map(({ data, error }) => error ?? data.title);
}

describe.skipIf(!hasRedis)("with Redis", () => {
  test("only what may pass is tried again", async () => {
    const asked = {};
    const site = await serve(({ url }, response) => {
      asked[url] = (asked[url] ?? 0) + 1;
      if (url === "/captcha") response.end(asked[url] > 1 ? product("Kettle") : CAPTCHA);
      else response.writeHead(Number(url.slice(1))).end();
    });
    expect(await outcomes(["404", "403", "503", "captcha"].map((path) => `${site}/${path}`))).toEqual([
      ...["404", "403", "503"].map((status) => expect.stringContaining(status)),
      "Kettle",
    ]);
    expect(asked).toEqual({ "/404": 1, "/403": 1, "/503": 3, "/captcha": 2 });
  });

  test("Retry-After holds back every page of its host, and no other host", async () => {
    const visits = [];
    let freeAt = 0;
    const busy = await serve((_, response) => {
      visits.push(Date.now() < freeAt ? "too soon" : "busy");
      if (freeAt) return void response.end(product("Kettle"));
      freeAt = Date.now() + 3000;
      response.writeHead(429, { "retry-after": "3" }).end();
    });
    const calm = await serve((_, response) => visits.push("calm") && response.end(product("Mug")));
    expect(await outcomes([`${busy}/1`, `${busy}/2`, calm])).toEqual(["Kettle", "Kettle", "Mug"]);
    expect(visits).toEqual(["busy", "calm", "busy", "busy"]);
  });

  test("a host that asks for a day is not waited for, nor asked again", async () => {
    let asked = 0;
    const site = await serve((_, response) => ++asked && response.writeHead(503, { "retry-after": "86400" }).end());
    const refusal = expect.stringContaining("asked for a wait of 86400 s");
    expect([await outcomes([`${site}/1`, `${site}/2`]), asked]).toEqual([[refusal, refusal], 1]);
  });
});
