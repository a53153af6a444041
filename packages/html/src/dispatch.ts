import { endBeforeBody, startBeforeBody, startInFrameset, stepTowardsBody } from "./before-body.ts";
import type { Construction } from "./construction.ts";
import { reconstructFormatting } from "./formatting.ts";
import { endInBody, endTemplate, startInBody, startSelfContained } from "./in-body.ts";
import { endInForeign, isInForeignContent, startInForeign } from "./in-foreign.ts";
import { endInSelect, startInSelect } from "./in-select.ts";
import { endInTable, startInTable } from "./in-table.ts";
import * as modes from "./modes.ts";
import { skipSpace } from "./raw-text.ts";
import type { Tag } from "./tags.ts";
import * as tags from "./tags.ts";

export function startTag(tree: Construction, tag: Tag): void {
  const flags = tree.table.flagsOf(tag);
  if (tree.open.flags & tags.FOREIGN && startInForeign(tree, tag, flags)) return;
  while (!startInMode(tree, tag, flags));
}

export function endTag(tree: Construction, tag: Tag): void {
  const flags = tree.table.flagsOf(tag);
  if (tree.open.flags & tags.FOREIGN && endInForeign(tree, tag)) return;
  while (!endInMode(tree, tag, flags));
}

export function text(tree: Construction, start: number, end: number): void {
  const { open } = tree;
  if (open.mode === modes.IN_BODY || open.mode === modes.IN_CELL) textInBody(tree, start, end);
  else textElsewhere(tree, start, end);
}

/** Even an empty page has a head and a body. */
export function endOfPage(tree: Construction): void {
  const { open } = tree;
  while (open.closeWithin(tags.TEMPLATE, 0));
  while (open.mode <= modes.AFTER_HEAD) stepTowardsBody(tree);
}

/** Returns false if the mode has changed and the tag must be handled again. */
function startInMode(tree: Construction, tag: Tag, flags: number): boolean {
  const { mode } = tree.open;
  if (mode === modes.IN_BODY || (mode === modes.IN_CELL && !(flags & tags.TABLE_PART))) startInBody(tree, tag, flags);
  else if (mode >= modes.IN_TABLE) return startInTable(tree, tag, flags);
  else if (mode <= modes.AFTER_HEAD) return startBeforeBody(tree, tag, flags);
  else if (mode === modes.IN_FRAMESET) startInFrameset(tree, tag, flags);
  else if (mode !== modes.IN_TEMPLATE) return startInSelect(tree, tag, flags);
  else if (flags & tags.HEAD_CONTENT) startSelfContained(tree, tag, flags);
  else {
    tree.open.setMode(modeOfTemplate(tag, flags));
    return false;
  }
  return true;
}

function endInMode(tree: Construction, tag: Tag, flags: number): boolean {
  const { open } = tree;
  const { mode } = open;
  if (mode === modes.IN_BODY) endInBody(tree, tag, flags);
  else if (mode >= modes.IN_TABLE) endInTable(tree, tag, flags);
  else if (mode <= modes.AFTER_HEAD) return endBeforeBody(tree, tag);
  else if (mode >= modes.IN_SELECT) return endInSelect(tree, tag, flags);
  else if (tag === tags.TEMPLATE) endTemplate(tree);
  else if (tag === tags.FRAMESET) open.closeWithin(tag, open.depth);
  return true;
}

/** A template's first tag says what the template stands in for. */
function modeOfTemplate(tag: Tag, flags: number): modes.Mode {
  if (flags & tags.CELL) return modes.IN_ROW;
  if (tag === tags.TR) return modes.IN_SECTION;
  if (tag === tags.COL) return modes.IN_COLUMN_GROUP;
  return flags & tags.TABLE_PART ? modes.IN_TABLE : modes.IN_BODY;
}

function textInBody(tree: Construction, start: number, end: number): void {
  if (!isInForeignContent(tree)) reconstructFormatting(tree);
  tree.insertText(start, end);
}

/** White space is dropped where it can never show: before the body, and between table parts. */
function textElsewhere(tree: Construction, start: number, end: number): void {
  const { open } = tree;
  const { mode } = open;
  if (mode === modes.IN_SELECT || mode === modes.IN_SELECT_IN_TABLE) tree.insertText(start, end);
  else if (mode <= modes.AFTER_HEAD || mode === modes.IN_COLUMN_GROUP) {
    const first = skipSpace(tree.source, start, end);
    if (first === end || (mode === modes.IN_COLUMN_GROUP && !open.closeWithin(tags.COLGROUP, open.depth))) return;
    while (open.mode <= modes.AFTER_HEAD) stepTowardsBody(tree);
    textInBody(tree, first, end);
  } else if (mode !== modes.IN_FRAMESET) {
    if (!(open.flags & tags.TABLE_FRAME) || skipSpace(tree.source, start, end) < end) textInBody(tree, start, end);
  }
}
