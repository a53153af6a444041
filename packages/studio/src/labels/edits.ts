import { type Match, type Rule, WrapsmithError } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import type { ExamplesFile, WrittenExample } from "@wrapsmith/node";
import { isObject, isSame, type JsonObject, own, withKey } from "../json.ts";
import type { Library } from "../pages/library.ts";
import type { OpenPage } from "../pages/open-page.ts";
import type { Edited, PageEdit, SchemaEdit, Settlement, Shape } from "../protocol.ts";
import { settle } from "../values/settle.ts";
import { type Mark, type Marks, type RecordMarks, readMarks, recordsAt, writeMarks } from "./marks.ts";
import { PageEditor } from "./page-editor.ts";
import { checkName, dottedNames, holdsFields, schemaOf, stepsTo, withShape, withSteps } from "./schema.ts";

/** What undo goes back to. The file has no way to write a field without labels, so the schema is kept beside it. */
export interface Draft {
  readonly file: ExamplesFile;
  readonly schema: readonly Shape[];
}

/** All that the examples say of one page. */
export function dataOn(page: number, { examples }: ExamplesFile, library: Library): JsonObject {
  const entries = examples
    .filter((example) => library.numberOf(example) === page)
    .flatMap(({ data }) => Object.entries(data as JsonObject));
  return Object.fromEntries(entries);
}

export async function editPage(
  draft: Draft,
  edit: PageEdit,
  library: Library,
  matches: readonly Match[],
): Promise<Edited & { draft: Draft }> {
  const open = await library.open(edit.page);
  const schema = edit.type === "mark" ? withSteps(draft.schema, edit.steps) : draft.schema;
  let replaced: Mark | undefined;
  const edited = await editMarks({ ...draft, schema }, edit.page, library, matches, (marks) => {
    if (edit.type === "settle") return settle(edit, stepsTo(schema, edit.path), open, marks, matches);
    const editor = new PageEditor(open, marks, matches);
    applyTo(editor, edit, schema, open);
    replaced = editor.replaced;
  });
  return { draft: edited, replaced: replaced && quote(replaced.label.text) };
}

/** The draft with a page's marks as `change` leaves them. Its schema must have their fields. */
export async function editMarks(
  draft: Draft,
  page: number,
  library: Library,
  matches: readonly Match[],
  change: (marks: RecordMarks) => void,
): Promise<Draft> {
  const { schema } = draft;
  const marks = readMarks(dataOn(page, draft.file, library), await library.open(page), matches);
  const before = writeMarks(marks);
  change(marks);
  const after = writeMarks(marks);

  const examples = [...draft.file.examples];
  const isOwn = (example: WrittenExample): boolean => library.numberOf(example) === page;
  // Only the fields that changed are written again, so the others stay as they were typed.
  for (const { name } of schema) {
    if (isSame(own(before, name), own(after, name))) continue;
    if (!examples.some(isOwn)) examples.push(await library.exampleFor(page));
    const having = examples.findLastIndex((example) => isOwn(example) && own(example.data, name) !== undefined);
    const index = having < 0 ? examples.findIndex(isOwn) : having;
    const example = examples[index] as WrittenExample;
    examples[index] = { ...example, data: withKey(example.data as JsonObject, name, own(after, name)) };
  }
  return tidy({ file: { ...draft.file, examples }, schema }, library);
}

function applyTo(
  editor: PageEditor,
  edit: Exclude<PageEdit, Settlement>,
  schema: readonly Shape[],
  open: OpenPage,
): void {
  if (edit.type === "mark") {
    const whole = open.spanFor(edit.key);
    const span = edit.part ? whole.slice(...edit.part) : whole;
    if (!span) throw new WrapsmithError("The selection has no text.");
    if (edit.isMap) editor.markMap(edit.steps, span);
    else if (holdsFields(edit.steps.at(-1)?.kind ?? "record"))
      throw new WrapsmithError("Name a field inside the record.");
    else editor.mark(edit.steps, span);
    return;
  }
  const steps = stepsTo(schema, edit.path);
  if (steps.length === 0 && edit.type !== "accept" && edit.type !== "clear")
    throw new WrapsmithError("Choose a field.");
  if (edit.type === "unmark" || edit.type === "reject" || edit.type === "rejectRecord") {
    editor[edit.type](steps, open.spanFor(edit.key));
  } else if (edit.type === "absent") editor.markAbsent(steps, edit.key ? open.spanFor(edit.key) : undefined);
  else if (edit.type === "complete" || edit.type === "completeAsMarked") {
    const { name, kind } = steps.at(-1) as Shape;
    if (kind !== "list" && kind !== "records") throw new WrapsmithError(`"${name}" is not a list.`);
    editor.complete(steps, edit.type === "complete");
  } else editor[edit.type](steps);
}

export function editSchema({ file, schema }: Draft, edit: SchemaEdit, library: Library): Draft {
  if (edit.type === "add") return { file, schema: withSteps(schema, edit.steps) };
  const { path } = edit;
  const steps = stepsTo(schema, path);
  const shape = steps.at(-1);
  if (!shape) throw new WrapsmithError("Choose a field.");
  const dotted = path.join(".");
  const rules = file.rules ?? {};
  const withRules = (next: JsonObject): ExamplesFile => ({ ...file, rules: next as Record<string, Rule> });

  /** Changes the record that holds the field, wherever it is labelled. */
  const rewrite = (from: ExamplesFile, change: (record: RecordMarks, page: string) => void): ExamplesFile => ({
    ...from,
    examples: from.examples.map((example) => {
      const marks = readMarks(example.data);
      const before = writeMarks(marks);
      for (const record of recordsAt(marks, path.slice(0, -1))) change(record, example.page);
      const entries = Object.entries(writeMarks(marks) ?? {}).map(([name, value]) => [
        name,
        isSame(value, own(before, name)) ? own(example.data, name) : value,
      ]);
      return { ...example, data: Object.fromEntries(entries) };
    }),
  });
  const finish = (next: ExamplesFile, changed: Shape | undefined): Draft =>
    tidy({ file: next, schema: withShape(schema, path, () => changed) }, library);

  switch (edit.type) {
    case "pin":
      return finish(withRules(withKey(rules, dotted, edit.rule)), shape);
    case "unpin":
      return finish(withRules(withKey(rules, dotted, undefined)), shape);
    case "remove":
      return finish(
        rewrite(withExpectationsMoved(file, dotted, undefined), ({ fields }) => fields.delete(shape.name)),
        undefined,
      );
    case "toggleList": {
      const kind = ({ text: "list", list: "text", record: "records", records: "record" } as const)[shape.kind];
      const toggled = rewrite(withRules(withKey(rules, dotted, undefined)), ({ fields }, page) => {
        const marks = fields.get(shape.name);
        if (marks)
          fields.set(shape.name, kind === "list" || kind === "records" ? asList(marks) : asSingle(marks, page));
      });
      return finish(toggled, { ...shape, kind });
    }
    case "rename": {
      const { name } = edit;
      if (name === shape.name) return { file, schema };
      checkName(name);
      if ((steps.at(-2)?.fields ?? schema).some((other) => other.name === name)) {
        throw new WrapsmithError(`There is a field "${name}" already.`);
      }
      const renamed = [...path.slice(0, -1), name].join(".");
      const moved = Object.entries(rules).map(([key, rule]) => [
        `${key}.`.startsWith(`${dotted}.`) ? renamed + key.slice(dotted.length) : key,
        rule,
      ]);
      const next = rewrite(
        withExpectationsMoved(withRules(Object.fromEntries(moved)), dotted, renamed),
        ({ fields }) => {
          const entries = [...fields];
          fields.clear();
          for (const [key, marks] of entries) fields.set(key === shape.name ? name : key, marks);
        },
      );
      return finish(next, { ...shape, name });
    }
  }
}

/** The expectations of a field, and of those under it, follow it to its new name, or go with it. */
function withExpectationsMoved(file: ExamplesFile, from: string, to: string | undefined): ExamplesFile {
  if (!file.expect) return file;
  const entries = Object.entries(file.expect).flatMap(([key, expectation]) => {
    const name = `${key}.`.startsWith(`${from}.`) ? to && to + key.slice(from.length) : key;
    return name ? [[name, expectation]] : [];
  });
  return { ...file, expect: Object.fromEntries(entries) };
}

function asList(marks: Marks): Marks {
  if (marks.kind === "list") return marks;
  if (marks.kind === "absent") return { kind: "list", items: [], gaps: [false], rejected: [] };
  if (marks.kind === "rejected") return { kind: "list", items: [], gaps: [true], rejected: marks.rejected };
  return { kind: "list", items: [marks], gaps: [true, true], rejected: [] };
}

function asSingle(marks: Marks, page: string): Marks {
  if (marks.kind !== "list") return marks;
  const { items, gaps, rejected } = marks;
  if (items.length > 1) throw new WrapsmithError(`${page} has ${items.length} items marked. Remove all but one first.`);
  return items[0] ?? (gaps[0] ? { kind: "rejected", rejected } : { kind: "absent" });
}

/** Drops the examples that no longer say anything, and the pins of fields that are gone, which `learn` would refuse. */
function tidy({ file: { rules, ...file }, schema }: Draft, library: Library): Draft {
  const isNeeded = (example: WrittenExample): boolean =>
    (isObject(example.data) && Object.keys(example.data).length > 0) ||
    example.url !== undefined ||
    !library.entries[library.numberOf(example) ?? -1]?.isListed;
  const labelled = new Set(dottedNames(schemaOf(file, [])));
  const pins = Object.entries(rules ?? {}).filter(([name]) => labelled.has(name));
  const examples = file.examples.filter(isNeeded);
  return { file: { ...file, examples, ...(pins.length > 0 ? { rules: Object.fromEntries(pins) } : {}) }, schema };
}
