import { withBuiltIn } from "../conversions/built-in.ts";
import { WrapsmithError } from "../errors.ts";
import type { Conversion } from "../language/conversion.ts";
import type { Field } from "../run/field.ts";
import { fieldKey, fieldPath, pathOfKey } from "../run/field.ts";
import { isMap } from "../run/map.ts";
import type { Page } from "../span/page.ts";
import { asFeedSpells } from "./feed-labels.ts";
import { type Label, type Labelling, type RecordLabelling, readLabelling } from "./labelling.ts";
import type { Locator } from "./locate.ts";
import { isNearMiss } from "./near-misses.ts";

interface Labelled {
  readonly page: Page;
  readonly labelling: RecordLabelling;
}

/** Which fields have conversions, by their keys. */
export type Typing = ReadonlyMap<string, Conversion>;

/** A key such as `price:number`, taken apart. One whose ending names no conversion is an ordinary name. */
function readKey(key: string, conversions: readonly Conversion[]): { name: string; conversion?: Conversion } {
  const conversion = conversions.find(
    ({ name }) =>
      key.length > name.length + 1 && key.slice(-name.length - 1).toLowerCase() === `:${name.toLowerCase()}`,
  );
  return conversion ? { name: key.slice(0, -conversion.name.length - 1), conversion } : { name: key };
}

/** Each field's conversion: the one that a key asks for, or else one that claims a label which is not text on its page. */
export function inferTyping(
  examples: readonly Labelled[],
  conversions: readonly Conversion[],
  locator: Locator,
): { typing: Typing; notices: { field: string; message: string }[] } {
  const [asked, claimed] = [new Map<string, Conversion>(), new Map<string, Conversion>()];
  const notices = new Map<string, string>();
  const visit = (labelling: Labelling, field: string, page: Page): void => {
    if (labelling.kind === "list") for (const item of labelling.items) visit(item, field, page);
    if (labelling.kind === "text" && labelling.to === undefined && !claimed.has(field)) {
      const conversion = conversions.find((own) => own.claims?.(labelling.value ?? labelling.text));
      if (conversion && (labelling.value !== undefined || !isOnPageAsTyped(labelling, page, locator)))
        claimed.set(field, conversion);
    }
    if (labelling.kind !== "record") return;
    for (const [key, inner] of labelling.fields) {
      const { name, conversion } = readKey(key, conversions);
      const path = fieldKey(field, name);
      const earlier = asked.get(path);
      if (conversion && earlier && earlier !== conversion)
        throw new WrapsmithError(`Field "${pathOfKey(path)}" asks for both :${earlier.name} and :${conversion.name}.`);
      if (conversion) asked.set(path, conversion);
      const meant = conversion ? undefined : conversions.find((own) => isNearMiss(key, own.name));
      if (meant)
        notices.set(path, `its ending names no conversion, so it is part of the name. Did you mean :${meant.name}?`);
      visit(inner, path, page);
    }
  };
  for (const { labelling, page } of examples) visit(labelling, "", page);
  return {
    typing: new Map([...claimed, ...asked]),
    notices: [...notices].map(([field, message]) => ({ field: pathOfKey(field), message })),
  };
}

/** A link is often the start of a longer one, which is not the label. */
function isOnPageAsTyped(label: Label, page: Page, locator: Locator): boolean {
  return locator.find({ ...label, nth: undefined }, page).some(({ span }) => {
    const next = (span.inset?.text ?? page.text(span.last)).slice(span.end, span.end + 2);
    return !label.text.includes("://") || !/^(?:[\w/]|[.-]\w)/.test(next) || locator.find(label, page).length === 1;
  });
}

/** The labelling with its keys' endings taken off, and each label of a typed field read by its conversion. */
export function applyTyping(
  record: RecordLabelling,
  typing: Typing,
  conversions: readonly Conversion[],
  example: string,
  page?: Page,
): RecordLabelling {
  const fail = (field: string, cause: string): never => {
    throw new WrapsmithError(`${example}: field "${pathOfKey(field)}" ${cause}`);
  };
  const typeLabel = (written: Label, field: string): Label => {
    const conversion = typing.get(field);
    const label = page ? asFeedSpells(written, page, conversion?.long === true) : written;
    if (!conversion || label.to !== undefined) return { ...label, value: undefined };
    const value = conversion.parseLabel(label.value ?? label.text);
    if (value === undefined && label.value !== undefined)
      fail(field, `is ${label.text}, which is no ${conversion.name} like its other labels or its key.`);
    if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
      fail(field, `is ${label.text}, which is too large to be an exact number. Label it as text.`);
    return value === undefined ? label : { ...label, value, conversion };
  };
  const visit = (labelling: Labelling, field: string): Labelling => {
    if (labelling.kind === "absent") return labelling;
    if (labelling.kind === "text") return typeLabel(labelling, field);
    if (labelling.kind === "record") return visitRecord(labelling, field);
    const rejected = labelling.rejected.map((label) => typeLabel(label, field));
    if (labelling.kind === "rejected") return { ...labelling, rejected };
    if (typing.get(field)?.locate) fail(field, "is a list of true and false. Make it a field of a list's records.");
    return { ...labelling, rejected, items: labelling.items.map((item) => visit(item, field) as typeof item) };
  };
  const visitRecord = (own: RecordLabelling, field: string): RecordLabelling => {
    if (typing.has(field)) fail(field, "is a record, but only values have conversions.");
    const fields = new Map<string, Labelling>();
    for (const [key, inner] of own.fields) {
      const { name } = readKey(key, conversions);
      if (fields.has(name)) fail(fieldKey(field, name), "is labelled twice.");
      fields.set(name, visit(inner, fieldKey(field, name)));
    }
    return { kind: "record", fields };
  };
  return visitRecord(record, "");
}

/** Reads labels as those of a wrapper's fields, for checking and repairing it. With their page, they are spelt as a feed spells them. */
export function readLabellingFor(
  fields: readonly Field[],
  data: unknown,
  example: string,
  page?: Page,
): RecordLabelling {
  const entries = (own: readonly Field[], parent: string): [string, Conversion][] =>
    own.flatMap(({ name, conversion, fields: inner }): [string, Conversion][] =>
      conversion ? [[fieldKey(parent, name), conversion.plugIn]] : entries(inner, fieldKey(parent, name)),
    );
  const typing = new Map(entries(fields, ""));
  const mapsIn = (own: readonly Field[], parent: string): string[] =>
    own.flatMap((field) =>
      isMap(field) ? fieldPath(parent, field.name) : mapsIn(field.fields, fieldPath(parent, field.name)),
    );
  return applyTyping(
    readLabelling(data, example, new Set(mapsIn(fields, ""))),
    typing,
    withBuiltIn([...typing.values()]),
    example,
    page,
  );
}

/** A field's dotted name without the endings of its keys. */
export function plainPath(path: string, conversions?: readonly Conversion[]): string {
  return path
    .split(".")
    .map((key) => readKey(key, withBuiltIn(conversions)).name)
    .join(".");
}
