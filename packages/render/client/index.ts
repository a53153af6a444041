// Runs in every document before its own scripts, and answers Node's questions about it.
import { type Look, PROBE, type Probe } from "../src/protocol.ts";
import { Buttons } from "./buttons.ts";
import { Lists } from "./lists.ts";
import { Scrolling } from "./scrolling.ts";
import { serialize } from "./serialize.ts";
import { Timers } from "./timers.ts";
import { isShown, nodesIn } from "./tree.ts";

/** A heading and "Loading…" are not yet a page. */
const MOST_TEXTS_OF_A_SHELL = 2;
/** An animation may leave no idle time. */
const LONGEST_WAIT_FOR_IDLE_MS = 200;
const CHANGES = { subtree: true, childList: true, characterData: true, attributes: true };

function createProbe(): Probe {
  const { requestAnimationFrame, requestIdleCallback } = window;
  const frame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));
  const timers = new Timers();
  let [version, edits] = [0, 0];
  let measured: Pick<Look, "version" | "nodes" | "isShell"> | undefined;
  let lists: Lists | undefined;
  let buttons = new Buttons(null, []);

  const scrolling = new Scrolling(async () => {
    await frame();
    measure();
  });

  const observer = new MutationObserver((changes) => {
    version++;
    if (changes.some(({ type }) => type !== "attributes")) edits++;
  });
  observer.observe(document, CHANGES);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    observer.observe(root, CHANGES);
    return root;
  };

  function measure(): NonNullable<typeof measured> {
    if (measured?.version === version) return measured;
    lists?.update();
    const nodes = document.body ? nodesIn(document.body) : [];
    const texts = nodes.filter((node) => node instanceof Text).length;
    const isBusy = [...document.querySelectorAll("[aria-busy=true]")].some(isShown);
    measured = { version, nodes: nodes.length, isShell: texts <= MOST_TEXTS_OF_A_SHELL || isBusy };
    return measured;
  }

  function beforeAction(watched: Lists, mayTurnPage: boolean): void {
    measure();
    timers.renew();
    watched.mayTurnPage = mayTurnPage;
    watched.remember();
  }

  return {
    async look(query) {
      // Scroll events and observers of the viewport wait for a frame, and frameworks then work until they are idle.
      await frame();
      await new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_WAIT_FOR_IDLE_MS }));
      return {
        ...measure(),
        url: location.href,
        edits,
        isLoading: document.readyState === "loading",
        isWorking: timers.isAwaited(query) || document.readyState !== "complete",
        newRows: lists?.newRows ?? 0,
        hasLostRows: lists?.hasLostRows ?? false,
      };
    },
    snapshot(marks) {
      measure();
      const byContainer = new Map(lists?.all.map((list) => [list.container, list]));
      const html = serialize(document.documentElement, marks, (element) => byContainer.get(element)?.children());
      return document.compatMode === "BackCompat" ? html : `<!DOCTYPE html>${html}`;
    },
    watchLists(button, passedOver) {
      try {
        if (button !== null) document.querySelector(button);
      } catch {
        return false;
      }
      buttons = new Buttons(button, passedOver);
      stayOnPage();
      lists = new Lists();
      lists.update();
      lists.newRows = 0;
      return true;
    },
    scroll() {
      beforeAction(lists as Lists, buttons.isNamed && (lists as Lists).mayTurnPage);
      return scrolling.step((lists as Lists).all, (lists as Lists).newRows);
    },
    chooseButton: () => buttons.choose((lists as Lists).all),
    press() {
      beforeAction(lists as Lists, buttons.isNamed);
      buttons.press();
    },
    judgeButton: (hasWorked) => buttons.judge(hasWorked),
  };
}

/** Keeps forms from being sent, and lets the page scroll though a banner has pinned it. Node refuses any navigation. */
function stayOnPage(): void {
  const refuse = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener("submit", refuse, true);
  if (getComputedStyle(document.body).position !== "fixed") return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body { position: static !important }");
  document.adoptedStyleSheets.push(sheet);
}

if (window === window.top && location.protocol !== "about:")
  Object.defineProperty(window, PROBE, { value: createProbe() });
