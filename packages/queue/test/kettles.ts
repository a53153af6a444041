import { collect } from "@wrapsmith/queue";
import { defaultBias, load } from "wrapsmith";
import { product, productWrapper } from "../../wrapsmith/test/helpers.ts";

export const wrapper = load(productWrapper());
export const bias = defaultBias();
export const titles = (count) => Array.from({ length: count }, (_, index) => `Kettle ${index}`);
export const sources = (count) =>
  titles(count).map((name) => ({ kind: "bytes", name, bytes: Buffer.from(product(name)) }));
export const titlesOf = (results) => results.map(({ data }) => data?.title).sort();

export async function collectAll(options) {
  const results = [];
  await collect({ ...options, write: (batch) => results.push(...batch) });
  return results;
}
