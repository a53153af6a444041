import type { Wrapper, WrapperFile } from "@wrapsmith/core";

/**
 * The text of a wrapper's file, laid out for `git diff`. A field has a line for each key. What only machines read comes
 * after all the fields, with one line for each, so that it changes few lines and none among the rules.
 */
export function formatWrapper(wrapper: Wrapper): string {
  const text = objectText(wrapper.toJSON(), "");
  // A rule may quote a page, and the file may be shown on a terminal. JSON leaves these controls as they are.
  return `${text.replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)}\n`;
}

/** The file, or a field. */
function objectText(object: WrapperFile | WrapperFile["fields"][number], indent: string): string {
  const inner = `${indent}  `;
  const textOf = (key: string, value: object): string => {
    if (key === "fields")
      return block(
        "[]",
        (object.fields ?? []).map((field) => objectText(field, `${inner}  `)),
        inner,
      );
    if (key === "evidence")
      return block(
        "{}",
        entriesOf(value, (_, own) => JSON.stringify(own)),
        inner,
      );
    return spaced(value);
  };
  return block("{}", entriesOf(object, textOf), indent);
}

function entriesOf(object: object, textOf: (key: string, value: object) => string): string[] {
  return Object.entries(object).map(([key, value]) => `${JSON.stringify(key)}: ${textOf(key, value)}`);
}

function block([open, close]: string, lines: readonly string[], indent: string): string {
  return `${open}${lines.map((line) => `\n${indent}  ${line}`).join(",")}\n${indent}${close}`;
}

/** JSON on one line, with spaces. No string has a line break of its own, since JSON escapes them. */
function spaced(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/\[\n */g, "[")
    .replace(/\n *\]/g, "]")
    .replace(/\n */g, " ");
}
