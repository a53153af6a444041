import type { Candidate, Variable } from "./crawls.ts";

/** One word for a POSIX shell. Between single quotes no character has a meaning but the quote. */
export function shellWord(text: string): string {
  return /^[\w./:@,+][\w./:@,+=-]*$/.test(text) ? text : `'${text.replaceAll("'", `'"'"'`)}'`;
}

/** What follows `wrapsmith crawl WRAPPER`. A secret is a variable, and the shell stops if that is not set. */
export function shellArguments({ crawl, variables }: Candidate): string {
  const { urls, follow, body, firstBody, headers, params } = crawl;
  const options: [string, readonly (string | undefined)[]][] = [
    ["--follow", follow],
    ["--body", [body]],
    ["--first-body", [firstBody]],
    ["-H", Object.entries(headers).map(([name, value]) => `${name}: ${value}`)],
    ["--param", Object.entries(params).map(([name, value]) => `${name}=${value}`)],
  ];
  const words = options.flatMap(([option, values]) =>
    values.flatMap((value) => (value ? [option, wordWith(value, variables)] : [])),
  );
  return [...urls.map((url) => wordWith(url, variables)), ...words].join(" ");
}

function wordWith(text: string, [variable, ...rest]: readonly Variable[]): string {
  if (!variable) return text && shellWord(text);
  return text
    .split(variable.marker)
    .map((piece) => wordWith(piece, rest))
    .join(`"\${${variable.name}:?}"`);
}
