// The session as the browser is shown it.

import { own } from "./json.ts";
import { dottedNames } from "./labels/schema.ts";
import { partsOf } from "./learning/parts.ts";
import type { FieldView, Overview, Path, SetbackView, Shape, Suggestion } from "./protocol.ts";
import type { Session } from "./session.ts";
import { brokenKeyword, wordingFor } from "./wording.ts";

const MAX_SUGGESTIONS = 10;

type Reword = ReturnType<typeof wordingFor>;

export function overviewOf(session: Session): Overview {
  const { store, library, trainer, draft } = session;
  const reword = wordingFor(session);
  const fields = draft.schema.map((shape) => viewOf(shape, [], session, reword));
  const problem = session.fileProblem ?? trainer.problem;
  const hasRule = (field: FieldView): boolean => field.rule !== undefined || field.fields.some(hasRule);
  return {
    serial: session.serial,
    file: store.path,
    isSaved: store.exists,
    pageCount: library.entries.length,
    edition: library.edition,
    versions: Object.fromEntries(library.versions),
    fields,
    setbacks: setbacksOf(session, reword),
    canUndo: session.earlier.length > 0 && !session.fileProblem,
    canRedo: session.undone.length > 0,
    phase: trainer.phase,
    stamp: trainer.stamp,
    rowsDone: trainer.surveyed,
    rowsWithWarnings: trainer.surveys.filter(({ result }) => "error" in result || result.warnings.length > 0).length,
    hasWrapper: trainer.wrapper !== undefined && trainer.setbacks.size === 0 && fields.some(hasRule),
    suggestions: suggestionsOf(session).map((own) => ({ ...own, reason: reword(own.reason) })),
    proposals: session.proposer.offered(draft),
    problem: problem && reword(problem),
  };
}

function setbacksOf(session: Session, reword: Reword): SetbackView[] {
  const { trainer, earlier } = session;
  const file = trainer.setbacks.size > 0 && earlier.at(-1)?.draft.file;
  const before = file && partsOf(file, trainer.fieldName);
  return [...trainer.setbacks].map(([name, { field, message, signature }]) => ({
    path: keysIn(session)(field).split("."),
    message: reword(message).replace(`: field "${field}": `, ": "),
    broken: brokenKeyword(message),
    isUndoable: Boolean(before && before.get(name)?.signature !== signature),
  }));
}

function viewOf(shape: Shape, parent: Path, session: Session, reword: Reword): FieldView {
  const path = [...parent, shape.name];
  const dotted = path.join(".");
  const report = session.trainer.reportOn(path[0] as string);
  const isOwn = ({ field }: { field: string }): boolean => field === session.trainer.fieldName(dotted);
  const learned = report?.fields.find(isOwn);
  const failure = [...session.trainer.setbacks.values(), ...(report?.failures ?? [])].find(isOwn);
  // The learner is not told the address that the table's pages are lent.
  const notice = report?.notices.find((own) => isOwn(own) && !own.message.includes("is a relative link"));
  return {
    ...shape,
    path,
    fields: shape.fields.map((inner) => viewOf(inner, path, session, reword)),
    rule: learned && { description: learned.description, builders: learned.builders },
    confidence: learned?.confidence,
    runnersUp: learned?.runnersUp ?? [],
    isPinned: Object.keys(session.draft.file.rules ?? {}).some((key) =>
      isOwn({ field: session.trainer.fieldName(key) }),
    ),
    failure: failure && reword(failure.message),
    notice: notice && reword(notice.message),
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
