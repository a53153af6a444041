import { batch } from "@preact/signals";
import { accept, actOnField, completeList, discard, focused, markAbsent, selectNextField } from "./actions.ts";
import { stepThroughHighlights } from "./frame/stage.ts";
import {
  checkNext,
  edit,
  isAimless,
  isHelpOpen,
  message,
  openPage,
  page,
  pick,
  pointingFor,
  sidePanel,
  steppedTo,
  tableSize,
  typedAhead,
} from "./state.ts";

const NOTHING_PICKED = "That click picked nothing to name. Click a value, or press Esc to use letters as keys.";

interface Shortcut {
  readonly keys: readonly string[];
  readonly does: string;
  run(key: string): void;
}

export const SHORTCUTS: readonly Shortcut[] = [
  { keys: ["j", "k"], does: "Next or previous highlight", run: (key) => step(key === "j" ? 1 : -1) },
  { keys: ["a"], does: "Accept the prediction", run: () => withPrediction(accept) },
  { keys: ["r"], does: "Reject the prediction", run: () => withPrediction(discard) },
  { keys: ["Delete"], does: "Remove the label, or reject the prediction", run: () => withFocused(discard) },
  { keys: ["A"], does: "Accept all predictions on this page", run: () => actOnField("accept", undefined) },
  { keys: ["f", "F"], does: "Next or previous field", run: (key) => selectNextField(key === "f" ? 1 : -1) },
  { keys: ["x"], does: "Mark the field absent", run: markAbsent },
  { keys: ["c"], does: "Mark the list complete", run: completeList },
  { keys: ["[", "]"], does: "Previous or next page", run: (key) => openPage(page.value + (key === "]" ? 1 : -1)) },
  { keys: ["n"], does: "Next page to check", run: checkNext },
  { keys: ["/"], does: "Find a value in text, meta tags or JSON", run: showFind },
  { keys: ["t"], does: "Enlarge or shrink the table", run: toggleTable },
  { keys: ["?"], does: "Show this help", run: showHelp },
];

function withFocused(act: typeof accept): void {
  const highlight = focused();
  if (highlight && highlight.state !== "omitted") act(highlight);
}

/** No letter removes a label, since it may have been meant as text. */
function withPrediction(act: typeof accept): void {
  if (focused()?.state === "predicted") withFocused(act);
}

function step(direction: 1 | -1): void {
  batch(() => {
    stepThroughHighlights(direction);
    steppedTo.value = focused();
  });
}

function showFind(): void {
  sidePanel.value = "find";
  const input = document.querySelector<HTMLInputElement>("#find");
  input?.focus();
  input?.select();
}

export function showHelp(): void {
  isHelpOpen.value = true;
}

export function toggleTable(): void {
  tableSize.value = tableSize.value === "full" ? "open" : "full";
}

/** The text box that letters belong in, wherever the focus has gone: a card's, or that of Find. */
function openTextBox(key: string): HTMLInputElement | null {
  if (pick.value) return document.querySelector("#name");
  return /[\p{L}\p{N}]/u.test(key) ? document.querySelector("#find") : null;
}

function typeInto(input: HTMLInputElement, key: string): void {
  input.focus();
  input.setRangeText(key, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Handles keys in the app and in the page's frame, whose own inputs take no text. */
export function onKey(event: KeyboardEvent): void {
  const { key, target, shiftKey } = event;
  if (isHelpOpen.value || event.isComposing) return;
  if (key === "Escape") {
    if (pick.value) pick.value = undefined;
    else if (pointingFor.value || isAimless.value) message.value = undefined;
    else sidePanel.value = "fields";
    [isAimless.value, pointingFor.value] = [false, undefined];
    return;
  }
  const isTyping = target instanceof HTMLInputElement && !["checkbox", "radio"].includes(target.type);
  // AltGr, which types brackets on many keyboards, arrives as Ctrl with Alt.
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    // A box with text in it has an undo of its own, unless all of that is selected, as it is after a label from Find.
    const hasText = isTyping && target.value.length > (target.selectionEnd ?? 0) - (target.selectionStart ?? 0);
    if (!["z", "y"].includes(key.toLowerCase()) || hasText) return;
    void edit({ type: key.toLowerCase() === "z" && !shiftKey ? "undo" : "redo" });
  } else if (isTyping || (target instanceof HTMLSelectElement && !pick.value)) return;
  else if (typedAhead.value !== undefined) {
    if (key === "Backspace") typedAhead.value = typedAhead.value.slice(0, -1);
    else if (key.length === 1) typedAhead.value += key;
  } else {
    // Caps Lock must not turn "accept this" into "accept all".
    const meant = key.length > 1 ? key : shiftKey ? key.toUpperCase() : key.toLowerCase();
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(meant));
    const box = /^\S$/.test(key) ? openTextBox(key) : null;
    if (box) typeInto(box, key);
    else if (isAimless.value && /^\p{L}$/u.test(key)) message.value = { text: NOTHING_PICKED, isError: false };
    else if (shortcut) {
      isAimless.value = false;
      shortcut.run(meant);
    } else return;
  }
  event.preventDefault();
}
