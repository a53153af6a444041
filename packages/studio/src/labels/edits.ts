import { type Field, type Match, type Rule, WrapsmithError } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import type { ExamplesFile, WrittenExample } from "@wrapsmith/node";
import { isSame, type JsonObject, own, withKey } from "../json.ts";
import type { Library } from "../pages/library.ts";
import type { OpenPage } from "../pages/open-page.ts";
import type { Edited, PageEdit, Path, SchemaEdit, Settlement, Shape, Step } from "../protocol.ts";
import { settle } from "../values/settle.ts";
import { moveField, type SetAside, withoutKeyword } from "./by-field.ts";
import { labelsAt, type Mark, type Marks, type RecordMarks, readMarks, recordsAt, writeMarks } from "./marks.ts";
import { PageEditor } from "./page-editor.ts";
import { checkName, holdsFields, type PlainName, readName, stepsTo, withShape, withSteps } from "./schema.ts";
import { asTyped } from "./typed.ts";

/** What undo goes back to. The file has no way to write a field without labels, so the schema is kept beside it. */
export interface Draft {
  readonly file: ExamplesFile;
  readonly schema: readonly Shape[];
  readonly setAside: SetAside;
}

/** All that the examples say of one page. */
export function dataOn(page: number, { examples }: ExamplesFile, library: Library): JsonObject {
  const entries = examples
    .filter((example) => library.numberOf(example) === page)
    .flatMap(({ data }) => Object.entries(data as JsonObject));
  return Object.fromEntries(entries);
}

export async function editPage(
  start: Draft,
  edit: PageEdit,
  library: Library,
  match: (schema: readonly Shape[]) => readonly Match[],
  plain: PlainName,
): Promise<Edited & { draft: Draft }> {
  const open = await library.open(edit.page);
  const draft = edit.type === "mark" ? withField(start, edit.steps, plain) : start;
  const { schema } = draft;
  const matches = match(schema);
  let replaced: Mark | undefined;
  const edited = await editMarks(draft, edit.page, library, matches, (marks) => {
    if (edit.type === "absent" && edit.sparesLabels && labelsAt(marks, edit.path).length > 0)
      throw new WrapsmithError(
        `You have labelled ${edit.path.join(".")} on this page. To replace that, use its Absent button.`,
      );
    if (edit.type === "settle") return settle(edit, stepsTo(schema, edit.path), open, marks, matches);
    const editor = new PageEditor(open, marks, matches);
    applyTo(editor, edit, schema, open);
    replaced = editor.replaced;
  });
  const learned = matches.map(({ field }) => field);
  const typed = keepingTypes(draft, edited, learned, plain);
  const waiver =
    edit.type === "settle" && edit.waives && ({ type: "waive", path: edit.path, keyword: edit.waives } as const);
  return { draft: waiver ? editSchema(typed, waiver, plain) : typed, replaced: replaced && quote(replaced.label.text) };
}

/** A label such as 19.5 gives its field a conversion, which a click does not. When that label goes, the key takes over. */
function keepingTypes(before: Draft, after: Draft, learned: readonly Field[], plain: PlainName): Draft {
  let draft = after;
  const visit = (shapes: readonly Shape[], fields: readonly Field[], parent: Path): void => {
    for (const { name, fields: inner } of shapes) {
      const [field, path] = [fields.find((other) => plain(other.name) === plain(name)), [...parent, name]];
      visit(inner, field?.fields ?? [], path);
      const conversion = field?.conversion?.plugIn;
      if (!conversion || name !== plain(name)) continue;
      const typedIn = ({ file }: Draft): Mark[] =>
        file.examples
          .flatMap(({ data }) => labelsAt(readMarks(data), path))
          .filter(({ label }) => conversion.claims?.(label.value ?? label.text));
      const left = typedIn(after);
      // A date or an address that is left may be the page's own text, which gives no conversion.
      if (left.length < typedIn(before).length && left.every(({ label }) => label.value === undefined))
        draft = editSchema(draft, { type: "rename", path, name: `${name}:${conversion.name}` }, plain);
    }
  };
  visit(after.schema, learned, []);
  return draft;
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
    examples[index] = {
      ...example,
      data: withKey(example.data as JsonObject, name, asTyped(own(example.data, name), own(after, name))),
    };
  }
  return { ...draft, file: { ...draft.file, examples } };
}

/** The draft with the field that `steps` lead to. One that is there takes the conversion that is asked for, or becomes a list. */
function withField(draft: Draft, steps: readonly Step[], plain: PlainName): Draft {
  const path = steps.map(({ name }) => name);
  const old = path.reduce<Shape | undefined>(
    (outer, key) => outer?.fields.find((shape) => plain(shape.name) === plain(key)),
    { name: "", kind: "record", fields: draft.schema },
  );
  const { name, kind } = steps.at(-1) as Step;
  let start = draft;
  if (old && !holdsFields(old.kind) && name !== plain(name))
    start = editSchema(start, { type: "rename", path: path.with(-1, old.name), name }, plain);
  if (old?.kind === "text" && kind === "list") start = editSchema(start, { type: "toggleList", path }, plain);
  return { ...start, schema: withSteps(start.schema, steps, plain) };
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
  } else if (edit.type === "keep" || edit.type === "leaveOut") {
    editor.decidePart(steps, open.spanFor(edit.key), edit.type === "keep");
  } else if (edit.type === "mean") editor.mean(steps, open.spanFor(edit.key), edit.value);
  else if (edit.type === "absent") {
    if (edit.key) editor.dismiss(steps, open.spanFor(edit.key));
    else editor.markAbsent(steps, undefined);
  } else if (edit.type === "complete" || edit.type === "completeAsMarked") {
    const { name, kind } = steps.at(-1) as Shape;
    if (kind !== "list" && kind !== "records") throw new WrapsmithError(`"${name}" is not a list.`);
    editor.complete(steps, edit.type === "complete");
  } else editor[edit.type](steps);
}

export function editSchema(draft: Draft, edit: SchemaEdit, plain: PlainName): Draft {
  const { file, schema, setAside } = draft;
  if (edit.type === "add") return { ...draft, schema: withSteps(schema, edit.steps, plain) };
  const { path } = edit;
  const steps = stepsTo(schema, path);
  const shape = steps.at(-1);
  if (!shape) throw new WrapsmithError("Choose a field.");
  const dotted = path.join(".");

  /** Puts `next` in the field's place, and changes the record that holds it wherever that is labelled. */
  const become = (next: Shape | undefined, change: (record: RecordMarks, page: string) => void): Draft => {
    const top = path[0] as string;
    const examples = file.examples.map((example) => {
      const typed = own(example.data, top);
      if (typed === undefined) return example;
      const marks = readMarks(Object.fromEntries([[top, typed]]));
      for (const record of recordsAt(marks, path.slice(0, -1))) change(record, example.page);
      const changed = Object.entries(writeMarks(marks) ?? {}).map(([name, value]) => [name, asTyped(typed, value)]);
      const entries = Object.entries(example.data as JsonObject).flatMap((entry) =>
        entry[0] === top ? changed : [entry],
      );
      return { ...example, data: Object.fromEntries(entries) };
    });
    const moved = next && path.with(-1, next.name).join(".");
    return {
      file: moveField({ ...file, examples }, dotted, moved, plain),
      schema: withShape(schema, path, () => next),
      setAside: moveField(setAside, dotted, moved, plain),
    };
  };

  switch (edit.type) {
    case "pin":
    case "unpin": {
      const key = Object.keys(file.rules ?? {}).find((other) => plain(other) === plain(dotted)) ?? dotted;
      const rules = withKey(file.rules ?? {}, key, edit.type === "pin" ? edit.rule : undefined) as Record<string, Rule>;
      return { ...draft, file: { ...file, rules: Object.keys(rules).length > 0 ? rules : undefined } };
    }
    case "waive":
      return { ...draft, file: withoutKeyword(file, dotted, edit.keyword, plain) };
    case "remove":
      return become(undefined, ({ fields }) => fields.delete(shape.name));
    case "toggleList": {
      const kind = ({ text: "list", list: "text", record: "records", records: "record" } as const)[shape.kind];
      return become({ ...shape, kind }, ({ fields }, page) => {
        const marks = fields.get(shape.name);
        if (marks)
          fields.set(shape.name, kind === "list" || kind === "records" ? asList(marks) : asSingle(marks, page));
      });
    }
    case "rename": {
      const { name, isList } = readName(edit.name);
      if (isList) {
        const listed =
          shape.kind === "text" || shape.kind === "record"
            ? editSchema(draft, { type: "toggleList", path }, plain)
            : draft;
        return editSchema(listed, { ...edit, name }, plain);
      }
      if (name === shape.name) return draft;
      checkName(
        name,
        (steps.at(-2)?.fields ?? schema).filter((other) => other !== shape),
        plain,
      );
      return become({ ...shape, name }, ({ fields }) => {
        const entries = [...fields];
        fields.clear();
        for (const [key, marks] of entries) fields.set(key === shape.name ? name : key, marks);
      });
    }
  }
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
