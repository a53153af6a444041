// What buttons and keys do alike.
import type { FieldView, Highlight, Path, Value } from "../src/protocol.ts";
import { dotted, holdsFields, isList, stepsTo } from "./fields.ts";
import { stage } from "./frame/stage.ts";
import {
  edit,
  fail,
  fields,
  labels,
  message,
  overview,
  page,
  pick,
  pointingFor,
  selected,
  selectedName,
} from "./state.ts";

export function accept({ path, key }: Highlight): void {
  void edit({ type: "mark", page: page.value, steps: stepsTo(overview.value?.fields ?? [], path), key });
}

export function actOn(type: "unmark" | "reject" | "rejectRecord" | "absent" | "keep", { path, key }: Highlight): void {
  void edit({ type, page: page.value, path, key });
}

export function actOnField(
  type: "accept" | "absent" | "complete" | "completeAsMarked" | "reopen" | "clear",
  field: FieldView | undefined,
): void {
  const name = field ? dotted(field.path) : "this page";
  const done: Partial<Record<typeof type, string>> = {
    accept: `Accepted the predictions for ${name}.`,
    absent: `Marked ${name} as absent here.`,
    complete: `Marked ${name} as complete.`,
  };
  void edit({ type, page: page.value, path: field?.path ?? [] }, done[type]);
}

/** The highlight whose card is open. */
export function focused(): Highlight | undefined {
  return pick.value?.highlights[0];
}

/** For the key, which is easily typed by mistake, and so leaves the user's own labels alone. */
export function markAbsent(): void {
  const [highlight, field] = [focused(), selected.value];
  if (!field) fail("Select a field first.");
  else if (highlight?.state === "predicted") actOn("absent", highlight);
  else {
    // The server decides, since this page's labels may not have come yet.
    const change = { type: "absent", page: page.value, path: field.path, sparesLabels: true } as const;
    void edit(change, `Marked ${dotted(field.path)} as absent here.`);
  }
}

/** Makes the next click on the page one for this field, or for the first value inside it. */
export function pointAt(path: Path, scope: Value): void {
  const field = fields.value.find((own) => !holdsFields(own) && `${dotted(own.path)}.`.startsWith(`${dotted(path)}.`));
  const name = dotted(field?.path ?? path);
  if (scope.first > 0) stage.value?.reveal(scope);
  [selectedName.value, pointingFor.value, pick.value] = [name, name, undefined];
  message.value = { text: `Click the right value of ${name} on the page.`, isError: false };
}

/** Completes the selected list, or the one that the selected field is in. */
export function completeList(): void {
  const name = `${selectedName.value}.`;
  const list = fields.value.findLast((field) => isList(field) && name.startsWith(`${dotted(field.path)}.`));
  if (list) actOnField("complete", list);
  else fail("Select a list first.");
}

export function selectNextField(step: 1 | -1): void {
  const at = selected.value ? fields.value.indexOf(selected.value) : step > 0 ? -1 : 0;
  const next = fields.value.at((at + step) % fields.value.length);
  selectedName.value = next && dotted(next.path);
}

export function highlightsOf({ path }: FieldView): Highlight[] {
  return labels.value.highlights.filter((highlight) => dotted(highlight.path) === dotted(path));
}

/** The highlights of a field and of those inside it. */
export function highlightsIn({ path }: FieldView): Highlight[] {
  return labels.value.highlights.filter((highlight) => `${dotted(highlight.path)}.`.startsWith(`${dotted(path)}.`));
}

/** What the Delete key does: a prediction is rejected, and a label or a rejection is taken back. */
export function discard(highlight: Highlight): void {
  actOn(highlight.state === "predicted" ? "reject" : "unmark", highlight);
}
