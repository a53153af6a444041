// The marks that an edit adds.

import type { Span } from "@wrapsmith/core";
import type { OpenPage } from "../pages/open-page.ts";
import { labelByEnds } from "../values/long-text.ts";
import { emptyRecord, type ListMarks, type Mark, openList, type RecordMarks } from "./marks.ts";

/** An item or a rejection of the field with this key. */
export function itemFor(open: OpenPage, span: Span, key = ""): Mark {
  return { kind: "text", label: open.labelFor(span, key), span: span.trimmed };
}

/** Its single value. */
export function markFor(open: OpenPage, span: Span, key: string): Mark {
  const label = labelByEnds(open, key, span);
  return label ? { kind: "text", label, span: span.trimmed } : itemFor(open, span, key);
}

/** The list of this name in a record, which is added if it is not there. */
export function listIn({ fields }: RecordMarks, name: string): ListMarks {
  const old = fields.get(name);
  if (old?.kind === "list" && (old.items.length > 0 || old.gaps[0])) return old;
  const list = { ...openList(), rejected: old && "rejected" in old ? old.rejected : [] };
  fields.set(name, list);
  return list;
}

export function recordIn({ fields }: RecordMarks, name: string): RecordMarks {
  const old = fields.get(name);
  const record = old?.kind === "record" ? old : emptyRecord();
  fields.set(name, record);
  return record;
}
