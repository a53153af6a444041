// Takes a request apart into its values, and puts it together again with some of them changed.
import { type Json, type JsonLeaf, JsonNumber, parseJson, writeJson } from "@wrapsmith/discover";

export interface Request {
  readonly url: string;
  readonly body?: string | undefined;
}

export interface Slot {
  /** The same in two requests for the same place. */
  readonly key: string;
  /** Its parameter or key. That of a path's segment is the segment before it. */
  readonly name: string;
  readonly value: JsonLeaf;
  /** An `inner` one lies in a parameter's JSON, or in a string of the body. */
  readonly place: "path" | "query" | "body" | "inner";
}

/** Gives a slot's new value, or undefined to leave it out. */
export type Edit = (slot: Slot) => JsonLeaf | undefined;

/** A number in a GraphQL query, or in a query string that a body holds. */
const ARGUMENT = /\b([a-z]\w{0,30})(=|: ?)(\d+)\b/gi;

export function slotsOf(request: Request): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  edited(request, (slot) => slots.set(slot.key, slot) && slot.value);
  return slots;
}

/** What `edit` leaves alone keeps its spelling, but for the signs that a template or a shell could misread. */
export function edited({ url, body }: Request, edit: Edit): Request {
  const { origin, pathname, search } = new URL(url);
  const path = pathname.split("/").map((text, at, all) => {
    const value = decoded(text);
    const next = edit({ key: `path ${at}`, name: all[at - 1] ?? "", value, place: "path" });
    return next === value ? text : encodeURIComponent(`${next ?? ""}`);
  });
  const query = search
    .slice(1)
    .split("&")
    .flatMap((pair) => (pair ? (editedPair(pair, edit) ?? []) : []));
  const address = `${path.join("/")}${query.length > 0 ? "?" : ""}${query.join("&")}`;
  const json = parseJson(body ?? "");
  return {
    url: origin + address.replace(/['{}\\]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`),
    body: json ? written(editedJson(json, { key: "body", name: "", place: "body" }, edit) ?? null) : undefined,
  };
}

function editedPair(pair: string, edit: Edit): string | undefined {
  const [[name, value] = ["", ""]] = new URLSearchParams(pair);
  const json = parseJson(value);
  const key = `query ${name}`;
  const next = json
    ? written(editedJson(json, { key, name, place: "inner" }, edit) ?? null)
    : edit({ key, name, value, place: "query" });
  if (next === undefined || next === null) return undefined;
  return next === (json ? written(json) : value) ? pair : `${pair.split("=")[0]}=${encodeURIComponent(`${next}`)}`;
}

function editedJson(value: Json, at: Omit<Slot, "value">, edit: Edit): Json | undefined {
  const member = (inner: Json, key: string | number): Json | undefined =>
    editedJson(inner, { ...at, key: `${at.key}/${key}`, name: typeof key === "string" ? key : at.name }, edit);
  if (Array.isArray(value)) return value.map((entry, index) => member(entry, index) ?? null);
  if (value instanceof Map) {
    const members = [...value].map(([key, inner]) => [key, member(inner, key)] as const);
    return new Map(members.flatMap(([key, inner]) => (inner === undefined ? [] : [[key, inner]])));
  }
  const next = edit({ ...at, value });
  if (typeof value !== "string" || next !== value) return next;
  return value.replace(ARGUMENT, (_, name: string, sign: string, digits: string) => {
    return name + sign + (edit({ key: `${at.key} ${name}`, name, value: digits, place: "inner" }) ?? digits);
  });
}

const written = (value: Json): string => writeJson(value, inert);

/** A string with no quote that ends a shell's word, nothing that a terminal obeys, and nothing like a placeholder. */
function inert(text: string): string {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/['\u007f-\uffff]|(?<=[=:] ?|")\{(?=[^{}"]+\})/g, escaped);
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The words of a name, in lower case and parted by spaces. */
export function wordsIn(name: string): string {
  return (
    name
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.join(" ") ?? ""
  );
}

/** The text as a number where the slot has one. */
export const like = ({ value }: Slot, text: string): JsonLeaf =>
  value instanceof JsonNumber ? new JsonNumber(text) : text;
