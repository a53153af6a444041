import { attributeText, CutShort, LAZY_SOURCES, namedAmong, PageTree, TooLarge } from "@wrapsmith/html";
import { WrapsmithError } from "../errors.ts";
import { pulse } from "./pulse.ts";
import type { Inset } from "./span.ts";
import { Span } from "./span.ts";

const NO_PATH: readonly number[] = [];

/** A page's tree, with its address and its spans. */
export class Page extends PageTree {
  readonly url: string | undefined;
  readonly #spans: (Span | undefined)[];

  constructor(source: string, url?: string, model?: Page) {
    super(source, model);
    this.url = url;
    this.#spans = new Array(this.size);
  }

  /** The whole page. */
  get root(): Span {
    return this.span(0);
  }

  /** A node with all that is in it. */
  span(node: number): Span {
    pulse();
    let span = this.#spans[node];
    if (!span) {
      span = new Span(this, node, this.last(node));
      this.#spans[node] = span;
    }
    return span;
  }

  /** The elements with this tag name that lie wholly in `scope`, its own element included. */
  namedIn(name: string, scope: Span): number[] {
    pulse();
    return scope.inset ? [] : namedAmong(this, name, scope.first, scope.last);
  }

  /** An attribute's value as a span, unless it is missing or blank. */
  attributeSpan(node: number, name: string, value = this.attribute(node, name)): Span | undefined {
    if (value === undefined) return undefined;
    const text = attributeText(name, value);
    const role = LAZY_SOURCES.includes(name) ? "src" : name;
    return text ? this.insetSpan(node, { kind: "attribute", source: name, role, path: NO_PATH, text }) : undefined;
  }

  /** The whole of a value that `node` carries outside the page's text. */
  insetSpan(node: number, inset: Inset): Span {
    return new Span(this, node, node, 0, undefined, inset);
  }
}

/** Parses HTML, plain text or JSON. `url` is the page's address, where it is known. */
export function parsePage(source: string, url?: string): Page {
  try {
    return new Page(source, url);
  } catch (error) {
    throw error instanceof TooLarge || error instanceof CutShort ? new WrapsmithError(error.message) : error;
  }
}

const firstReading = (page: Page): Page => new Page(page.source, page.url, page);

/** The whole page as the first release read it. Rules from then may rest on text that is now left out. */
export const asFirstRead = ({ page }: Span): Span => page.cached(firstReading).root;

const openedPages = new WeakSet<Page>();

function opened(page: Page): Page {
  const source = page.uncommentedSource();
  if (source.length === page.source.length) return page;
  const twin = parsePage(source, page.url);
  openedPages.add(twin);
  return twin;
}

/** The whole of a second page, where the markup that this one sends in comments is ordinary markup. */
export const withCommentsOpened = ({ page }: Span): Span => page.cached(opened).root;
export const isOpened = (page: Page): boolean => openedPages.has(page);
