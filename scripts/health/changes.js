// Seeded changes to a page that leave its data as it is. A change depends on an element's tag and
// classes, so it falls alike on all the pages of a site, as a change to their template would.
import { createHash } from "node:crypto";
import { parse, parseFragment, serialize } from "parse5";

const CONTAINERS = new Set("div td dd li section article main form p".split(" "));
const BLOCKS = new Set("div tr p section article table dl ul".split(" "));
const WRAPPED_SHARE = 0.1;
const BANNER =
  '<div class="promo"><h2>Summer sale</h2><p>Save <b>20%</b> until 31 August.</p>' +
  '<ul><li><a href="/sale"><img src="/sale.png" alt="">Shop now</a></li></ul></div>';

const digest = (text) => createHash("md5").update(text).digest();
const attribute = (node, name) => node.attrs?.find((own) => own.name === name)?.value ?? "";
const chance = (node, seed) => digest(`${seed} ${node.tagName} ${attribute(node, "class")}`)[0] / 256;
const textsIn = (node) => nodesIn(node).filter(({ nodeName, value }) => nodeName === "#text" && value.trim());

function nodesIn(root) {
  const nodes = [root];
  for (const node of nodes) for (const child of node.childNodes ?? []) nodes.push(child);
  return nodes;
}

function listValues(data, isInList = false) {
  if (typeof data === "string") return isInList ? [data] : [];
  return Object.values(data ?? {}).flatMap((inner) => listValues(inner, isInList || Array.isArray(data)));
}

const CHANGES = {
  /** Every class and id gets another name. */
  renamed(nodes, seed) {
    for (const own of nodes.flatMap(({ attrs }) => attrs ?? [])) {
      if (own.name !== "class" && own.name !== "id") continue;
      own.value = own.value.replace(/\S+/g, (name) => `x${digest(seed + name).toString("hex", 0, 3)}`);
    }
  },

  /** The content of the body, and of a tenth of the kinds of container, goes into a new element. */
  wrapped(nodes, seed) {
    for (const node of nodes) {
      if (node.tagName !== "body" && !(CONTAINERS.has(node.tagName) && chance(node, seed) < WRAPPED_SHARE)) continue;
      const [wrapper] = parseFragment(node.tagName === "p" ? "<span></span>" : '<div class="inner"></div>').childNodes;
      [wrapper.childNodes, node.childNodes] = [node.childNodes, [wrapper]];
    }
  },

  /** In each element, two neighbouring rows or blocks change places. The items of a list keep their order. */
  reordered(nodes, seed, data) {
    const squeezed = (text) => text.replace(/\s+/g, "");
    const values = listValues(data).map(squeezed);
    const joined = values.join("\n");
    const holdsItems = new Set();
    for (const node of nodes) {
      const texts = [node.value ?? "", attribute(node, "href")].map(squeezed).filter(({ length }) => length > 2);
      if (!texts.some((text) => joined.includes(text) || values.some((value) => text.includes(value)))) continue;
      for (let above = node; above; above = above.parentNode) holdsItems.add(above);
    }
    for (const node of nodes) {
      const children = (node.childNodes ?? []).filter(({ tagName }) => tagName);
      if (children.filter((child) => holdsItems.has(child)).length > 1) continue;
      // A block with one text may be a caption, and must stay with its value.
      const isMovable = (child) => child && BLOCKS.has(child.tagName) && textsIn(child).length > 1;
      const pairs = children.flatMap((child, at) => (isMovable(child) && isMovable(children[at + 1]) ? at : []));
      if (pairs.length === 0) continue;
      const at = pairs[Math.floor(chance(node, seed) * pairs.length)];
      const [a, b] = [children[at], children[at + 1]].map((child) => node.childNodes.indexOf(child));
      [node.childNodes[a], node.childNodes[b]] = [node.childNodes[b], node.childNodes[a]];
    }
  },

  /** A block with a heading, a list, a link and an image opens the body. */
  banner(nodes) {
    nodes.find(({ tagName }) => tagName === "body")?.childNodes.unshift(...parseFragment(BANNER).childNodes);
  },
};

export const CHANGE_NAMES = Object.keys(CHANGES);

/** The page after the named change. With no name it is only parsed and written out again. */
export function change(name, html, seed, data) {
  const document = parse(html.replace(/^\ufeff/, ""));
  CHANGES[name]?.(nodesIn(document), seed, data);
  return serialize(document);
}
