import { decodeHTMLStrict } from "entities/decode";
import { isContainer, memberOf, setMember } from "./graph.ts";
import { findLiterals, type Literal, type Syntax } from "./literals.ts";
import { readDevalue, readTurboStream } from "./tables.ts";

// Which reader a text needs.

const WRAPPERS = /^(?:\s|<!--|(?:\/\/|\/\*)?\s?<!\[CDATA\[(?:\s?\*\/)?)+/;
const QUOTES_ENCODED = /^[\s[]*\{\s*&(?:quot|#0?34|#x22);/;
/** How the answers start that frameworks give when a visitor goes on to another page. */
const TURBO_ANSWER = /^\s*\[\s*\{\s*"_1":\s*-?\d+\s*[,}]/;
const NUXT_ANSWER = /^\s*\[\s*\{\s*"data":\s*1,\s*"prerenderedAt":\s*-?\d+\s*[,}]/;
const SVELTEKIT_ANSWER = /^\s*\{\s*"type":\s*"data",\s*"nodes":\s*\[/;
const SERIALISED_CODE = /\breturn\b|\bnew (?:Map|Set)\(|Object\.(?:create|assign)\(|app\.decode\(|\.enqueue\(/;

/** Whether a serialiser may have written a text, so that its bare literals are not what it means. */
export function mayBeSerialised(text: string): boolean {
  return [TURBO_ANSWER, NUXT_ANSWER, SVELTEKIT_ANSWER, SERIALISED_CODE].some((pattern) => pattern.test(text));
}

/** The data in a text, which may be in a comment or CDATA section, or have its quotes written as entities. */
export function readText(text: string, syntax: Syntax): Literal[] {
  const inner = text.slice(WRAPPERS.exec(text.slice(0, 200))?.[0].length ?? 0);
  return findLiterals(QUOTES_ENCODED.test(inner) ? decodeHTMLStrict(inner) : inner, syntax);
}

/** The data in a script, but for the pieces of a turbo-stream, which are read together. */
export function readScript(text: string): Literal[] {
  return readText(text, "code").filter(({ name }) => !name.endsWith("Context.streamController.enqueue"));
}

export function readNuxtData(text: string): Literal[] {
  return readText(text, "code").map(({ name, value }, _, { length }) => ({
    name,
    value: Array.isArray(value) ? readDevalue(value, text.length / length) : value,
  }));
}

/** The data in a page that is JSON. */
export function readAnswer(text: string): Literal[] {
  if (TURBO_ANSWER.test(text)) return [{ name: "", value: readTurboStream(text) }];
  if (NUXT_ANSWER.test(text)) return readNuxtData(text);
  const literals = readText(text, "code");
  if (!SVELTEKIT_ANSWER.test(text)) return literals;
  // Each of the page's layouts has a table of its own, and the tables share the room for copies.
  const nodes = [memberOf(literals[0]?.value, "nodes")].flat().filter(isContainer);
  for (const node of nodes) {
    const table = memberOf(node, "data");
    if (Array.isArray(table)) setMember(node, "data", readDevalue(table, text.length / nodes.length));
  }
  return literals;
}
