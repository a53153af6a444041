import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatWrapper, readExamplesFile, readTraining, readWrapperFile } from "@wrapsmith/node";
import { describe, expect, it } from "vitest";
import { defaultBias, defaultConversions, learn, load } from "wrapsmith";

// Each folder has an examples file, its `pages`, and the `wrapper.json` that a release learned from them.
// `released.json` has what that release read in the examples file, and what it extracted from the `unseen` pages.
const root = fileURLToPath(new URL("released", import.meta.url));

describe.each(readdirSync(root))("the released files of %s", (name) => {
  const path = (file) => join(root, name, file);
  const read = (file) => readFileSync(path(file), "utf8");
  const examplesPath = path(readdirSync(path(".")).find((file) => file.startsWith("examples.")));
  const file = JSON.parse(read("wrapper.json"));
  const { examplesFile, extracted } = JSON.parse(read("released.json"));
  const open = () => readWrapperFile(path("wrapper.json"), defaultBias(), defaultConversions());
  const extractWith = (wrapper) =>
    extracted.map(({ page, url }) => ({ page, url, data: wrapper.extract({ page: read(page), url }).data }));

  it("loads the wrapper with no warning, and gives the same data", async () => {
    const wrapper = await open();
    expect(wrapper.loadWarnings).toEqual([]);
    expect(extractWith(wrapper)).toEqual(extracted);
  });

  it("loses nothing when the wrapper is saved and loaded again", async () => {
    const wrapper = await open();
    const saved = JSON.parse(formatWrapper(wrapper));
    const again = load(saved);
    expect(again.loadWarnings).toEqual([]);
    expectKept(contentsOf(saved), contentsOf(file), name);
    expect(again.explain()).toEqual(wrapper.explain());
    expect(extractWith(again)).toEqual(extracted);
  });

  it("opens the examples file whole", async () => {
    expect(await readExamplesFile(examplesPath)).toEqual(examplesFile);
  });

  it("learns a wrapper that gives the labels", async () => {
    const training = await readTraining(examplesPath, [], {});
    const { wrapper, failures } = learn({ ...training, partial: true });
    const failedBefore = file.fields.filter(({ failed }) => failed).map((field) => field.name);
    expect(failures.filter(({ field }) => !failedBefore.includes(field))).toEqual([]);
    examplesFile.examples.forEach(({ page, url, data }) => {
      const labels = Object.entries(data).filter(([key]) => !failures.some(({ field }) => field === key));
      expectLabelled(wrapper.extract({ page: read(page), url }).data, Object.fromEntries(labels), page);
    });
  });

  if (extracted.some(({ page }) => page.includes("changed"))) {
    it("needs its backups for the changed page", () => {
      const bare = JSON.parse(read("wrapper.json"), (key, value) => (key === "backups" ? undefined : value));
      expect(extractWith(load(bare))).not.toEqual(extracted);
    });
  }
});

const isObject = (value) => typeof value === "object" && value !== null;

/** What a file says, with each field's evidence in the field, where version 1 has it. Descriptions are never read. */
function contentsOf({ fields, evidence = {}, pages, learnedFrom }) {
  const joined = (all, prefix) =>
    all.map(({ description, fields: inner = [], ...field }) => {
      const key = prefix + field.name.replace(/[.\\]/g, "\\$&");
      return { ...field, ...evidence[key], fields: joined(inner, `${key}.`) };
    });
  return { fields: joined(fields, ""), pages, learnedFrom };
}

/**
 * All that the released file says is in the one saved now, which may say more. A rule or conversion whose version has risen
 * was migrated and may be spelt in any way, so it need only be there: the data shows what it means.
 */
function expectKept(kept, written, at) {
  if (!isObject(written)) return expect(kept, at).toBe(written);
  expect(kept, at).toBeTypeOf("object");
  if (kept.version > written.version) return;
  if (Array.isArray(written)) expect(kept, at).toHaveLength(written.length);
  for (const [key, value] of Object.entries(written)) expectKept(kept[key], value, `${at}.${value?.name ?? key}`);
}

/** Checks a value against its label, in the forms of docs/reference/examples-file.md. */
function expectLabelled(value, label, at) {
  if (Array.isArray(label)) return expectItems(value, label, at);
  if (!isObject(label)) return expect(value, at).toBe(label);
  if ("$text" in label) return expect(value, at).toBe(label.$text);
  if ("$not" in label) return expect(value, at).not.toBe(label.$not);
  if ("$from" in label) {
    return expect([value.slice(0, label.$from.length), value.slice(-label.$to.length)], at).toEqual([
      label.$from,
      label.$to,
    ]);
  }
  for (const [key, inner] of Object.entries(label)) {
    if (key === "...") continue;
    const [field, conversion] = key.split(":");
    expectLabelled(value[field], conversion === "number" ? Number(inner) : inner, `${at}.${field}`);
  }
}

/** The items before a "..." count from the list's start, and those after it from its end. */
function expectItems(values, labels, at) {
  for (const { $not } of labels.filter((label) => label.$not)) expect(values, at).not.toContain($not);
  const items = labels.filter((label) => !label.$not);
  const gap = items.indexOf("...");
  if (gap < 0) expect(values, at).toHaveLength(items.length);
  items.forEach((label, index) => {
    const place = gap >= 0 && index > gap ? index - items.length : index;
    if (index !== gap) expectLabelled(values.at(place), label, `${at}[${place}]`);
  });
}
