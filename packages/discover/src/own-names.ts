// Gives each of the chosen columns a name that no other has.
import type { Named } from "./choose.ts";
import { isPlain } from "./names.ts";
import { isAddress } from "./shapes.ts";
import type { Candidate } from "./worth.ts";

/** The earlier columns choose first. `taken` are names that none may have. */
export function withOwnNames(columns: readonly Candidate[], taken: readonly string[] = []): Named[] {
  const used = new Set(taken);
  const take = (names: readonly string[]): string => {
    const [first = "detail"] = names;
    const key = names.find((name) => !isPlain(name) && !used.has(name)) ?? freeName(first, used);
    used.add(key);
    return key;
  };
  const named = columns.map((column) => ({ key: take(column.names), column }));
  // A further link is called after the field that is its text, as "author_url" is.
  return named.map(({ key, column }) => {
    const words =
      column.kind === "url" && key !== "url" ? named.find((own) => isTextOf(column, own.column)) : undefined;
    const isFree = words && !/_\d+$/.test(words.key) && !used.has(`${words.key}_url`);
    return { key: isFree ? take([`${words.key}_url`]) : key, column };
  });
}

/** The name, with a number after it if it is `used`. */
export function freeName(name: string, used: ReadonlySet<string>): string {
  let free = name;
  for (let number = 2; used.has(free); number++) free = `${name}_${number}`;
  return free;
}

function isTextOf(link: Candidate, words: Candidate): boolean {
  const at = link.cells.findIndex(({ length }) => length > 0);
  const [[address], [value]] = [link.cells[at] ?? [], words.cells[at] ?? []];
  return Boolean(value && !isAddress(words.kind) && address?.page.holds(address.first, value.first));
}
