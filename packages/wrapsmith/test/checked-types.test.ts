import * as core from "@wrapsmith/core";
import * as run from "@wrapsmith/core/run";
import { extractDecoded, FetchFault, readWrapperFile } from "@wrapsmith/node";
import * as v from "valibot";
import { describe, expect, expectTypeOf, test } from "vitest";
import { check, defaultBias, learn, load, parsePage, repair, SchemaError } from "wrapsmith";
import { z } from "zod";
import * as own from "../src/node.ts";
import { project } from "./helpers.ts";

const page = (name: string, price: string) => `<h1>${name}</h1><p class="price">${price}</p>`;
const file = learn({ examples: [{ page: page("Kettle", "$9"), data: { name: "Kettle", price: 9 } }] }).wrapper.toJSON();
const [good, bad, bias] = [page("Mug", "$4"), page("Mug", "Sold out"), defaultBias()];
const zod = z.object({ name: z.string().transform((name) => name.length), price: z.number() });
const valibot = v.object({
  name: v.pipe(
    v.string(),
    v.transform((name) => name.length),
  ),
  price: v.number(),
});

describe.each([zod, valibot])("schema %#", (schema) => {
  test("checks each result wherever a wrapper is loaded", async () => {
    const wrappers = [
      load(file, schema),
      load(file, schema, bias),
      core.load(file, schema, bias),
      run.load(file, schema, bias, [run.numberConversion]),
      await readWrapperFile(project({ "w.json": file }).path("w.json"), schema, bias),
      repair({ wrapper: load(file, schema), pages: [good] }).wrapper,
    ];
    for (const wrapper of wrappers) {
      expectTypeOf(wrapper.extract(good).data).toEqualTypeOf<{ name: number; price: number }>();
      expect(wrapper.extract(good).data).toEqual({ name: 3, price: 4 });
      expect(() => wrapper.extract(bad)).toThrow("The data does not fit the schema. price: Invalid");
    }
  });

  test("its error loses nothing, and a block page stays one", () => {
    const wrapper = load(file, schema);
    expect(() => wrapper.extract(bad)).toThrow(SchemaError);
    expect(() => wrapper.extract(bad)).toThrow(
      expect.objectContaining({ issues: [expect.anything()], extraction: load(file).extract(bad) }),
    );
    expect(() => wrapper.extract("")).toThrow("This page is empty.");
    expect(() => extractDecoded(wrapper, parsePage(""))).toThrow(FetchFault);
    expect(check(wrapper, [good, bad])).toEqual(check(load(file), [good, bad]));
  });
});

test("a type is the schema's, or else taken on trust as before", () => {
  expectTypeOf(load(file, zod)).toEqualTypeOf<core.Wrapper<z.output<typeof zod>>>();
  expectTypeOf(load(file, valibot)).toEqualTypeOf<core.Wrapper<v.InferOutput<typeof valibot>>>();
  expectTypeOf(load(file)).toEqualTypeOf<core.Wrapper<Record<string, unknown>>>();
  expectTypeOf(core.load(file, bias)).toEqualTypeOf<core.Wrapper<Record<string, unknown>>>();
  // @ts-expect-error The schema says otherwise.
  load<{ price: string }>(file, zod);
  const { price }: { price: number } = load<{ price: number }>(file, undefined, []).extract(good).data;
  expect(price).toBe(4);
});

test("an asynchronous schema is refused", () => {
  const wrapper = load(
    file,
    zod.refine(async () => true),
  );
  expect(() => wrapper.extract(good)).toThrow("asynchronous");
});

test("wrapsmith/node reads a wrapper with the default builders and conversions", async () => {
  const examples = [{ page: page("Tin kettle", "$9"), data: { "name:markdown": "Tin kettle", price: 9 } }];
  const path = project({ "w.json": learn({ examples }).wrapper.toJSON() }).path("w.json");
  expect((await own.readWrapperFile(path)).extract(good).data).toMatchObject({ price: 4 });
  expect((await own.readWrapperFile(path, z.object({ price: z.number() }))).extract(good).data).toEqual({ price: 4 });
});

test.each(["w.json", JSON.stringify(file)])("load says what to do with text: %#", (text) => {
  expect(() => load(text)).toThrow(/JSON\.parse, or `readWrapperFile`/);
});

test("a schema after the bias, or a plain object for one, is refused with the order", () => {
  expect(() => load(file, bias, zod)).toThrow("come a Standard Schema");
  expect(() => load(file, { price: "number" })).toThrow("come a Standard Schema");
});
