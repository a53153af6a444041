// The session as the browser is shown it.

import { KEY } from "@wrapsmith/core/tools";
import type { PageResult } from "@wrapsmith/node";
import { own } from "./json.ts";
import { dottedNames, holdsFields } from "./labels/schema.ts";
import type { Cell, FieldView, Overview, Path, Row, Rows, Shape, Suggestion } from "./protocol.ts";
import type { Session } from "./session.ts";

const CELL = { values: 6, length: 200 };
const MAX_SUGGESTIONS = 10;

export function overviewOf(session: Session): Overview {
  const { store, library, trainer, draft } = session;
  const fields = draft.schema.map((shape) => viewOf(shape, [], session));
  const hasRule = (field: FieldView): boolean => field.rule !== undefined || field.fields.some(hasRule);
  return {
    serial: session.serial,
    file: store.path,
    isSaved: store.exists,
    pageCount: library.entries.length,
    edition: library.edition,
    fields,
    canUndo: session.earlier.length > 0,
    canRedo: session.undone.length > 0,
    phase: trainer.phase,
    stamp: trainer.stamp,
    rowsDone: trainer.surveyed,
    rowsWithWarnings: trainer.surveys.filter(({ result }) => warningsOf(result).length > 0).length,
    hasWrapper: trainer.wrapper !== undefined && fields.some(hasRule),
    suggestions: suggestionsOf(session),
    proposals: session.proposer.offered(draft),
    problem: session.fileProblem ?? trainer.problem,
  };
}

function viewOf(shape: Shape, parent: Path, session: Session): FieldView {
  const path = [...parent, shape.name];
  const dotted = path.join(".");
  const report = session.trainer.reportOn(path[0] as string);
  const isOwn = ({ field }: { field: string }): boolean => field === session.trainer.fieldName(dotted);
  const learned = report?.fields.find(isOwn);
  return {
    ...shape,
    path,
    fields: shape.fields.map((inner) => viewOf(inner, path, session)),
    rule: learned && { description: learned.description, builders: learned.builders },
    confidence: learned?.confidence,
    runnersUp: learned?.runnersUp ?? [],
    isPinned: Object.keys(session.draft.file.rules ?? {}).some((key) =>
      isOwn({ field: session.trainer.fieldName(key) }),
    ),
    failure: report?.failures.find(isOwn)?.message,
    notice: report?.notices.find(isOwn)?.message,
  };
}

/** Finds a field's dotted keys by what the wrapper calls it, which lacks any conversion's name. */
export function keysIn({ draft, trainer }: Session): (field: string) => string {
  const keys = new Map(dottedNames(draft.schema).map((key) => [trainer.fieldName(key), key]));
  return (field) => keys.get(field) ?? field;
}

/** The most doubtful pages, without those on which the field in doubt has been labelled. */
function suggestionsOf(session: Session): Suggestion[] {
  const { trainer, draft, library } = session;
  const keyOf = keysIn(session);
  const labelled = new Map(draft.file.examples.map((example) => [library.numberOf(example), example.data]));
  const isSettled = (page: number, field: string): boolean => {
    const said = own(labelled.get(page), field.split(".")[0] as string);
    return said !== undefined && !JSON.stringify(said).includes('"..."');
  };
  return trainer.surveys
    .flatMap(({ doubt }, page) => (doubt ? { ...doubt, page, field: keyOf(doubt.field) } : []))
    .filter(({ page, field }) => !isSettled(page, field))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_SUGGESTIONS);
}

export interface RowQuery {
  readonly from: number;
  readonly count: number;
  /** Only pages whose name has this in it. */
  readonly name: string;
  readonly onlyWarnings: boolean;
}

export function rowsOf(session: Session, { from, count, name, onlyWarnings }: RowQuery): Rows {
  const { library, trainer, draft } = session;
  const keyOf = keysIn(session);
  const examples = draft.file.examples.filter(({ data }) => Object.keys(data as object).length > 0);
  const labelled = new Set(examples.map((example) => library.numberOf(example)));
  const pages = [...library.entries.keys()].filter(
    (page) =>
      library.shortName(page).toLowerCase().includes(name.toLowerCase()) &&
      (!onlyWarnings || warningsOf(trainer.surveys[page]?.result).length > 0),
  );
  const rows = pages.slice(from, from + count).map((page): Row => {
    const result = trainer.surveys[page]?.result;
    return {
      page,
      name: library.shortName(page),
      isLabelled: labelled.has(page),
      isStale: trainer.phase !== "idle" && page >= trainer.surveyed,
      cells: result && "data" in result ? cellsOf(draft.schema, [result.data], "", trainer) : [],
      warnings: warningsOf(result).map(({ field, message }) => ({ field: field && keyOf(field), message })),
    };
  });
  return { total: pages.length, from, rows };
}

function warningsOf(result: PageResult | undefined): Row["warnings"] {
  return !result ? [] : "error" in result ? [{ message: result.error }] : result.warnings;
}

function cellsOf(
  shapes: readonly Shape[],
  records: readonly unknown[],
  parent: string,
  trainer: Session["trainer"],
): [string, Cell][] {
  return shapes.flatMap(({ name, kind, fields }): [string, Cell][] => {
    const found = records.flatMap((record) => own(record, trainer.fieldName(name)) ?? []);
    const isMap = fields[0]?.name === KEY;
    if (holdsFields(kind) && !isMap) return cellsOf(fields, found, `${parent}${name}.`, trainer);
    const all = isMap ? found.flatMap((map) => Object.entries(map as object).map((entry) => entry.join(": "))) : found;
    const values = all.slice(0, CELL.values).map((value) => String(value).slice(0, CELL.length));
    return [[parent + name, { values, count: all.length }]];
  });
}
