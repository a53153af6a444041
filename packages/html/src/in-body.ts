import type { Construction } from "./construction.ts";
import { endFormatting, reconstructFormatting, startFormatting } from "./formatting.ts";
import { IN_BODY, IN_SELECT, IN_SELECT_IN_TABLE, IN_TABLE, IN_TEMPLATE } from "./modes.ts";
import type { OpenElements } from "./open-elements.ts";
import type { Tag } from "./tags.ts";
import * as tags from "./tags.ts";

const NOT_INLINE = tags.OWN_RULE | tags.HEAD_CONTENT | tags.RAW_TEXT | tags.MEDIA_PART | tags.TABLE_PART;

export function startInBody(tree: Construction, tag: Tag, flags: number): void {
  const { open } = tree;
  if (flags & tags.BLOCK) {
    closeParagraph(open);
    if (flags & open.flags & tags.HEADING) open.pop();
    if (flags & tags.DROPS_NEWLINE) tree.dropsNewline = true;
    tree.insert(tag);
  } else if (flags & tags.FORMATTING) startFormatting(tree, tag);
  else if (!(flags & NOT_INLINE)) startInline(tree, tag, flags);
  else if (flags & tags.OWN_RULE) startByOwnRule(tree, tag);
  else if (!(flags & tags.TABLE_PART)) {
    if (tag === tags.XMP || tag === tags.PLAINTEXT) closeParagraph(open);
    if (tag === tags.XMP) reconstructFormatting(tree);
    startSelfContained(tree, tag, flags);
  }
}

/** Starts an element that is void, holds raw text or holds a fragment: it changes nothing around it. */
export function startSelfContained(tree: Construction, tag: Tag, flags: number): void {
  if (flags & (tags.VOID | tags.MEDIA_PART)) {
    tree.insertVoid(tag);
  } else if (tag === tags.TEMPLATE) {
    tree.append(tag, IN_TEMPLATE);
    tree.formatting.addMarker();
  } else {
    if (tag === tags.SCRIPT || tag === tags.STYLE) tree.append(tag, IN_BODY);
    else tree.insert(tag, IN_BODY);
    tree.contentIsRaw = true;
    tree.dropsNewline = (flags & tags.DROPS_NEWLINE) !== 0;
  }
}

function startInline(tree: Construction, tag: Tag, flags: number): void {
  reconstructFormatting(tree);
  if (flags & tags.VOID) tree.insertVoid(tag);
  else if (tag === tags.SELECT) tree.insert(tag, tree.open.mode >= IN_TABLE ? IN_SELECT_IN_TABLE : IN_SELECT);
  else tree.insert(tag);
  if (flags & tags.MARKER) tree.formatting.addMarker();
}

function startByOwnRule(tree: Construction, tag: Tag): void {
  const { open } = tree;
  switch (tag) {
    case tags.LI:
    case tags.DD:
    case tags.DT:
      if (tag === tags.LI) open.closeWithin(tag, open.itemScope);
      else if (!open.closeWithin(tags.DD, open.itemScope)) open.closeWithin(tags.DT, open.itemScope);
      closeParagraph(open);
      tree.insert(tag);
      break;
    case tags.TABLE:
      if (!tree.quirks) closeParagraph(open);
      tree.insert(tag, IN_TABLE);
      break;
    case tags.HR:
      closeParagraph(open);
      tree.insertVoid(tag);
      break;
    case tags.FORM:
      if (tree.form !== 0 && open.fragment === 0) break;
      closeParagraph(open);
      tree.insert(tag);
      if (open.fragment === 0) tree.form = open.node;
      break;
    case tags.BUTTON:
      open.closeWithin(tag, open.scope);
      startInline(tree, tag, 0);
      break;
    case tags.OPTION:
    case tags.OPTGROUP:
      if (open.tag === tags.OPTION) open.pop();
      startInline(tree, tag, 0);
      break;
    case tags.SVG:
    case tags.MATH:
      reconstructFormatting(tree);
      startForeign(tree, tag, tag === tags.SVG ? tags.IN_SVG : tags.IN_MATH);
      break;
    case tags.NOSCRIPT:
      startSelfContained(tree, tag, 0);
      break;
    case tags.IMAGE:
      startInline(tree, tags.IMG, tags.VOID);
      break;
    case tags.RB:
    case tags.RTC:
    case tags.RP:
    case tags.RT:
      if (open.levelOf(tags.RUBY) > open.scope) closeImplied(open, tag === tags.RP || tag === tags.RT);
      tree.insert(tag);
      break;
    case tags.HTML:
    case tags.BODY:
      tree.mergeAttributes(tag);
  }
}

export function startForeign(tree: Construction, tag: Tag, namespace: number): void {
  tree.insert(tree.table.inNamespace(tag, namespace));
  if (tree.selfClosing) tree.open.pop();
}

export function endInBody(tree: Construction, tag: Tag, flags: number): void {
  const { open } = tree;
  if (flags & tags.FORMATTING) endFormatting(tree, tag);
  else if (flags & (tags.SPECIAL | tags.BLOCK)) endSpecial(tree, tag, flags);
  else if (tag === tags.BR) {
    reconstructFormatting(tree);
    tree.place(tag, 0, 0);
  } else open.closeWithin(tag, open.special);
}

function endSpecial(tree: Construction, tag: Tag, flags: number): void {
  const { open } = tree;
  if (tag === tags.P) {
    if (!closeParagraph(open)) tree.place(tag, 0, 0);
  } else if (tag === tags.LI) {
    open.closeWithin(tag, Math.max(open.scope, open.levelOf(tags.UL), open.levelOf(tags.OL)));
  } else if (flags & tags.HEADING) {
    let level = 0;
    for (const heading of tags.HEADINGS) level = Math.max(level, open.levelOf(heading));
    if (level > open.scope) open.close(level);
  } else if (tag === tags.FORM) endForm(tree);
  else if (tag === tags.TEMPLATE) endTemplate(tree);
  else if (tag !== tags.BODY && tag !== tags.HTML && tag !== tags.NOSCRIPT) {
    if (open.closeWithin(tag, open.scope) && flags & tags.MARKER) tree.formatting.clearToMarker();
  }
}

export function endTemplate(tree: Construction): void {
  if (tree.open.closeWithin(tags.TEMPLATE, tree.open.fragment)) tree.formatting.clearToMarker();
}

function endForm(tree: Construction): void {
  const { open, form } = tree;
  if (open.fragment > 0) {
    open.closeWithin(tags.FORM, open.scope);
    return;
  }
  tree.form = 0;
  if (form === 0 || open.levelOfNode(form) < open.scope) return;
  closeImplied(open, false);
  tree.closeAlone(form);
}

function closeParagraph(open: OpenElements): boolean {
  return open.levelOf(tags.P) > 0 && open.closeWithin(tags.P, Math.max(open.scope, open.levelOf(tags.BUTTON)));
}

function closeImplied(open: OpenElements, keepRtc: boolean): void {
  while (open.flags & tags.IMPLIED_END && !(keepRtc && open.tag === tags.RTC)) open.pop();
}
