import { batch, effect, signal, untracked } from "@preact/signals";
import type { Choice, Highlight, ShownPage, Value } from "../../src/protocol.ts";
import { post } from "../api.ts";
import { dotted } from "../fields.ts";
import {
  fail,
  fields,
  isAimless,
  labels,
  outlined,
  type Pick,
  page,
  pick,
  pointingFor,
  selectedName,
  typedAhead,
  view,
  wantedRecord,
} from "../state.ts";
import { Clipper } from "./clipping.ts";
import { unfoldAround, unfoldAt } from "./folds.ts";
import { openAtContent, sheetsSettled } from "./opening.ts";
import { linesOf, Overlay } from "./overlay.ts";
import { placesOf, type Target, targetAt, targetOf, targetOfSelection, widen } from "./pointing.ts";
import { holderOf, isElement, Shown } from "./shown.ts";

const REDRAW_MS = 60;
/** A press that moves less than this many pixels is a click. */
const DRAG_PIXELS = 4;
const NEVER_DONE = ["click", "auxclick", "dblclick", "submit", "dragstart", "beforeinput", "drop"];

export const stage = signal<Stage | undefined>(undefined);
/** Where stepping through the highlights goes on from. */
let lastFocused: Highlight | undefined;

/** Builds a page in its frame, and opens it at its main content once its styles are there. */
export async function showPage(frame: HTMLIFrameElement, content: ShownPage): Promise<Shown> {
  const document = frame.contentDocument as Document;
  // A page's styles can ask for the frame's address to be sent as the referrer, so the token is taken out of it.
  frame.contentWindow?.history.replaceState(null, "", `${location.origin}/`);
  for (const type of NEVER_DONE) document.addEventListener(type, (event) => event.preventDefault(), true);
  const shown = new Shown(document, content, view.peek().remote);
  await sheetsSettled(document);
  // The frame has gone if another page was opened meanwhile.
  if (document.defaultView)
    openAtContent(
      document,
      content.starts.flatMap((number) => shown.elementAt(number) ?? []),
    );
  return shown;
}

/** The page in its frame, with the pointer turned into picks. */
export class Stage {
  readonly #frame: HTMLIFrameElement;
  readonly #shown: Shown;
  readonly #overlay: Overlay;
  readonly #effects: (() => void)[];
  #pressed: MouseEvent | undefined;
  #redraw: number | undefined;
  #picks = 0;
  /** The field that the page was last scrolled for. */
  #revealed: string | undefined;

  constructor(frame: HTMLIFrameElement, shown: Shown, onKey: (event: KeyboardEvent) => void) {
    const { document } = shown;
    this.#frame = frame;
    this.#shown = shown;
    this.#overlay = new Overlay(shown);
    for (const type of ["scroll", "load", "error"]) document.addEventListener(type, () => this.#drawSoon(), true);
    frame.contentWindow?.addEventListener("resize", () => this.#drawSoon());
    document.addEventListener("keydown", onKey);
    document.addEventListener("mousedown", (event) => this.#press(event));
    document.addEventListener("mouseup", (event) => this.#release(event));
    frame.contentWindow?.addEventListener("mousemove", (event) => this.#hover(event), true);
    document.documentElement.addEventListener("mouseleave", () => {
      this.#overlay.outline("hover", []);
      this.#overlay.nameAt(undefined);
    });
    this.#effects = [() => this.#draw(), () => this.#outline(), () => this.#showRecord()].map((run) => effect(run));
  }

  close(): void {
    this.#dropPick();
    lastFocused = undefined;
    for (const stop of this.#effects) stop();
    clearTimeout(this.#redraw);
  }

  /** A way to pick the element around a value that was not pointed at, with the card staying at `anchor`. */
  widenerOf(value: Value, anchor: DOMRect): Pick["widen"] {
    const [range, carrier] = [this.#shown.rangeOf(value), this.#shown.elementAt(value.first)];
    const target = value.inset ? carrier && targetOf(carrier) : range && targetOfSelection(range);
    const wider = target && widen(target);
    return wider && ((kept) => void this.#pick(wider, [], undefined, kept, anchor));
  }

  /** Scrolls to a value, and gives its place on the screen if it has one. */
  reveal(value: Value): DOMRect | undefined {
    const element = this.#shown.elementAt(value.first);
    unfoldAround(element);
    const [rect] = this.#overlay.rectsOf(value, true);
    if (!rect) return undefined;
    const [showing] = this.#overlay.rectsOf(value, true, new Clipper());
    const isCut = !showing || showing.height < rect.height / 2;
    if (isCut || rect.top < 0 || rect.bottom > this.#frame.clientHeight || rect.left > this.#frame.clientWidth) {
      element?.scrollIntoView({ block: "nearest" });
      const [moved = rect] = this.#overlay.rectsOf(value, true);
      this.#frame.contentWindow?.scrollBy(0, moved.top - this.#frame.clientHeight / 3);
    }
    return this.#onScreen(this.#overlay.rectsOf(value, true)[0] ?? rect);
  }

  #draw(): void {
    // Reading the fields gives them their colours, and draws again when those change.
    const highlights = fields.value.length > 0 ? labels.value.highlights : [];
    const selected = selectedName.value;
    for (const { first } of highlights) unfoldAround(this.#shown.elementAt(first));
    this.#overlay.draw([...highlights, ...labels.value.omitted], selected);
    untracked(() => this.#outline());
    if (highlights.length === 0 || this.#revealed === (selected ?? "")) return;
    this.#revealed = selected ?? "";
    const own = highlights.filter(({ path }) => dotted(path) === selected);
    // A field that was just labelled has no highlight yet, and the page must stay where it is.
    if (this.#picks === 0 || own.length > 0) this.#revealAny(own.length > 0 ? own : highlights);
  }

  #outline(): void {
    const clipper = new Clipper();
    this.#overlay.outline(
      "picked",
      outlined.value.flatMap((value) => this.#overlay.rectsOf(value, false, clipper)),
    );
  }

  #showRecord(): void {
    const wanted = wantedRecord.value;
    const records = labels.value.highlights.filter(
      ({ state, path }) => state === "record" && dotted(path) === wanted?.list,
    );
    const record = wanted && records[wanted.index];
    if (!record) return;
    this.#revealed = selectedName.peek() ?? "";
    this.reveal(record);
    [wantedRecord.value, outlined.value] = [undefined, [record]];
  }

  /** Scrolls to the first of the values that has a place, unless one of them is in view. */
  #revealAny(values: readonly Highlight[]): void {
    if (this.#overlay.showsAny(values)) return;
    values.toSorted((a, b) => a.first - b.first).some((value) => this.reveal(value));
  }

  #drawSoon(): void {
    this.#redraw ??= setTimeout(() => {
      this.#redraw = undefined;
      this.#draw();
    }, REDRAW_MS);
  }

  #hover(event: MouseEvent): void {
    const { clientX, clientY, buttons } = event;
    // Browser drivers answer a drag with a timer, which never fires in a frame without scripts.
    event.stopImmediatePropagation();
    const range = buttons === 0 ? targetAt(this.#shown, clientX, clientY)?.ranges[0]?.range : undefined;
    this.#overlay.nameAt({ x: clientX, y: clientY });
    this.#overlay.outline("hover", range ? new Clipper().inside(holderOf(range), linesOf(range)) : []);
  }

  #press(event: MouseEvent): void {
    const target = event.target as Element;
    const isOnScrollbar = target.localName === "html";
    this.#pressed = event.button === 0 && !isOnScrollbar ? event : undefined;
    this.#dropPick();
    [isAimless.value, outlined.value] = [!isOnScrollbar || event.clientX < target.clientWidth, []];
    if (target.closest("select, input, textarea")) event.preventDefault();
  }

  #release(event: MouseEvent): void {
    const [pressed, { clientX: x, clientY: y }] = [this.#pressed, event];
    this.#pressed = undefined;
    if (!pressed) return;
    const isDrag = Math.hypot(event.pageX - pressed.pageX, event.pageY - pressed.pageY) >= DRAG_PIXELS;
    const selection = this.#shown.document.getSelection();
    const selected = selection?.rangeCount && !selection.isCollapsed ? selection.getRangeAt(0).cloneRange() : undefined;
    const range = isDrag || event.detail > 1 ? (selected ?? this.#rangeBetween(pressed, event)) : undefined;
    selection?.removeAllRanges();
    if (range?.toString().trim()) {
      void this.#pick(targetOfSelection(range), []);
      return;
    }
    const target = targetAt(this.#shown, x, y);
    if (target && unfoldAt(target.element)) this.#draw();
    else if (target)
      void this.#pick(target, pointingFor.value ? [] : this.#overlay.highlightsAt(x, y), new DOMRect(x, y - 8, 0, 16));
  }

  /** The browser starts no selection in a link or a button. */
  #rangeBetween(...ends: [MouseEvent, MouseEvent]): Range | undefined {
    const { document } = this.#shown;
    const [from, to] = ends.map(({ clientX, clientY }) => document.caretPositionFromPoint(clientX, clientY));
    if (!from || !to || isElement(from.offsetNode) || isElement(to.offsetNode)) return undefined;
    const range = document.createRange();
    range.setStart(from.offsetNode, from.offset);
    range.collapse(true);
    if (range.comparePoint(to.offsetNode, to.offset) < 0) range.setStart(to.offsetNode, to.offset);
    else range.setEnd(to.offsetNode, to.offset);
    return range;
  }

  async #pick(
    target: Target,
    highlights: readonly Highlight[],
    point?: DOMRect,
    name = "",
    at?: DOMRect,
  ): Promise<void> {
    const turn = ++this.#picks;
    const request = { places: placesOf(this.#shown, target), element: this.#shown.numberOf(target.element) ?? 0 };
    const asked = post<Choice[]>(`pages/${page.peek()}/choices`, request).catch(fail);
    const box = (target.ranges[0] as Target["ranges"][0]).range.getBoundingClientRect();
    const spot = box.height > this.#frame.clientHeight / 3 ? (point ?? box) : box;
    const anchor = at ?? this.#onScreen(spot);
    this.#overlay.outline("hover", []);
    // Keys do not wait for the server: a highlight's card opens at once, and the start of a name is kept.
    if (highlights[0]) openCard({ anchor, choices: [], highlights });
    else typedAhead.value = name;

    const choices = await asked;
    if (turn !== this.#picks) return;
    const typed = typedAhead.value;
    typedAhead.value = undefined;
    if (!choices || (highlights[0] && pick.value?.highlights !== highlights)) return;
    if (choices.length === 0 && highlights.length === 0) return fail("There is no text or address here to label.");
    isAimless.value = false;
    const wider = widen(target);
    const pickWider = wider && ((kept: string): void => void this.#pick(wider, [], spot, kept, at));
    pick.value = { anchor, choices, highlights, typed, widen: pickWider };
  }

  #dropPick(): void {
    this.#picks++;
    [pick.value, typedAhead.value] = [undefined, undefined];
  }

  #onScreen({ left, top, width, height }: DOMRect): DOMRect {
    const frame = this.#frame.getBoundingClientRect();
    return new DOMRect(left + frame.left, top + frame.top, width, height);
  }
}

function openCard(picked: Pick): void {
  lastFocused = picked.highlights[0];
  isAimless.value = false;
  batch(() => {
    [selectedName.value, pick.value] = [dotted(lastFocused?.path ?? []), picked];
  });
}

/** Opens the card of a mark or prediction. `fallback` is where, if the value has no place on the page. */
export function focusOn(highlight: Highlight, fallback = new DOMRect(innerWidth / 3, 100, 0, 0)): void {
  const anchor = stage.value?.reveal(highlight) ?? fallback;
  openCard({ anchor, choices: [{ ...highlight, title: "Text" }], highlights: [highlight] });
}

/** Goes on from the place of the last card, since judging its highlight may have taken that away. */
export function stepThroughHighlights(step: 1 | -1): void {
  const compare = (a: Highlight, b: Highlight): number =>
    step *
    (a.first - b.first ||
      (a.start ?? 0) - (b.start ?? 0) ||
      `${dotted(a.path)} ${a.key}`.localeCompare(`${dotted(b.path)} ${b.key}`, "en", { numeric: true }));
  const all = labels.value.highlights.filter(({ state }) => state !== "record").sort(compare);
  const next = all.find((highlight) => lastFocused && compare(highlight, lastFocused) > 0) ?? all[0];
  if (next) focusOn(next);
}
