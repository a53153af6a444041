import type { Construction } from "./construction.ts";
import { endTemplate, startSelfContained } from "./in-body.ts";
import { IN_SELECT_IN_TABLE } from "./modes.ts";
import type { Tag } from "./tags.ts";
import * as tags from "./tags.ts";

function endsSelectInTable(tree: Construction, tag: Tag, flags: number): boolean {
  const isTableTag = (flags & (tags.TABLE_FRAME | tags.CELL)) !== 0 || tag === tags.CAPTION;
  return isTableTag && tree.open.mode === IN_SELECT_IN_TABLE;
}

/** Returns false if the tag must be handled again. */
export function startInSelect(tree: Construction, tag: Tag, flags: number): boolean {
  const { open } = tree;
  if (tag === tags.OPTION || tag === tags.OPTGROUP || tag === tags.HR) {
    open.closeWithin(tags.OPTION, open.depth);
    if (tag !== tags.OPTION) open.closeWithin(tags.OPTGROUP, open.depth);
    if (tag === tags.HR) tree.insertVoid(tag);
    else tree.insert(tag);
  } else if (flags & tags.ENDS_SELECT || endsSelectInTable(tree, tag, flags)) {
    open.close(open.levelOf(tags.SELECT));
    return tag === tags.SELECT;
  } else if (tag === tags.SCRIPT || tag === tags.TEMPLATE) startSelfContained(tree, tag, flags);
  else if (tag === tags.HTML) tree.mergeAttributes(tag);
  return true;
}

/** Returns false if the tag must be handled again. */
export function endInSelect(tree: Construction, tag: Tag, flags: number): boolean {
  const { open } = tree;
  const select = open.levelOf(tags.SELECT);
  if (tag === tags.OPTION || tag === tags.OPTGROUP || tag === tags.SELECT) open.closeWithin(tag, select);
  else if (tag === tags.TEMPLATE) endTemplate(tree);
  else if (endsSelectInTable(tree, tag, flags) && open.levelOf(tag) >= Math.max(1, open.tableScope)) {
    open.close(select);
    return false;
  }
  return true;
}
