// What buttons and keys do alike.
import type { FieldView, Highlight } from "../src/protocol.ts";
import { dotted, isList, stepsTo } from "./fields.ts";
import { edit, fail, fields, labels, overview, page, pick, selected, selectedName } from "./state.ts";

export function accept({ path, key }: Highlight): void {
  void edit({ type: "mark", page: page.value, steps: stepsTo(overview.value?.fields ?? [], path), key });
}

export function actOn(type: "unmark" | "reject" | "rejectRecord" | "absent", { path, key }: Highlight): void {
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
  else if (!highlightsIn(field).some(({ state }) => state === "marked")) actOnField("absent", field);
  else fail(`You have labelled ${dotted(field.path)} on this page. To replace that, use its Absent button.`);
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
