import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, CircleAlert, ScanSearch, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Overview, ShownPage } from "../../src/protocol.ts";
import { address, get } from "../api.ts";
import { isObscured } from "../frame/opening.ts";
import { Stage, showPage, stage } from "../frame/stage.ts";
import { onKey } from "../keyboard.ts";
import { checkNext, message, openPage, page, view } from "../state.ts";
import { Button, Spinner } from "./controls.tsx";

const NO_BASE =
  'This page does not say where it came from, so only whole addresses load. Give its example a "url" to load the rest.';
const NO_TEXT =
  'This page shows no text without its scripts and frames. Try "Plain", or look for its values under "Find in page data".';

export function PageView({ state }: { readonly state: Overview }): VNode {
  const [number, options] = [page.value, view.value];
  const frame = useRef<HTMLIFrameElement>(null);
  const name = useSignal("");
  const lacksStyles = useSignal(false);
  const offersPlain = useSignal(false);
  const error = useSignal<string | undefined>(undefined);
  const source = address(`pages/${number}/frame`, { ...options, version: state.versions[number] });

  useLayoutEffect(() => {
    const element = frame.current as HTMLIFrameElement;
    let isCurrent = true;
    const loaded = new Promise((resolve) => element.addEventListener("load", resolve, { once: true }));
    const show = async (): Promise<void> => {
      const [content] = await Promise.all([get<ShownPage>(`pages/${number}`, options), loaded]);
      if (!isCurrent) return;
      const shown = await showPage(element, content);
      if (!isCurrent) return;
      offersPlain.value = !options.plain && isObscured(shown.document);
      [name.value, stage.value] = [content.name, new Stage(element, shown, onKey)];
      lacksStyles.value = content.lacksStyles && !options.plain;
      // biome-ignore lint/performance/useDomNodeTextContent: only text that shows counts
      if (!element.contentDocument?.body?.innerText.trim()) message.value = { text: NO_TEXT, isError: false };
      else if (options.remote && !content.base) message.value = { text: NO_BASE, isError: false };
    };
    [name.value, error.value, offersPlain.value] = ["", undefined, false];
    show().catch((cause: Error) => {
      if (isCurrent) error.value = cause.message;
    });
    return () => {
      isCurrent = false;
      stage.peek()?.close();
      stage.value = undefined;
    };
  }, [source]);

  const toggle = (key: "remote" | "plain", text: string, title: string): VNode => (
    <label class="switch" title={title}>
      <input
        type="checkbox"
        checked={options[key]}
        onChange={() => (view.value = { ...options, [key]: !options[key] })}
      />
      {text}
    </label>
  );
  const doubts = state.suggestions.filter((suggestion) => suggestion.page !== number).length;
  return (
    <section class="page" aria-label="Page">
      <div class="bar">
        <Button
          icon={ChevronLeft}
          title="Previous page ( [ )"
          disabled={number === 0}
          onClick={() => openPage(number - 1)}
        />
        <span class="count">
          {(number + 1).toLocaleString("en")} / {state.pageCount.toLocaleString("en")}
        </span>
        <Button
          icon={ChevronRight}
          title="Next page ( ] )"
          disabled={number === state.pageCount - 1}
          onClick={() => openPage(number + 1)}
        />
        <h2 title={name.value}>{name.value}</h2>
        {toggle("plain", "Plain", "Leave out the page's own styles, if they hide or cover what you want")}
        {toggle("remote", "Load this site's styles and images", "Until this is on, the page requests nothing")}
        <Button
          icon={ScanSearch}
          disabled={doubts === 0}
          title={doubts > 0 ? "Go to a page on which the rules disagree (N)" : "No other page is in doubt"}
          onClick={checkNext}
        >
          Next page to check
        </Button>
      </div>
      <div class="canvas">
        {/* Without allow-scripts nothing in the frame runs, and with allow-same-origin the studio can build in it. */}
        <iframe key={source} ref={frame} title="The page being labelled" sandbox="allow-same-origin" src={source} />
        {offersPlain.value ? (
          <div class="offer">
            Much of this page is hidden or covered.
            <Button look="primary" onClick={() => (view.value = { ...options, plain: true })}>
              Show it plain
            </Button>
            <Button icon={X} title="Keep the page's styles" onClick={() => (offersPlain.value = false)} />
          </div>
        ) : (
          lacksStyles.value && <span class="tag unstyled">Shown without the site's styles</span>
        )}
        {error.value ? (
          <div class="notice" role="alert">
            <CircleAlert size={28} />
            <h2>This page cannot be shown</h2>
            <p>{error.value}</p>
          </div>
        ) : (
          !stage.value && (
            <div class="notice">
              <Spinner />
              <p>Opening the page…</p>
            </div>
          )
        )}
      </div>
    </section>
  );
}
