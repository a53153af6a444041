export { buildTree } from "./build-tree.ts";
export { looksLikeHtml, plainTree } from "./plain-text.ts";
export { skipSpace } from "./raw-text.ts";
export { DOCUMENT, TEXT, type Tree } from "./tree.ts";
