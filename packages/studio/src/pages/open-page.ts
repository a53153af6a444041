import { type Bias, type Page, Span, simpleBuilders, WrapsmithError } from "@wrapsmith/core";
import { compareSpans, quote } from "@wrapsmith/core/builder";
import { type Label, Locator } from "@wrapsmith/core/tools";
import type { Value, ValueAddress } from "../protocol.ts";

/** The most of a value's text that the browser is sent. */
const SHOWN_LENGTH = 2000;

/** A parsed page, with the spans that the browser has been told about. */
export class OpenPage {
  readonly name: string;
  readonly page: Page;
  readonly locator: Locator;
  readonly #bias: Bias;
  readonly #spans = new Map<string, Span>();

  constructor(name: string, page: Page, bias: Bias) {
    this.name = name;
    this.page = page;
    this.locator = new Locator(bias);
    this.#bias = bias;
  }

  /** Every inset that a builder in the bias decodes, in page order. */
  decodedValues(): Span[] {
    const spans = simpleBuilders(this.#bias).flatMap((builder) => builder.locate?.("", this.page.root) ?? []);
    // A bias may hold several instances of one builder.
    return [...new Map(spans.map((span) => [span.key, span])).values()].sort(compareSpans);
  }

  /** Describes a span to the browser, which can then name it by its key. */
  publish(span: Span): Value {
    const { key, first, last, start, end, inset } = span;
    this.#spans.set(key, span);
    const carried = inset && (inset.kind === "attribute" ? "attribute" : "decoded");
    return { key, first, last, start, end, text: span.text.slice(0, SHOWN_LENGTH), inset: carried };
  }

  spanFor(key: string): Span {
    const span = this.#spans.get(key);
    if (!span) throw new WrapsmithError("The page has been read again since that value was picked. Pick it again.");
    return span;
  }

  spanAt({ first, last, start, end }: ValueAddress): Span | undefined {
    const { page } = this;
    if (first > last || last >= page.size) return undefined;
    const span = new Span(page, first, start === undefined ? page.last(last) : last, start, end).trimmed;
    return span.text ? span : undefined;
  }

  /** Indexes the page's text, which the first label would otherwise wait for. */
  warmUp(): void {
    this.locator.find({ kind: "text", text: this.name }, this.page);
  }

  /** The label that means this span and no other occurrence of its text. */
  labelFor(span: Span): Label {
    const { text } = span;
    const occurrences = this.locator.numbered({ kind: "text", text }, this.page);
    const index = occurrences.findIndex((occurrence) => occurrence.span.coincides(span));
    if (index < 0) {
      throw new WrapsmithError(
        `${quote(text)} cannot be a label here: it starts or ends inside a word, or no builder in the bias reads it.`,
      );
    }
    return occurrences.length > 1 ? { kind: "text", text, nth: index + 1 } : { kind: "text", text };
  }
}
