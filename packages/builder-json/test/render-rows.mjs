// Prints React's rows for each scene. React's server packages load only under the condition "react-server",
// so this runs in a process of its own.
import { text } from "node:stream/consumers";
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
};
const render = async ([name, scene]) => [name, await text(renderToReadableStream(scene, manifest))];
console.log(JSON.stringify(Object.fromEntries(await Promise.all(Object.entries(scenes).map(render)))));
