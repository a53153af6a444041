import { learn } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { expect, test } from "vitest";

const MENU = Array.from({ length: 60 }, (_, at) => `<a href="/${at}">Another section of the paper</a>`).join(" ");
const site = (title, main, header = "") =>
  `<!doctype html><title>${title} | The Bugle</title><div class="top"><nav class="menu">${MENU}</nav>${header}</div>` +
  `<main class="main">${main}</main><div class="foot"><p class="legal">All rights reserved</p></div>`;
const article = (title, author, header = "") =>
  site(title, `<h1>${title}</h1><p class="by">${author}</p><p class="open">Free to read</p>`, header);
const bare = (title, body) => `<!doctype html><title>${title}</title><div id="box"><h1>${title}</h1>${body}</div>`;
const PASSWORD = '<form><input name="user"><input type="password"></form>';

const wrapperFor = (data) =>
  learn({
    bias: defaultBias(),
    examples: [{ page: article("Tides turn", "Ann Reed"), data }],
    unlabelled: [article("Bridge opens", "Bo Lund"), article("Owls return", "Cy Vale")],
  }).wrapper;
const full = wrapperFor({ title: "Tides turn", author: "Ann Reed", "free:boolean": "Free to read" });
const lone = wrapperFor({ title: "Tides turn" });

const BLOCK_PAGES = [
  ["a login page", bare("Sign in", PASSWORD), "login"],
  ["a login page in the site's template", site("Sign in", `<h1>Sign in</h1>${PASSWORD}`), "login"],
  ["a captcha", bare("One more step", '<div class="g-recaptcha"></div>'), "captcha"],
  ["an error page", bare("Page not found", "<p>Try the search.</p>"), "error page"],
  ["a shell", '<div id="app"></div><script src="/app.js"></script>', "JavaScript"],
  ["an empty answer", "", "empty"],
];

test.each([
  ...BLOCK_PAGES,
  ["an error page in the site's template", site("Oops", "<h1>404</h1>"), "error page"],
  ["a login page in another language", site("Kirjaudu", `<h1>Kirjaudu</h1>${PASSWORD}`), "login"],
])("%s gives no values", (_, page, reason) => {
  const blocked = expect.stringContaining(reason);
  expect(full.extract(page)).toEqual({
    data: { title: null, author: null, free: null },
    warnings: [{ kind: "page", message: blocked }],
    blocked,
  });
});

test.each(BLOCK_PAGES)("%s does not give its heading to a wrapper for a heading", (_, page, reason) => {
  expect(lone.extract(page)).toMatchObject({ data: { title: null }, blocked: expect.stringContaining(reason) });
});

test("an article that is only called like a block page keeps its values, and warns", () => {
  for (const wrapper of [full, lone]) {
    const { data, warnings, blocked } = wrapper.extract(article("Page not found", "Di Moss"));
    expect([data.title, blocked]).toEqual(["Page not found", undefined]);
    expect(warnings).toEqual([{ kind: "page", message: expect.stringContaining("title reads like") }]);
  }
});

test("a login box in the header blocks nothing, even where fields are missing", () => {
  expect(full.extract(article("Fog lifts", "Di Moss", PASSWORD)).warnings).toEqual([]);
  expect(full.extract(site("Fog lifts", "<h1>Fog lifts</h1>", PASSWORD)).data.title).toBe("Fog lifts");
});

test("a small page with a script is no shell if a rule finds its value", () => {
  const page = (code) =>
    `<script type="application/ld+json">${JSON.stringify({ "@type": "Product", sku: code })}</script>`;
  const { wrapper } = learn({
    bias: defaultBias(),
    examples: [
      { page: page("AB-1"), data: { sku: "AB-1" } },
      { page: page(undefined), data: { sku: null } },
    ],
  });
  expect(wrapper.extract(page("CD-2"))).toEqual({ data: { sku: "CD-2" }, warnings: [] });
});

test.each(["Страница не найдена", "页面不存在", "That page can’t be found", "Pardon Our Interruption", "Anmelden"])(
  'a bare page called "%s" does not give its heading',
  (title) => expect(lone.extract(bare(title, "")).blocked).toContain("error page"),
);

test("a login page in the site's template and another language does not give its heading", () => {
  expect(lone.extract(site("Anmelden", `<h1>Anmelden</h1>${PASSWORD}`)).blocked).toContain("login");
});

test.each(["Forbidden Planet", "Sign in sheets"])('an article called "%s" may lack fields', (title) => {
  expect(full.extract(site(title, `<h1>${title}</h1>`)).data.title).toBe(title);
});

test("a form under the heading of a long article blocks nothing, even where fields are missing", () => {
  const page = site("Fog lifts", `<h1>Fog lifts</h1>${PASSWORD}<div>${"The fog has gone. ".repeat(70)}</div>`);
  expect(full.extract(page).data.title).toBe("Fog lifts");
});

test.each(["Slow down, please.", '{"error":"rate limited"}', '<div class="wait"><h2>Hetki vain</h2></div>'])(
  "a page with none of the markup and none of the fields is a block page: %s",
  (page) => expect(full.extract(page).blocked).toContain("none of the fields"),
);

test("a small page whose few marks are all known has not changed", () => {
  const page = '<div class="top"></div><main class="main"><h1>Fog lifts</h1></main>';
  expect(lone.extract(page)).toEqual({ data: { title: "Fog lifts" }, warnings: [] });
});

test("block pages among the unlabelled ones do not become usual", () => {
  const { wrapper } = learn({
    bias: defaultBias(),
    examples: [{ page: article("Tides turn", "Ann Reed"), data: { title: "Tides turn" } }],
    unlabelled: [bare("Sign in", PASSWORD), bare("Page not found", "")],
  });
  expect(wrapper.extract(bare("Sign in", PASSWORD)).blocked).toContain("login");
  expect(wrapper.extract(bare("Page not found", "")).blocked).toContain("error page");
});
