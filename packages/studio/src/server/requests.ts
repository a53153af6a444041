import * as v from "valibot";
import type { Edit } from "../protocol.ts";

const MAX_NESTING = 12;
const MAX_ROWS = 200;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.string();
const path = v.pipe(v.array(name), v.maxLength(MAX_NESTING));
const step = v.object({ name, kind: v.picklist(["text", "list", "record", "records"]) });
const steps = v.pipe(v.array(step), v.nonEmpty(), v.maxLength(MAX_NESTING));
const [page, key] = [count, v.string()];
const part = v.optional(v.tuple([count, count]));

export const EDIT: v.GenericSchema<unknown, Edit> = v.variant("type", [
  v.object({ type: v.literal("mark"), page, steps, key, part, isMap: v.optional(v.boolean()) }),
  v.object({
    type: v.literal("settle"),
    page,
    path: v.pipe(path, v.nonEmpty()),
    scope: key,
    keys: v.array(key),
    waives: v.optional(name),
  }),
  v.object({ type: v.literal("adopt"), fields: v.array(v.object({ id: count, name: v.optional(name) })) }),
  v.object({ type: v.picklist(["unmark", "reject", "rejectRecord", "keep", "leaveOut"]), page, path, key }),
  v.object({ type: v.literal("absent"), page, path, key: v.optional(key), sparesLabels: v.optional(v.boolean()) }),
  v.object({ type: v.literal("mean"), page, path, key, value: v.union([v.string(), v.number()]) }),
  v.object({ type: v.literal("waive"), path, keyword: name }),
  v.object({ type: v.literal("address"), url: v.string() }),
  v.object({ type: v.picklist(["accept", "complete", "completeAsMarked", "reopen", "clear"]), page, path }),
  v.object({ type: v.literal("add"), steps }),
  v.object({ type: v.literal("rename"), path, name }),
  v.object({ type: v.picklist(["remove", "toggleList", "unpin"]), path }),
  v.object({ type: v.literal("pin"), path, rule: v.looseObject({}) }),
  v.object({ type: v.picklist(["undo", "redo"]) }),
]);

const place = v.object({
  title: v.string(),
  first: count,
  last: count,
  start: v.optional(count),
  end: v.optional(count),
});

export const CLICK = v.object({ places: v.pipe(v.array(place), v.maxLength(8)), element: count });

export const RESULT = v.object({ key, part, ending: v.optional(name), path: v.optional(path) });

export const NUMBER = v.pipe(v.string(), v.digits(), v.transform(Number), count);
const flag = v.pipe(
  v.optional(v.string(), ""),
  v.transform((text) => text === "true"),
);

export const VIEW = v.object({ remote: flag, plain: flag });
export const SEARCH = v.object({
  area: v.picklist(["meta", "decoded", "text", "attribute"]),
  query: v.optional(v.string(), ""),
});
export const ROWS = v.object({
  from: NUMBER,
  count: v.pipe(NUMBER, v.maxValue(MAX_ROWS)),
  name: v.optional(v.string(), ""),
  onlyWarnings: flag,
  list: v.optional(v.string(), ""),
  page: v.optional(NUMBER, "0"),
});
export const TABLE = v.object({ format: v.picklist(["jsonl", "csv"]), rows: v.optional(v.string()) });
