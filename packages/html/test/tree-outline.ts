import { decodeHTML, decodeHTMLAttribute } from "entities";
import { parse } from "parse5";
import { buildTree } from "../src/build-tree.ts";
import { TEXT } from "../src/tree.ts";

// Both parsers' trees are written in one notation, such as `p[id=a]("text" br())`, to be compared.

const RAW = new Set("iframe noembed noframes plaintext script style xmp".split(" "));
const SPACELESS = new Set("html head frameset table tbody thead tfoot tr colgroup".split(" "));

function write(node, { noscript }) {
  if (node.name === "noscript" && !noscript) node.children = [];
  const children = [];
  for (const child of node.children) {
    if (typeof child === "string" && typeof children.at(-1) === "string") children.push(children.pop() + child);
    else children.push(child);
  }
  const content = children
    .filter((child) => typeof child !== "string" || child.trim() !== "" || !SPACELESS.has(node.name))
    .map((child) => (typeof child === "string" ? JSON.stringify(child) : write(child, { noscript })));
  const attributes = [...node.attributes].map(([name, value]) => `[${name}=${value}]`);
  return `${node.name}${attributes.join("")}(${content.join(" ")})`;
}

export function outline(source, options = { noscript: true }) {
  const tree = buildTree(source);
  const slice = (start, end) => source.slice(start, end).replace(/\r\n?/g, "\n");
  const nodes = [{ children: [] }];
  for (let node = 1; node < tree.size; node++) {
    const parent = nodes[tree.parent[node]];
    const tag = tree.table.names[tree.tag[node]];
    if (tag === TEXT) {
      const text = slice(tree.from[node], tree.to[node]);
      nodes[node] = RAW.has(parent.name) ? text : decodeHTML(text);
    } else {
      const attributes = new Map();
      for (let at = tree.from[node]; at < tree.to[node]; at += 4) {
        const [nameStart, nameEnd, start, end] = tree.attributes.subarray(at, at + 4);
        const name = slice(nameStart, nameEnd).toLowerCase();
        if (!attributes.has(name)) attributes.set(name, decodeHTMLAttribute(slice(start, end)));
      }
      nodes[node] = { name: tag, attributes, children: [] };
    }
    parent.children.push(nodes[node]);
  }
  return write(nodes[1], options);
}

function fromParse5(node) {
  if (node.nodeName === "#text") return node.value;
  const nameOf = ({ prefix, name }) => (prefix ? `${prefix}:${name}` : name).toLowerCase();
  return {
    name: node.tagName.toLowerCase(),
    attributes: new Map(node.attrs.map((attribute) => [nameOf(attribute), attribute.value])),
    children: (node.content ?? node).childNodes.filter((child) => child.nodeName !== "#comment").map(fromParse5),
  };
}

/** parse5 keeps the content of a noscript as text, so it is left out. */
export function oracleOutline(source) {
  return write(fromParse5(parse(source).childNodes.find((node) => node.tagName)), { noscript: false });
}
