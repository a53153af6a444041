import { learn, parsePage } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";
import { expectToLearn, page } from "./scenario.ts";

const link =
  (content, attributes = "") =>
  (href) =>
    `<a href="${href}"${attributes}>${content}</a>`;
const paged = (...links) => page(`<h1>Seeds</h1><p>Oats, rye and flax</p><div class="pager">${links.join(" ")}</div>`);

// The links that lead back and on.
const PAGERS = {
  arrows: [link("&laquo;"), link("&raquo;")],
  words: [link("Newer posts"), link("Older posts")],
  "a button for more": [link("Back to top"), link("Load more")],
  "another language": [link("Zurück", ' class="button"'), link("Weiter", ' class="button"')],
  "words with a count": [link("Previous 10 results"), (href) => link(`Next ${href.at(-1)} results`)(href)],
  "labels for screen readers": [
    link("<svg></svg>", ' aria-label="Previous"'),
    link("<svg></svg>", ' aria-label="Next"'),
  ],
  icons: [link('<i class="icon icon-chevron-left"></i>'), link('<i class="icon icon-chevron-right"></i>')],
  images: [link('<img src="/i/prev.gif">'), link('<img src="/i/next.gif">')],
};

describe.each([false, true])("the first page's only link (blind: %s)", (blind) => {
  test.each(Object.entries(PAGERS))("is not taken for the one that leads back: %s", (_, [back, on]) => {
    expectToLearn({
      train: [[paged(on("?p=2")), { more: "?p=2" }]],
      tests: [
        [paged(back("?p=1"), on("?p=3")), { more: "?p=3" }],
        [paged(back("?p=2")), { more: null }],
      ],
      blind,
    });
  });
});

describe("page numbers", () => {
  const numbers = (current, render, shown = [1, 2, 3]) => shown.map((own) => render(own, own === current));
  const bare = (own, isCurrent) => (isCurrent ? `<b>${own}</b>` : link(own)(`?p=${own}`));
  const marked = (own, isCurrent) => `<span${isCurrent ? ' class="active"' : ""}>${link(own)(`?p=${own}`)}</span>`;

  test.each([bare, marked])("lead to the one after this page's own (%#)", (render) => {
    const at = (current, more) => [paged(...numbers(current, render)), { more }];
    expectToLearn({ train: [at(1, "?p=2")], tests: [at(2, "?p=3"), at(3, null)], blind: true });
  });

  test("give way to an arrow, which goes on where they stop", () => {
    const at = (current, more) => [paged(...numbers(current, bare), link("&raquo;")(more)), { more }];
    expectToLearn({ train: [at(1, "?p=2")], tests: [at(3, "?p=4")], blind: true });
  });
});

test("a link that is switched off leads nowhere", () => {
  const [back, on] = PAGERS.words;
  expectToLearn({
    train: [[paged(on("?p=2")), { more: "?p=2" }]],
    tests: [[paged(back("?p=2"), link("Older posts", ' class="disabled"')("?p=3")), { more: null }]],
    blind: true,
  });
});

test.each([link("Next year in Lisbon"), link('Download <i class="icon-arrow-right"></i>')])(
  "a title or an ornament gives no direction (%#)",
  (render) => {
    const examples = [{ page: paged(render("/a")), data: { url: "/a" } }];
    const { wrapper } = learn({ bias: defaultBias(), examples });
    expect(wrapper.extract(paged(link("Autumn in Ghent")("/b"))).data).toEqual({ url: "/b" });
  },
);

test("a numbered link that leads to the same page is no backup for the next one", () => {
  const numbers = '<a href="p1.html">1</a> <a href="p2.html">2</a> <a href="p3.html">3</a>';
  const first = `<div class="pager">${numbers} <a href="p2.html">Next »</a></div>`;
  const second = `<div class="pager"><a href="p1.html">Previous</a> ${numbers} <a href="p3.html">Next »</a></div>`;
  const { wrapper } = learn({ bias: defaultBias(), examples: [{ page: first, data: { next: "p2.html" } }] });
  expect(wrapper.extract(second)).toEqual({ data: { next: "p3.html" }, warnings: [] });
  const backedUp = wrapper.fields[0].alternatives
    .filter(({ isBackup }) => isBackup)
    .map(({ rule }) => rule.execute(parsePage(second).root)[0]?.text);
  expect(backedUp ?? []).not.toContain("p1.html");
});
