import { type Api, shellWord } from "@wrapsmith/endpoint";

const PAGING: Record<Api["paging"], string> = {
  cursor: "paged by a cursor",
  offset: "paged by an offset",
  page: "paged by a page number",
  link: "paged by a link",
  none: "in one answer",
};

export interface ApiReport extends Api {
  /** Whether the examples are the API's answers. If not, they are the rendered page. */
  readonly isUsed: boolean;
  /** The commands that lead from the examples file to the table. */
  readonly commands: readonly string[];
}

/** `fallBack` is the address of the rendered page, where the examples are of that. */
export function apiReport(
  api: Api,
  output = "examples.json",
  fallBack: string | undefined,
  ignoresRobots = false,
): ApiReport {
  const stem = output.replace(/(?:\.examples)?\.json$/i, "").replace(/(^|[\\/])examples$/, "$1items");
  const [examples, wrapper, table] = [output, `${stem}.wrapper.json`, `${stem}.csv`].map((path) =>
    shellWord(path.replace(/^-/, "./-")),
  );
  const source = fallBack === undefined ? api.arguments : shellWord(fallBack);
  const commands = [
    `wrapsmith learn ${examples} -o ${wrapper}`,
    `wrapsmith crawl ${wrapper} ${source}${ignoresRobots ? " --ignore-robots" : ""} -o ${table}`,
  ];
  return { ...api, isUsed: fallBack === undefined, commands };
}

/** What was found and tried. `pageUrl` is the page that may be rendered instead. */
export function apiText(
  { method, url, paging, pagingFields, tried, failure, variables }: Api,
  pageUrl: string | undefined,
): string {
  const instead = pageUrl
    ? `\nTo read the rendered page instead: wrapsmith discover ${shellWord(pageUrl)} --render --more --no-api`
    : "";
  const isRefused = /\b40[13]\b/.test(failure ?? "") && variables.length === 0;
  const hint = isRefused
    ? " Browsers leave cookies and tokens out of a sanitized log. Give them to crawl with --cookie or -H."
    : "";
  const lines = [
    `The records come from ${method} ${url}${paging === "none" && failure ? "" : `, ${PAGING[paging]}`}.`,
    failure
      ? `warning: The crawl below does not get them all. ${failure}${hint}${instead}`
      : tried
        ? `Tried without a browser: ${tried.join(", then ")} records.`
        : "The crawl below has not been tried.",
    ...pagingFields.map((field) => `It needs the field ${field}, under that name.`),
    ...variables.map(({ name, holds }) => `Set ${name} to ${holds}, from the browser's network panel.`),
  ];
  return lines.join("\n");
}
