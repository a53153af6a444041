import type { Button } from "../src/protocol.ts";
import type { List } from "./list.ts";
import { isShown, kindOf, lineageOf, nodesIn, parentOf, textOf } from "./tree.ts";

const CONTROL = "button, a, input[type=button], input[type=submit], [role=button], [onclick]";
/** A control in one of these is about something else than the list. */
const APART = [
  "dialog, [role=dialog], [role=menu], [role=contentinfo]",
  "footer:not(main *, section *, article *)",
  "form:has(textarea, input:not([type=hidden], [type=button], [type=submit]))",
].join();
/** How many controls after a list are looked at, and how many in all may be pressed in vain. */
const TRIES = { afterEachList: 6, inVain: 5 };
/** Code is written in English whatever the page's language. A button that is named so is tried first. */
const NAMED_MORE = /(?<![a-z])(?:[Mm]ore|MORE|[Ll]oad)(?![a-z])|(?:load|show)-?more|[a-z]More/;

/** Finds the button that lengthens a list: by its place after the list, and then by what pressing it does. */
export class Buttons {
  readonly #selector: string | null;
  /** By their names. */
  readonly #failed: Set<string>;
  #proven: { element: Element; name: string } | undefined;
  #chosen: { element: Element; name: string } | undefined;

  constructor(selector: string | null, passedOver: readonly string[]) {
    this.#failed = new Set(passedOver);
    this.#selector = selector;
  }

  get isNamed(): boolean {
    return this.#selector !== null;
  }

  choose(lists: readonly List[]): Button | null {
    const nodes = nodesIn(document.documentElement);
    const selector = this.#selector;
    const isLeft = (element: Element): boolean => isUsable(element) && !this.#failed.has(nameOf(element));
    let element: Element | undefined;
    if (selector !== null) {
      element = nodes.findLast(
        (node): node is Element => node instanceof Element && node.matches(selector) && isLeft(node),
      );
    } else if (this.#proven) {
      // Its going means the list's end, so its neighbours are left alone unless they are named as it might be.
      const { element: same, name } = this.#proven;
      const isAsBefore = isLeft(same) && nameOf(same) === name;
      const found = [...(isAsBefore ? [] : candidates(lists, nodes)), same].filter(
        (own) => isLeft(own) && isHarmless(own),
      );
      element = found.find((own) => nameOf(own) === name) ?? found.find((own) => own === same || isNamedMore(own));
    } else if (this.#failed.size < TRIES.inVain) element = candidates(lists, nodes).find(isLeft);
    if (!element) return null;
    this.#chosen = { element, name: nameOf(element) };
    return {
      name: this.#chosen.name,
      label: labelOf(element).slice(0, 60),
      isTrusted: selector !== null || this.#chosen.name === this.#proven?.name,
      isLikely: isNamedMore(element),
      refusal: submits(element) ? "it submits a form" : undefined,
    };
  }

  /** The events go to the element itself, so a banner that covers it takes no click and gets no consent. */
  press(): void {
    const element = this.#chosen?.element;
    const init = { bubbles: true, cancelable: true, composed: true, view: window };
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
      element?.dispatchEvent(type.startsWith("mouse") ? new MouseEvent(type, init) : new PointerEvent(type, init));
  }

  judge(hasWorked: boolean): void {
    if (hasWorked) this.#proven = this.#chosen;
    else if (this.#chosen) this.#failed.add(this.#chosen.name);
  }
}

/** Each list's controls, with the likeliest first. One that the page has several times belongs to a row. */
function candidates(lists: readonly List[], nodes: readonly (Element | Text)[]): Element[] {
  const isRepeated = (control: Element): boolean => {
    const [kind, name] = [kindOf(control), nameOf(control)];
    const isSame = (node: Node): boolean => node instanceof Element && kindOf(node) === kind && nameOf(node) === name;
    return nodes.filter(isSame).length > 2;
  };
  return lists.flatMap((list) =>
    controlsAfter(list, nodes)
      .filter((control) => (isHarmless(control) || (submits(control) && isNamedMore(control))) && !isRepeated(control))
      .sort((a, b) => Number(isNamedMore(b)) - Number(isNamedMore(a))),
  );
}

/** The first controls after a list's rows. The last row may itself be one. */
function controlsAfter({ container, rows }: List, nodes: readonly (Element | Text)[]): Element[] {
  const last = rows.at(-1)?.element;
  if (!last?.isConnected) return [];
  const inLast = nodesIn(last);
  const isRecord = rows.slice(0, -1).some(({ element }) => shapeOf(element) === shapeOf(last));
  const controls = isRecord ? [] : inLast.filter(isControl).slice(0, 1);
  for (const node of nodes.slice(nodes.indexOf(last) + inLast.length)) {
    if (controls.length === TRIES.afterEachList) break;
    if (!isControl(node) || !isShown(node)) continue;
    // What lies around both the list and the control says nothing about the control.
    const around = lineageOf(node).filter((element) => !lineageOf(container).includes(element));
    const isApart = (element: Element): boolean =>
      (element.matches(APART) && !isNamedMore(node)) ||
      getComputedStyle(element).position === "fixed" ||
      controls.includes(element);
    if (!around.some(isApart)) controls.push(node);
  }
  return controls;
}

/** Its markup without its texts. */
function shapeOf(row: Element): string {
  return nodesIn(row)
    .flatMap((node) => (node instanceof Text ? [] : kindOf(node)))
    .join();
}

function isControl(node: Node): node is Element {
  if (!(node instanceof Element)) return false;
  if (node.matches(CONTROL)) return true;
  const points = (element: Element | null): boolean => !!element && getComputedStyle(element).cursor === "pointer";
  return (
    points(node) && !points(parentOf(node)) && !node.matches("label, input, select") && !node.querySelector(CONTROL)
  );
}

function isUsable(element: Element): boolean {
  return isShown(element) && !element.matches(":disabled, [aria-disabled=true]");
}

function isNamedMore(element: Element): boolean {
  const names = ["class", "id", "data-testid", "data-action"].map((name) => element.getAttribute(name) ?? "");
  return NAMED_MORE.test(`${names.join(" ")} ${labelOf(element)}`);
}

function isHarmless(element: Element): boolean {
  return !submits(element) && !leadsAway(element);
}

function submits(element: Element): boolean {
  const control = element.closest<HTMLButtonElement | HTMLInputElement>("button, input");
  return !!control?.form && control.type !== "button";
}

/** A link to the same path, such as `?page=2`, is often there for browsers without scripts. */
function leadsAway(element: Element): boolean {
  const link = element.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.protocol === "javascript:") return false;
  const pathOf = ({ pathname }: { pathname: string }): string => pathname.replace(/(?:\/page\/\d+)?\/?$/, "");
  const isRoute = /^#[/!]./.test(link.hash) && link.hash !== location.hash;
  return link.origin !== location.origin || pathOf(link) !== pathOf(location) || isRoute;
}

function labelOf(element: Element): string {
  return textOf(element) || (element.getAttribute("aria-label") ?? element.getAttribute("value") ?? "");
}

/** What stays the same when the page builds the button anew, with another count of the rows that are left. */
function nameOf(element: Element): string {
  return `${kindOf(element)} ${labelOf(element).replace(/\d[\d.,]*/g, "0")}`;
}
