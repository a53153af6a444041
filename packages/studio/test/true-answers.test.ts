// Whatever true answers are given, and in whatever order, the table agrees with every label.
import fc from "fast-check";
import { expect, test } from "vitest";
import { client, lines, project, startStudio } from "./helpers.ts";

const ANSWERS = 10;
const PRICE = "price:number";
const FIELDS = ["name", "date", PRICE, "note"];

const TOOLS = ["Saw", "Drill", "Plane", "Chisel", "Vice", "Awl", "File", "Mallet", "Spanner", "Clamp", "Rasp", "Level"];
const note = (text: string | null, open: string, close: string) => (text ? open + text + close : "");
const LAYOUTS = {
  cards: (tools) =>
    `<ul class="tools">${tools.map((tool) => `<li class="tool"><h2 class="name">${tool.name}</h2><p class="date">${tool.date}</p>${note(tool.was, '<p class="price">', "</p>")}<p class="price">${tool[PRICE] ?? "Ask us"}</p>${note(tool.note, '<p class="note">', "</p>")}</li>`).join("")}</ul>`,
  rows: (tools) =>
    `<table><tr><th>Date<th>Name<th>Note<th>Price${tools.map((tool) => `<tr><td>${tool.date}<td><b>${tool.name}</b><td>${note(tool.note, "<i>", "</i>")}<td>${note(tool.was, "<s>", "</s> ")}<span>${tool[PRICE] ?? "Ask us"}</span>`).join("")}</table>`,
};

/** Two pages whose records repeat each other's dates, prices and notes, and whose names begin alike. Odd prices give doubts. */
function siteFor(pick: <T>(options: readonly T[]) => T) {
  return [0, 6].map((start) =>
    TOOLS.slice(start, start + 6).map((name, index, names) => ({
      name: index % 3 === 2 ? `${names[index - 1]} of steel, large` : `${name} of steel`,
      date: `March ${9 - Math.floor(index / 2)}, 2021`,
      [PRICE]: index === 4 ? null : pick(["$9.50", "$14.00", "$39.95"]),
      was: index === 3 ? pick([null, "$99.00"]) : null,
      note: index < 2 ? "Few left" : pick([null, "Few left", "Made to order"]),
    })),
  );
}

/** Whether each labelled record is one of `records`, in their order. */
function agrees(labelled: object[], records: object[]) {
  const left = [...records];
  return labelled.every((record) => {
    const at = left.findIndex((own) =>
      Object.entries(record).every(([key, label]) => own[key] === (label?.$text ?? label)),
    );
    left.splice(0, at + 1);
    return at >= 0;
  });
}

const SEEDS = Number(process.env.STUDIO_SEEDS ?? 2);
const RUNS = Object.keys(LAYOUTS).flatMap((layout) =>
  Array.from({ length: SEEDS }, (_, seed) => [layout, seed + 1] as const),
);

const kindsGiven = new Set();

test.for(RUNS)("random true answers about %s, with seed %i", async ([layout, seed]) => {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 200 });
  const pick = <T>(options: readonly T[]): T => options[numbers.pop() % options.length];
  const site = siteFor(pick);
  const html = (tools) => `<!doctype html><h1>Tools</h1>${LAYOUTS[layout](tools)}<footer>Prices from $9.50</footer>`;
  const files = project({ "pages/0.html": html(site[0]), "pages/1.html": html(site[1]) });
  const api = client((await startStudio(files, "pages")).url);

  // Each true value, with its place on the page.
  const values = [];
  for (const [page, tools] of site.entries()) {
    const left = (await api.call(`pages/${page}`)).nodes.filter((node) => node.length === 3);
    for (const [record, tool] of tools.entries()) {
      for (const field of FIELDS.filter((own) => tool[own])) {
        const [[node]] = left.splice(
          left.findIndex(([, , text]) => text === tool[field]),
          1,
        );
        values.push({ page, record, field, node, text: tool[field] });
      }
    }
  }
  const stepsTo = (name: string) => [
    { name: "items", kind: "records" },
    { name, kind: "text" },
  ];
  const click = async ({ page, node, field }) => {
    const [{ key }] = await api.call(`pages/${page}/choices`, {
      places: [{ title: "Text", first: node, last: node }],
      element: node,
    });
    return { type: "mark", page, steps: stepsTo(field), key };
  };
  const valuesIn = (page: number, { first, last }) =>
    values.filter((own) => own.page === page && first <= own.node && own.node <= last);

  const untrue = new Set();
  /** A suggestion is a guess. One with a false label is no true answer, and is taken back. */
  const isKept = async ({ id, name }) => {
    const [list] = (await api.overview()).fields;
    const isTrue = ({ page, data }) => {
      const labelled = data[list.name].flatMap((item) => (item[name] === undefined ? [] : { [name]: item[name] }));
      return agrees(labelled, site[page.match(/\d/)[0]]);
    };
    const { examples } = JSON.parse(files.read("examples.json"));
    if (!examples.every(isTrue)) await api.edit({ type: "undo" }).then(() => untrue.add(id));
    else if (list.name !== "items") await api.edit({ type: "rename", path: [list.name], name: "items" });
    return !untrue.has(id);
  };

  // Each gives an edit, or nothing if there is no such answer to give just now.
  const ANSWERERS = {
    click: () => click(pick(values)),
    async suggestion() {
      const { proposals, fields } = await api.overview();
      const known = fields[0]?.fields.map(({ name }) => name) ?? [];
      const offers = proposals.fields.flatMap(({ id, page, steps, samples }) => {
        const name = FIELDS.find((field) => samples.every((text) => site[page].some((tool) => tool[field] === text)));
        return name && steps[1]?.kind === "text" && !known.includes(name) && !untrue.has(id) ? { id, name } : [];
      });
      return offers[0] && { type: "adopt", fields: [pick(offers)] };
    },
    async absence() {
      const page = pick([0, 1]);
      const { highlights } = await api.call(`pages/${page}/labels`);
      const lacking = highlights.filter((own) => {
        const [name, second] = valuesIn(page, own).filter(({ field }) => field === "name");
        return own.state === "record" && name && !second && !site[page][name.record].note;
      });
      const hasNote = (await api.overview()).fields[0]?.fields.some(({ name }) => name === "note");
      return (
        hasNote && lacking[0] && { type: "settle", page, path: ["items", "note"], scope: pick(lacking).key, keys: [] }
      );
    },
    async doubt() {
      const doubts = await Promise.all(
        [0, 1].map(async (page) => (await api.call(`pages/${page}/doubts`)).map((own) => ({ ...own, page }))),
      );
      const doubt = pick(doubts.flat().filter(({ path }) => path.length === 2));
      const inScope = doubt ? valuesIn(doubt.page, doubt.scope) : [];
      if (new Set(inScope.map(({ record }) => record)).size !== 1) return undefined;
      const { page, path, scope, own, rivals } = doubt;
      const { record } = inScope[0];
      const truth = values.find((value) => value.page === page && value.record === record && value.field === path[1]);
      if (!truth) return { type: "settle", page, path, scope: scope.key, keys: [] };
      const right = [own, ...rivals].find(
        ({ values: [read] }) => read?.text === truth.text && valuesIn(page, read).includes(truth),
      );
      if (right) return { type: "settle", page, path, scope: scope.key, keys: [right.values[0].key] };
      return own.values[0] && pick([true, false])
        ? { type: "reject", page, path, key: own.values[0].key }
        : click(truth);
    },
  };

  const given = [];
  while (given.length < ANSWERS) {
    // A doubt is soon gone, so it is looked for more often.
    const kind = pick([...Object.keys(ANSWERERS), "doubt", "doubt"]);
    const edit = await ANSWERERS[kind]();
    if (!edit) continue;
    await api.edit(edit);
    if (kind === "suggestion" && !(await isKept(edit.fields[0]))) continue;
    given.push(kind);
    kindsGiven.add(kind);
    const { examples } = JSON.parse(files.read("examples.json"));
    const story = `After ${given.join(", ")}: ${JSON.stringify(examples)}`;
    const { setbacks, fields } = await api.overview();
    expect([setbacks, fields.map(({ name }) => name)], story).toEqual([[], ["items"]]);
    const results = lines(await (await fetch(`${api.url}api/table?format=jsonl`)).text());
    const table = results.map(({ data }) =>
      data.items.map((item) => ({ ...item, [PRICE]: item.price && `$${item.price.toFixed(2)}` })),
    );
    for (const { page, data } of examples) {
      const number = Number(page.match(/\d/)[0]);
      const labelled = data.items
        .filter((item) => item !== "..." && !item.$not)
        .map((item) => Object.fromEntries(Object.entries(item).filter(([, label]) => !label?.$not)));
      expect(agrees(labelled, site[number]), `The labels are true. ${story}`).toBe(true);
      expect(agrees(labelled, table[number]), `The table is ${JSON.stringify(table[number])}. ${story}`).toBe(true);
      const asked = (await api.call(`pages/${number}/doubts`)).map(({ path }) => path.join("."));
      for (const { field, records = table[number] } of results[number].warnings) {
        const name = FIELDS.find((key) => `items.${key}:`.startsWith(`${field}:`));
        if (name && labelled.filter((record) => name in record).length < records.length)
          expect(asked, `A warning has its box. ${story}`).toContain(`items.${name}`);
      }
    }
  }
});

test("the seeds above have given every kind of answer", () => {
  expect([...kindsGiven].sort()).toEqual(["absence", "click", "doubt", "suggestion"]);
});
