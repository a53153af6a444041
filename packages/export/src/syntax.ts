// Names and values as TypeScript source. Whatever a page or a user wrote stays data there.
import { WrapsmithError } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";

export function checkTypeName(name: string): void {
  // No reserved word starts with a capital.
  if (!/^[A-Z]\w*$/.test(name)) {
    throw new WrapsmithError(`The type cannot be named ${quote(name)}. Use letters and digits, with a capital first.`);
  }
}

/** A global's name, in a module whose own export may hide it. */
export const globalName = (name: string, exported: string): string => (name === exported ? `globalThis.${name}` : name);

/** A JSON value as an expression on one line. */
export function literal(value: unknown): string {
  const escaped = (own: string): string => `\\u${own.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return (
    JSON.stringify(value)
      .replace(/[\p{Cc}\u2028\u2029]/gu, escaped)
      // Unless it is computed, this key sets an object's prototype.
      .replace(/(?<=[{,])"__proto__":/g, '["__proto__"]:')
  );
}

export const propertyName = (name: string): string => (/^[a-z_$][\w$]*$/i.test(name) ? name : literal(name));
