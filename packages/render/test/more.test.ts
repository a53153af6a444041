import { expect } from "vitest";
import { listPage, site, test, things, withBrowser } from "./helpers.ts";

withBrowser();

const lengthened = async (page: string, options = {}) => {
  const { render, paths } = await site({ "/": page });
  return { ...(await render("/", { more: true, ...options })), paths: paths() };
};

test.concurrent("a button that answers after a timer is pressed until it goes, and its neighbours never", async () => {
  const { rows, warnings, paths } = await lengthened(
    listPage(
      `<a href="?page=2" id="go">Ещё</a> <button onclick="fetch('/pressed')">Share</button>`,
      "go.onclick = (event) => { event.preventDefault(); setTimeout(() => { add(5); if (count === 15) go.remove(); }, 300); }",
    ),
  );
  expect([rows, warnings, paths]).toEqual([things(15), [], ["/"]]);
});

test.concurrent("a button on trial can neither leave, nor send a form, nor change what is on the server", async () => {
  const { rows, warnings, paths } = await lengthened(
    listPage(`<button onclick="location = '/away'">A</button> <button onclick="form.requestSubmit()">B</button>
      <button onclick="fetch('/all', { method: 'DELETE' })">C</button> <form id="form" action="/sent"></form>`),
  );
  expect([rows, paths]).toEqual([things(5), ["/"]]);
  expect(warnings).toEqual([expect.stringMatching(/The button "A" was not allowed to .* --more-button/)]);
});

test.concurrent("a button that turns into one that folds the list up loses no row", async () => {
  const toggle = `go.onclick = () => {
    if (count < 15) add(5); else list.innerHTML = row(1) + row(2);
    if (count === 15) go.textContent = "Weniger";
  }`;
  expect(await lengthened(listPage('<button id="go">Mehr</button>', toggle))).toMatchObject({
    rows: things(15),
    warnings: [],
  });
});

test.concurrent("a button that replaces the rows is left with a warning, and followed once it is named", async () => {
  const page = listPage(
    '<button id="go">›</button>',
    `go.onclick = () => { for (const b of list.querySelectorAll("b")) b.textContent = "Thing " + ++count; go.disabled = count === 15; }`,
  );
  expect(await lengthened(page)).toMatchObject({
    rows: things(5),
    warnings: [expect.stringContaining("took rows away")],
  });
  expect(await lengthened(page, { moreButton: "#go" })).toMatchObject({ rows: things(15), warnings: [] });
});

test.concurrent("the button is found past one that swaps the view, and one that would send a form is named", async () => {
  const after = `<button onclick="list.innerHTML = ''">Karte</button> <button onclick="count < 10 && add(5)">Weiter</button>`;
  expect(await lengthened(listPage(after))).toMatchObject({ rows: things(10), warnings: [] });
  expect((await lengthened(listPage("<form><button>Load more</button></form>"))).warnings).toEqual([
    expect.stringContaining('"Load more" is not pressed, since it submits a form'),
  ]);
});

test.concurrent("news that comes in at the top, and prices that tick, do not keep the list from ending", async () => {
  const script = `function Map() {} const html = (n) => "<p><u>Price</u> <u>" + n + Math.random() + "</u></p>";
    news.innerHTML = [1, 2, 3, 4].map(html).join("");
    setInterval(() => { news.insertAdjacentHTML("afterbegin", html(0)); news.lastChild.remove(); prices.innerHTML = [1, 2, 3].map(html).join(""); }, 100);`;
  const page = listPage(
    '<form><input name="children"><p>a</p><p>b</p></form><div id="prices"></div><aside id="news"></aside>',
    script,
  );
  const { rows, warnings, page: html } = await lengthened(page);
  expect([rows, warnings]).toEqual([things(5), []]);
  expect(/id="prices">(.*?)<\/div>/.exec(html)?.[1].match(/Price/g)).toHaveLength(3);
});

test.concurrent("a selector that is wrong, matches nothing or names a form's button is told", async () => {
  const page = listPage("<form><button>Send</button></form>");
  await expect(lengthened(page, { moreButton: "a[" })).rejects.toThrow('"a[" is not a CSS selector');
  await expect(lengthened(page, { moreButton: "button" })).rejects.toThrow("it submits a form");
  expect((await lengthened(page, { moreButton: ".next" })).warnings).toEqual([
    expect.stringContaining('matches ".next"'),
  ]);
});

test.concurrent("a list without end stops at the limit, with a warning", async () => {
  const { rows, warnings } = await lengthened(listPage('<button onclick="add(5)">More</button>'), { maxMore: 3 });
  expect([rows, warnings]).toEqual([things(20), [expect.stringMatching(/limit of 3 .*--max-more/)]]);
});

test.concurrent("rows that are moved about in a pool come once and in order, even those that look the same", async () => {
  const { rows } =
    await lengthened(`<!doctype html><h1>Things</h1><ul id="list" style="position:relative;height:4000px"></ul><script>
    const pool = Array.from({ length: 14 }, () => list.appendChild(document.createElement("li")));
    (onscroll = () => {
      const first = Math.max(0, Math.floor(scrollY / 100) - 1);
      for (let n = first; n < first + 14; n++) {
        pool[n % 14].style = "position:absolute;height:100px;transform:translateY(" + (n < 40 ? n * 100 : -9999) + "px)";
        if (n < 40) pool[n % 14].innerHTML = "<b>Thing " + (n === 20 ? 20 : n + 1) + "</b> <i>in stock</i>";
      }
    })();</script>`);
  expect(rows).toEqual(things(40).with(20, "Thing 20"));
});

test.concurrent("endless scroll goes on above a tall footer, which the browser keeps in view", async () => {
  const script = `new IntersectionObserver(([{ isIntersecting }]) => {
    if (isIntersecting && count < 15) setTimeout(() => { add(5); scrollTo(0, 1e6); }, 50);
  }).observe(end)`;
  const page = listPage('<div id="end" style="height:1px"></div><footer style="height:1000px">About</footer>', script);
  expect(await lengthened(page)).toMatchObject({ rows: things(15), warnings: [] });
});

test.concurrent("a request that fails on the way is a warning, and the rows so far are kept", async () => {
  const page = listPage(`<button onclick="fetch('/next').then(({ ok }) => ok && add(5))">More</button>`);
  const { render } = await site({ "/": page, "/next": (_, __, response) => response.writeHead(503).end() });
  expect(await render("/", { more: true })).toMatchObject({
    rows: things(5),
    warnings: [expect.stringMatching(/\/next failed.* 503/)],
  });
});
