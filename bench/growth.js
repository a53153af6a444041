// How time grows with a page's rows, on pages that are made here.
import assert from "node:assert/strict";
import { learn } from "wrapsmith";
import { bestTimes, processorTime } from "./timing.js";

export const ROWS = { few: 1000, many: 10_000 };

const itemAt = (index) => ({
  name: `Part ${(index * 7919 + 1296).toString(36)}`,
  url: `/parts/${index + 1}`,
  price: `$${((index * 37) % 900) + 10}.${(index % 90) + 10}`,
});

const LAYOUTS = {
  table: {
    around: (rows) => `<table><tr><th>Name</th><th>Price</th></tr>\n${rows}</table>`,
    row: ({ name, url, price }) => `<tr><td><a href="${url}">${name}</a></td><td>${price}</td></tr>\n`,
  },
  cards: {
    around: (rows) => `<div class="parts">${rows}</div>`,
    row: ({ name, url, price }) =>
      `<div class="part"><h2><a href="${url}">${name}</a></h2><p>Price: ${price} each</p></div>\n`,
  },
};

/** For each layout, how many times longer the page with ten times the rows takes. */
export function measureGrowth() {
  return Object.entries(LAYOUTS).map(([layout, parts]) => {
    const [few, many] = [tasksFor(parts, ROWS.few), tasksFor(parts, ROWS.many)];
    const ratio = (task) => {
      const times = bestTimes({ few: few[task], many: many[task] }, { clock: processorTime, rounds: 5, turnMs: 250 });
      return times.many / times.few;
    };
    return { layout, learning: ratio("learn"), extracting: ratio("extract") };
  });
}

function tasksFor({ around, row }, count) {
  const items = Array.from({ length: count }, (_, index) => itemAt(index));
  const page = `<!doctype html><title>Parts</title><h1>Parts</h1>${around(items.map(row).join(""))}<p>That is all.</p>`;
  const examples = [{ page, data: { items: [...items.slice(0, 3), "..."] } }];
  const { wrapper } = learn({ examples });
  assert.deepEqual(wrapper.extract(page).data, { items });
  return { learn: () => learn({ examples }), extract: () => wrapper.extract(page) };
}
