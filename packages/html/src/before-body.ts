import type { Construction } from "./construction.ts";
import { startSelfContained } from "./in-body.ts";
import { AFTER_HEAD, BEFORE_HEAD, BEFORE_HTML, IN_BODY, IN_FRAMESET, IN_HEAD } from "./modes.ts";
import type { Tag } from "./tags.ts";
import * as tags from "./tags.ts";

/** Takes the next of the steps that a page may leave out: `<html>`, `<head>`, `</head>`, `<body>`. */
export function stepTowardsBody(tree: Construction): void {
  const { open } = tree;
  if (open.mode === BEFORE_HTML) tree.imply(tags.HTML, BEFORE_HEAD);
  else if (open.mode === BEFORE_HEAD) {
    open.setMode(AFTER_HEAD);
    tree.imply(tags.HEAD, IN_HEAD);
  } else if (open.mode === IN_HEAD) {
    tree.head = open.node;
    open.pop();
  } else tree.imply(tags.BODY, IN_BODY);
}

/** Returns false if the tag must be handled again. */
export function startBeforeBody(tree: Construction, tag: Tag, flags: number): boolean {
  const { open } = tree;
  const { mode } = open;
  if (tag === tags.HTML) {
    if (mode === BEFORE_HTML) tree.append(tag, BEFORE_HEAD);
    else tree.mergeAttributes(tag);
  } else if (tag === tags.HEAD && mode !== BEFORE_HTML) {
    if (mode !== BEFORE_HEAD) return true;
    open.setMode(AFTER_HEAD);
    tree.append(tag, IN_HEAD);
  } else if (mode === IN_HEAD && (flags & tags.HEAD_CONTENT || tag === tags.NOSCRIPT)) {
    startSelfContained(tree, tag, flags);
  } else if (mode === AFTER_HEAD && flags & tags.HEAD_CONTENT) {
    open.push(tree.head, tags.HEAD, IN_HEAD);
    startSelfContained(tree, tag, flags);
    tree.closeAlone(tree.head);
  } else if (mode === AFTER_HEAD && tag === tags.BODY) tree.append(tag, IN_BODY);
  else if (mode === AFTER_HEAD && tag === tags.FRAMESET) {
    open.setMode(IN_FRAMESET);
    tree.append(tag);
  } else {
    stepTowardsBody(tree);
    return false;
  }
  return true;
}

/** Returns false if the tag must be handled again. */
export function endBeforeBody(tree: Construction, tag: Tag): boolean {
  const endsHead = tag === tags.HEAD && tree.open.mode !== AFTER_HEAD;
  if (!endsHead && tag !== tags.BODY && tag !== tags.HTML && tag !== tags.BR) return true;
  stepTowardsBody(tree);
  return false;
}

export function startInFrameset(tree: Construction, tag: Tag, flags: number): void {
  if (tag === tags.NOFRAMES) startSelfContained(tree, tag, flags);
  else if (tag === tags.HTML) tree.mergeAttributes(tag);
  else if (tree.open.tag !== tags.FRAMESET) return;
  else if (tag === tags.FRAMESET) tree.append(tag);
  else if (tag === tags.FRAME) tree.appendVoid(tag);
}
