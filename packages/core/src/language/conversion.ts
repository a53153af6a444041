import type { Excerpt, Mentioned, Parsed } from "@wrapsmith/values";
import type { Json } from "../language/predicate.ts";
import type { Span } from "../span/span.ts";

/** What a field gives for one span. */
export type Value = string | number | boolean;

/** A span's text, with what stands next to it. */
export interface Shown extends Excerpt {
  readonly span: Span;
}

/** A part of a text, and every value that it may mean in some format. */
export type Mention = Mentioned<Value>;

/** What a field's rule finds in an example. There is no `value` if the label was typed as the page shows it. */
export interface Sample extends Shown {
  readonly value?: Value | undefined;
}

/** A value, null for a mark of absence such as a dash, or why there is no value, as in "holds no number". */
export type Converted = Parsed<Value>;

/** A field's scopes, for a conversion to find its markers in. */
export interface MarkerSearch {
  /** The field's name. */
  readonly name: string;
  readonly labelled: readonly MarkedScope[];
  readonly unlabelled: readonly Span[];
  /** The values in a scope that the builders decode. */
  decodedIn(scope: Span): readonly Span[];
}

interface MarkedScope {
  readonly scope: Span;
  /** The example's name, for messages. */
  readonly example: string;
  /** With no `value`, the label is the marker's own text. There is no label where the field has its `absent` value. */
  readonly label: { readonly text: string; readonly value?: Value } | undefined;
  /** The labels of the record's other fields. */
  readonly neighbours: readonly string[];
}

/** What stands for a field's value on its pages. */
export interface Markers {
  /** For each scope that was searched, its markers. An unlabelled scope may have none. */
  readonly places: ReadonlyMap<Span, readonly { readonly text: string; readonly span: Span }[]>;
  /** For scopes that are labelled as absent, what they have in the marker's place, such as "Sold out". */
  readonly opposites?: Markers["places"];
  isMarker(span: Span): boolean;
  /** The marker may be any of several like things, such as badges, so a rule has to find them all. */
  readonly isOneOfMany: boolean;
}

/** A conversion with its format settled. */
export interface Converter {
  convert(shown: Shown): Converted;
  /** As a noun phrase: `a number with a decimal comma`. */
  describe(): string;
}

/** Turns the text that a rule finds into a typed value. */
export interface Conversion<Name extends string = string, Type extends ValueType = ValueType> {
  /** A key that ends in `:name` asks for it. */
  readonly name: Name;
  /** The package to install when a wrapper needs this conversion. */
  readonly package: string;
  /** The version of its format's data form. It must read every earlier one. */
  readonly version: number;
  readonly type: Type;
  /** The JSON Schema `format` of its values. */
  readonly schemaFormat?: string;
  /** Its values are long text. They are labelled as the page shows them, and not as it gives them. */
  readonly long?: boolean;
  /** The value where there is none, if that is not null. A field that has one may always be absent. */
  readonly absent?: Value;
  /** The value that a label stands for, or undefined if the label is text to look for as it is. */
  parseLabel(label: Value): Value | undefined;
  /** Whether it takes, unasked, a label that is not text or is not on the page as typed. */
  claims?(label: Value): boolean;
  /** The places in a text that it could read, in order. */
  mentions(shown: Shown): readonly Mention[];
  /** For a value that pages do not spell out, such as `true`: finds what stands for it. Throws a WrapsmithError if that would be a guess. */
  locate?(search: MarkerSearch): Markers;
  /** The format, as data, that fits the examples and most other values. Throws a WrapsmithError if it would be a guess. It may be given no examples. */
  learn?(samples: readonly Sample[], unlabelled: readonly Shown[]): Json;
  /** Makes a converter from what `learn` gave, and throws if that is damaged. */
  read(format: Json | undefined): Converter;
}

export type ValueType = "string" | "number" | "boolean";
