// Prints React's rows for each scene, in base64. React's server packages load only under the condition "react-server",
// so this runs in a process of its own.
import { buffer } from "node:stream/consumers";
import { createElement } from "react";
import { registerClientReference, renderToReadableStream } from "react-server-dom-turbopack/server";

const Shop = registerClientReference(() => {}, "shop", "Shop");
const manifest = { shop: { id: "shop", chunks: [], name: "Shop" } };
const shop = (props) => createElement(Shop, props);
const page = (...children) => createElement("main", null, ...children);
const sellers = (...names) => names.map((name) => ({ name }));
const offers = (prefix, ...list) => list.map((seller, place) => ({ sku: `${prefix}${place}`, seller }));

const [acme, bolt, cask, dune] = sellers("Acme", "Bolt", "Cask", "$ Dune");
const [distinct, repeated] = [offers("a", acme, bolt), offers("b", cask, dune, cask, dune)];
const circle = { name: "Loop" };
circle.self = circle;

const scenes = {
  distinct: page(shop({ items: distinct })),
  repeated: page(shop({ items: repeated })),
  bareDistinct: { items: distinct },
  bareRepeated: { items: repeated },
  passedTwice: page(shop({ items: repeated }), shop({ items: repeated })),
  reordered: page(shop({ all: repeated }), shop({ items: [repeated[3], repeated[0]] })),
  promised: page(shop({ all: repeated, items: Promise.resolve([repeated[1]]) })),
  inASet: page(shop({ items: new Set(offers("c", acme, acme)) })),
  circle: page(shop({ items: offers("d", circle, circle) })),
  // The bytes spell a line break, a row and half a character.
  binary: shop({
    before: "Größe 😀",
    arrays: [Uint8Array, Int16Array, Float64Array].map(
      (type) => new type(new Uint8Array([10, 57, 58, 49, 10, 0xff, 0, 0xc3]).buffer),
    ),
    more: [new ArrayBuffer(3), new DataView(new ArrayBuffer(2)), new BigInt64Array(1)],
    long: "é".repeat(1100),
    after: "Café 字",
  }),
  ascii: shop({ hash: new Uint8Array([1, 2, 3]), after: "Cask" }),
  plain: shop({ item: { stock: 3, isNew: false, note: "Short", tags: ["x", "y"], sizes: ["S", "M"] } }),
  awaited: shop({
    item: {
      stock: Promise.resolve(-12.5),
      isNew: Promise.resolve(true),
      note: Promise.resolve("Long. ".repeat(200).trim()),
      tags: Promise.resolve(new Set(["p", "q"])),
      sizes: (async function* () {
        yield* ["L", "XL"];
      })(),
    },
  }),
};
const render = async ([name, scene]) => [
  name,
  (await buffer(renderToReadableStream(scene, manifest))).toString("base64"),
];
console.log(JSON.stringify(Object.fromEntries(await Promise.all(Object.entries(scenes).map(render)))));
