import type { Construction } from "./construction.ts";
import { endInBody, startInBody } from "./in-body.ts";
import { IN_CAPTION, IN_CELL, IN_COLUMN_GROUP, IN_ROW, IN_SECTION, IN_TABLE } from "./modes.ts";
import type { OpenElements } from "./open-elements.ts";
import type { Tag } from "./tags.ts";
import * as tags from "./tags.ts";

/** A start tag in any mode inside a table. Returns false if the tag must be handled again. */
export function startInTable(tree: Construction, tag: Tag, flags: number): boolean {
  const { open } = tree;
  if (open.mode === IN_COLUMN_GROUP && tag !== tags.TEMPLATE && tag !== tags.HTML) {
    if (tag !== tags.COL) return !open.closeWithin(tags.COLGROUP, open.depth);
    tree.appendVoid(tag);
  } else if (flags & tags.TABLE_PART) return startPart(tree, tag, flags);
  else if (open.mode === IN_CELL || open.mode === IN_CAPTION) startInBody(tree, tag, flags);
  else if (tag === tags.TABLE) return !open.closeWithin(tag, open.tableScope);
  else if (tag === tags.FORM) {
    if (tree.form === 0 && open.fragment === 0) tree.form = tree.appendVoid(tag);
  } else if (tag === tags.INPUT && tree.keyword("type") === "hidden") tree.appendVoid(tag);
  else startInBody(tree, tag, flags);
  return true;
}

/** Moves one level towards the place where a table part belongs, and opens it once there. */
function startPart(tree: Construction, tag: Tag, flags: number): boolean {
  const { open } = tree;
  const level = levelOfMode(open);
  const { mode } = open;
  const fits =
    mode === IN_TABLE ||
    (mode === IN_ROW && flags & tags.CELL) ||
    (mode === IN_SECTION && (flags & tags.CELL || tag === tags.TR));
  if (!fits) {
    // A template can stand in for a row or a section, and then there is none to close.
    if (level === open.fragment) return true;
    closePart(tree, level);
    return false;
  }
  if (open.depth > level) open.close(level + 1);
  if (mode === IN_ROW) tree.append(tag, IN_CELL);
  else if (mode === IN_SECTION && tag === tags.TR) tree.append(tag, IN_ROW);
  else if (flags & tags.SECTION) tree.append(tag, IN_SECTION);
  else if (tag === tags.CAPTION) tree.append(tag, IN_CAPTION);
  else if (tag === tags.COLGROUP) tree.append(tag, IN_COLUMN_GROUP);
  else {
    if (mode === IN_SECTION) tree.imply(tags.TR, IN_ROW);
    else if (tag === tags.COL) tree.imply(tags.COLGROUP, IN_COLUMN_GROUP);
    else tree.imply(tags.TBODY, IN_SECTION);
    return false;
  }
  if (flags & tags.MARKER) tree.formatting.addMarker();
  return true;
}

/** An end tag in any mode inside a table. */
export function endInTable(tree: Construction, tag: Tag, flags: number): void {
  const { open } = tree;
  if (open.mode === IN_COLUMN_GROUP && tag !== tags.TEMPLATE) {
    if (tag === tags.COL || !open.closeWithin(tags.COLGROUP, open.depth)) return;
  }
  if (flags & tags.TABLE_PART || tag === tags.TABLE) {
    const level = open.levelOf(tag);
    if (level > 0 && level >= open.tableScope) closePart(tree, level);
  } else endInBody(tree, tag, flags);
}

function closePart(tree: Construction, level: number): void {
  const { open } = tree;
  if (open.mode === IN_CELL || open.mode === IN_CAPTION) tree.formatting.clearToMarker();
  open.close(level);
}

/** The level of the element that set the current mode. */
function levelOfMode(open: OpenElements): number {
  switch (open.mode) {
    case IN_CELL:
      return Math.max(open.levelOf(tags.TD), open.levelOf(tags.TH));
    case IN_ROW:
      return Math.max(open.levelOf(tags.TR), open.fragment);
    case IN_SECTION:
      return Math.max(open.levelOf(tags.TBODY), open.levelOf(tags.THEAD), open.levelOf(tags.TFOOT), open.fragment);
    case IN_CAPTION:
      return open.levelOf(tags.CAPTION);
    default:
      return open.tableScope;
  }
}
