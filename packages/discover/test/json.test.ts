import { expect, test } from "vitest";
import { discover, learn } from "wrapsmith";

function proposed(...answers) {
  const pages = answers.map((answer) => (typeof answer === "string" ? answer : JSON.stringify(answer)));
  const { examples, fields, notices } = discover({ pages });
  const { wrapper } = learn({ examples, unlabelled: pages });
  const extractions = pages.map((page) => wrapper.extract(page));
  expect([notices, extractions.flatMap(({ warnings }) => warnings)]).toEqual([[], []]);
  return { fields: fields.map(({ field }) => field), data: extractions.map(({ data }) => data) };
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

test("every value of the records is a field, under its own keys", () => {
  const jobs = times(12, (at) => ({
    __typename: "Job",
    jobId: 9000 + at,
    company: { name: `Firm ${at % 3}` },
    salary: at % 5 === 4 ? null : { min: 50 + at, max: 90 + at, currency: "EUR" },
    tags: times(at % 3, (tag) => ({ name: `t${tag}` })),
    about: `<p>Tea &amp; cake</p><p>Floor ${at}</p>`,
    ...(at === 10 && { note: "Closing soon" }),
  }));
  const { fields, data } = proposed({ facets: [{ name: "a" }, { name: "b" }], jobs, total: 40, nextCursor: "x7" });
  expect(fields.map((field) => field.replace("items.", ""))).toEqual([
    "job_id:number",
    "company",
    "salary.min:number",
    "salary.max:number",
    "salary.currency",
    "about",
    "tags",
    "note",
    "cursor",
  ]);
  expect([data[0].items.length, data[0].cursor, data[0].items[4].salary?.min ?? null]).toEqual([12, "x7", null]);
  expect(data[0].items[10]).toMatchObject({
    job_id: 9010,
    salary: { min: 60, max: 100 },
    about: "Tea & cake Floor 10",
    note: "Closing soon",
  });
});

test("fields whose first values are equal are told apart", () => {
  const rows = times(9, (at) => ({ name: `Row ${at}`, a: { on: at < 6 }, b: { on: at < 8 } }));
  expect(proposed(rows).data[0].items).toEqual(
    rows.map(({ name, a, b }) => ({ name, a: { on: `${a.on}` }, b: { on: `${b.on}` } })),
  );
});

test("a GraphQL envelope is left out of the names, and a long id keeps its digits", () => {
  const edges = times(4, (at) => `{"node": {"id": 1234567890123456789${at}, "title": "Post ${at}"}}`);
  const { data } = proposed(
    `{"data": {"posts": {"edges": [${edges}], "links": {"prev": "/p?n=1", "next": "/p?n=3"}}}}`,
  );
  expect([data[0].items[3], data[0].next]).toEqual([{ id: "12345678901234567893", title: "Post 3" }, "/p?n=3"]);
});

test("an answer about one thing gives its own values", () => {
  const job = {
    id: 7,
    title: "Baker",
    pay: { hourly: 21.5 },
    hours: "Early",
    shifts: [{ day: "Monday" }, { day: "Friday" }],
  };
  expect(proposed(job).data).toEqual([
    { id: 7, title: "Baker", pay: { hourly: 21.5 }, hours: "Early", shifts: { day: ["Monday", "Friday"] } },
  ]);
});

test("numbers come typed, with a point whatever the examples show, and strings of digits stay text", () => {
  const page = (...weights) => `[${weights.map((kg, at) => `{"zip": "1011${at}", "price": 9.${at}0, "kg": ${kg}}`)}]`;
  const { examples, fields } = discover({ pages: [page(2, 30, 4, 5)] });
  expect(fields.map(({ field }) => field)).toEqual(["items.zip", "items.price:number", "items.kg:number"]);
  const { wrapper } = learn({ examples });
  const { items } = wrapper.extract(page(1.234, -0.125, 7, '"1.234"')).data;
  expect(items[1]).toEqual({ zip: "10111", price: 9.1, kg: -0.125 });
  // A string may be written for people, who may mean 1234.
  expect(items.map(({ kg }) => kg)).toEqual([1.234, -0.125, 7, null]);
});

test("the late rows of a long list count too", () => {
  const rows = times(300, (at) => ({
    name: `Row ${at}`,
    low: at + 7,
    high: at + (at === 250 ? 9 : 7),
    note: at === 200 ? "Rare" : null,
  }));
  expect(proposed(rows).data[0].items).toEqual(rows);
});

test("an error has no data", () => {
  expect(discover({ pages: ['{"error": "Not found", "status": 404}'] }).fields).toEqual([]);
});
