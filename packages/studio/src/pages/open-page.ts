import { type Conversion, type Page, Span, simpleBuilders, WrapsmithError } from "@wrapsmith/core";
import { compareSpans, quote } from "@wrapsmith/core/builder";
import { type Label, Locator, plainPath, withBuiltIn } from "@wrapsmith/core/tools";
import type { Config } from "../options.ts";
import type { Value, ValueAddress } from "../protocol.ts";

/** How much of a value's text the browser is sent, unless it asks for more or less. */
const SHOWN_LENGTH = 2000;

/** A parsed page, with the spans that the browser has been told about. */
export class OpenPage {
  readonly name: string;
  readonly page: Page;
  readonly locator: Locator;
  readonly #config: Config;
  readonly #spans = new Map<string, Span>();

  constructor(name: string, page: Page, config: Config) {
    this.name = name;
    this.page = page;
    this.locator = new Locator(config.bias);
    this.#config = config;
  }

  /** Every inset that a builder in the bias decodes, in page order. */
  decodedValues(): Span[] {
    const spans = simpleBuilders(this.#config.bias).flatMap((builder) => builder.locate?.("", this.page.root) ?? []);
    // A bias may hold several instances of one builder.
    return [...new Map(spans.map((span) => [span.key, span])).values()].sort(compareSpans);
  }

  /** Describes a span to the browser, which can then name it by its key. */
  publish(span: Span, most = SHOWN_LENGTH): Value {
    const { key, first, last, start, end, inset, text } = span;
    this.#spans.set(key, span);
    const carried = inset && (inset.kind === "attribute" ? "attribute" : "decoded");
    const shown = text.length > most ? `${text.slice(0, most).replace(/ \S*$/, "")} …` : text;
    return { key, first, last, start, end, text: shown, length: text.length, inset: carried };
  }

  /** The conversion that a field's key asks for. */
  conversionOf(key: string): Conversion | undefined {
    const { conversions } = this.#config;
    const ending = key.slice(plainPath(key, conversions).length + 1).toLowerCase();
    return withBuiltIn(conversions).find(({ name }) => name.toLowerCase() === ending);
  }

  /** Where a label of the field with this key may stand. One that is nowhere as it is typed may be a date or a link. */
  spansOf(label: Label, key = ""): Span[] {
    const find = (conversion: Conversion | undefined): Span[] =>
      this.locator
        .find(typedBy(conversion, label), this.page)
        .map(({ span, narrow }) => (narrow?.span.text === label.text ? narrow.span : span));
    const spans = find(this.conversionOf(key));
    return spans.length > 0
      ? spans
      : find(withBuiltIn(this.#config.conversions).find((own) => own.claims?.(label.text)));
  }

  spanFor(key: string): Span {
    const span = this.#spans.get(key);
    if (!span) throw new WrapsmithError("The page has been read again since that value was picked. Pick it again.");
    return span;
  }

  spanAt({ first, last, start, end }: ValueAddress): Span | undefined {
    const { page } = this;
    if (first > last || last >= page.size) return undefined;
    const span = withoutHiddenEnds(new Span(page, first, start === undefined ? page.last(last) : last, start, end));
    return span.last >= span.first && span.text ? span.trimmed : undefined;
  }

  /** Indexes the page's text, which the first label would otherwise wait for. */
  warmUp(): void {
    this.locator.find({ kind: "text", text: this.name }, this.page);
  }

  /** The label that says what the text at `span` converts to, for the field with this key. */
  labelMeaning(key: string, span: Span, value: string | number): Label {
    const [label, conversion] = [{ kind: "text", text: String(value), value } as const, this.conversionOf(key)];
    const occurrences = conversion ? this.locator.numbered({ ...label, conversion }, this.page) : [];
    const index = occurrences.findIndex((own) => span.contains((own.narrow ?? own).span));
    if (index < 0) throw new WrapsmithError(`${quote(span.text)} does not mean ${value}.`);
    return occurrences.length > 1 ? { ...label, nth: index + 1 } : label;
  }

  /** The label that means this span and no other occurrence of its text, for the field with this key. */
  labelFor(span: Span, key = ""): Label {
    const { text } = span;
    const typed = typedBy(this.conversionOf(key), { kind: "text", text });
    const occurrences = this.locator.numbered(typed, this.page);
    const index = occurrences.findIndex((own) =>
      typed.conversion ? span.contains((own.narrow ?? own).span) : own.span.coincides(span),
    );
    if (index < 0 && typed.conversion) return this.labelFor(span);
    if (index < 0) {
      throw new WrapsmithError(
        `${quote(text)} cannot be a label here: it starts or ends inside a word, or no rule could read it. Drag over just its words.`,
      );
    }
    return occurrences.length > 1 ? { kind: "text", text, nth: index + 1 } : { kind: "text", text };
  }
}

/** A label as the learner reads it. If it spells a value, as "12" does, its `$nth` also counts "12.00". */
function typedBy(conversion: Conversion | undefined, label: Label): Label {
  const value =
    label.to === undefined && !conversion?.locate ? conversion?.parseLabel(label.value ?? label.text) : undefined;
  return value === undefined ? label : { ...label, value, conversion };
}

/**
 * A browser without the site's styles may show what the learner knows to be hidden, such as a checkbox's sign for
 * screen readers. In the middle of a text that is passed over anyway.
 */
function withoutHiddenEnds(span: Span): Span {
  const { page, holder } = span;
  const hiderOf = (end: number): number | undefined => {
    let hider: number | undefined;
    for (let node = page.parent(end); node > holder; node = page.parent(node)) if (page.hides(node)) hider = node;
    return hider;
  };
  const [head, tail] = [hiderOf(span.first), hiderOf(span.last)];
  const [first, start] = head === undefined ? [span.first, span.start] : [page.last(head) + 1, undefined];
  const [last, end] = tail === undefined ? [span.last, span.end] : [tail - 1, undefined];
  return new Span(page, first, last, start, end);
}
