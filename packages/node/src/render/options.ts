import type { Wrapper } from "@wrapsmith/core";

export interface RenderOptions {
  /** Runs the scripts of pages at URLs in a browser. By default that is done for a wrapper learned from such pages. */
  readonly render?: boolean | undefined;
  /** Also scrolls, or presses the button after the list, until no new record comes. By default as the wrapper says. */
  readonly more?: boolean | undefined;
  /** A CSS selector for that button. */
  readonly moreButton?: string | undefined;
  /** The most scrolls and presses that bring records. The default is 500. */
  readonly maxMore?: number | undefined;
  /** The wrapper that the page is read for. The browser waits for its fields. */
  readonly wrapper?: Wrapper | undefined;
  /** Takes the JSON that a rendered page fetched, once it is done, in the order that it asked. */
  readonly onExchange?: ((exchange: Exchange) => void) | undefined;
  /** Called for each scroll or press that brings records. */
  readonly onMore?: (() => void) | undefined;
}

/** A request that a page made with `fetch` or XMLHttpRequest, and its answer. */
export interface Exchange {
  /** The address of the page. */
  readonly page: string;
  readonly method: string;
  readonly url: string;
  /** The request's, by their names in lower case. They may hold the page's cookies and tokens. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | undefined;
  readonly status: number;
  readonly response: string;
}

export interface Rendering {
  readonly more?: { readonly button?: string | undefined; readonly limit?: number | undefined } | undefined;
}

/** How a page is to be rendered, if at all. What the options say outranks what the wrapper does. */
export function renderingOf({ render, more, moreButton, maxMore, wrapper }: RenderOptions): Rendering | undefined {
  const learned = wrapper?.pages?.render;
  const isLengthened = more ?? (moreButton !== undefined || learned?.more);
  if (!(render ?? (learned || isLengthened))) return undefined;
  return isLengthened ? { more: { button: moreButton ?? learned?.button, limit: maxMore } } : {};
}

/** The same as plain options, which need no wrapper. There are none where nothing is said about rendering. */
export function renderOptionsOf(
  options: RenderOptions,
): Pick<RenderOptions, "render" | "more" | "moreButton" | "maxMore"> {
  const rendering = renderingOf(options);
  if (!rendering) return options.render === false ? { render: false } : {};
  const { more } = rendering;
  return { render: true, more: more !== undefined, moreButton: more?.button, maxMore: more?.limit };
}
