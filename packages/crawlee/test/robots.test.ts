import { expect, test } from "vitest";
import { Robots } from "../src/http/robots.ts";
import { pairs, redirect, run, shop, site } from "./site.ts";

test.each([
  ["Disallow: /*?filter[", "/p?filter[a]=1", true],
  ["Disallow: /*?filter[", "/p?filter%5ba%5d=1", true],
  ["Disallow: /*?filter%5B", "/p?filter[a]=1", true],
  ["Disallow: /*?filter[", "/p?filters=1", false],
  ["Disallow: /~ann/", "/%7Eann/p", true],
  ["Disallow: /%7eann/", "/~ann/p", true],
  ["Disallow: /%62ar", "/bar", true],
  ["Disallow: /thé/🍵 # tea", "/th%C3%A9/%F0%9F%8D%B5", true],
  ["Disallow: /*?q=it's|a", "/?q=it's|a", true],
  ["Disallow: /go?to=https://tea.test", "/go?to=https%3A%2F%2Ftea.test", true],
  ["Disallow: /100%", "/100%25", true],
  ["Disallow: /a/b", "/a%2Fb", false],
  ["Disallow: /a%2Ab", "/a*b", true],
  ["Disallow: /a%2Ab", "/axb", false],
  ["Disallow: /a-%24", "/a-$", true],
  ["Disallow: /*.pdf$", "/a.pdf", true],
  ["Disallow: /*.pdf$", "/a.pdf?x", false],
  ["Disallow: /%7E%61nn\nAllow: /~ann/p", "/~ann/p", false],
  ["Disallow:\nDisallow: /b", "/a", false],
])("with %j, whether %s is disallowed: %s", (rules, path, isDisallowed) => {
  const robots = new Robots("https://tea.test", Buffer.from(`User-agent: *\n${rules}\n`));
  expect(robots.disallows(new URL(path, "https://tea.test"))).toBe(isDisallowed);
});

test("robots.txt may redirect to another host, which gets nothing of the user's", async () => {
  const other = await site({ "/rules.txt": "User-agent: *\nDisallow: /%74ea/2" });
  const { url } = await site({ ...shop(1, 2), "/robots.txt": redirect(`${other.url}/rules.txt`) });
  const secrets = { headers: { "X-Key": "s3cret", "User-Agent": "s3cret" }, cookies: ["id=s3cret"] };
  const { results } = await run(`${url.replace("//", "//me:s3cret@")}/list/1`, secrets);
  expect(pairs(results)).toEqual([
    ["Tea 1", "Estate 1"],
    ["Tea 2", "robots.txt disallows this page."],
  ]);
  expect(other.paths()).toEqual(["/rules.txt"]);
  expect(JSON.stringify(other.requests)).not.toMatch(/s3cret|authorization|cookie/);
});
