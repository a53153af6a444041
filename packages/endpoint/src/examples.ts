// The examples for a series: its answers without their secrets, with labels for the records and for what leads on.
import { learn, type Wrapper } from "@wrapsmith/core";
import { type Discovered, type DiscoverOptions, discover, leavesOf, writeJson } from "@wrapsmith/discover";
import type { Call } from "./exchange.ts";
import { cursorIn, recordsOf } from "./paging.ts";
import type { Secrets } from "./secrets.ts";
import type { Series } from "./series.ts";

type Data = Record<string, unknown>;

export interface Labelled {
  /** The answers, as JSON. */
  readonly pages: readonly { readonly page: string }[];
  readonly found: Discovered;
  readonly wrapper: Wrapper;
  readonly recordsIn: (data: unknown) => readonly unknown[];
  /** The field of each cursor, by the key of its slot. */
  readonly names: ReadonlyMap<string, string>;
}

const FIRST_PAGES = 3;

export function labelSeries(
  series: Series,
  secrets: Secrets,
  options: Omit<DiscoverOptions, "pages">,
): Labelled | undefined {
  const { list, paging } = series;
  // The last may show how the list ends.
  const chosen = series.calls.filter((_, at, all) => at < FIRST_PAGES || at === all.length - 1);
  const calls = chosen.map((call) => ({ ...call, answer: secrets.scrubJson(call.answer) }));
  const pages = calls.map(({ answer }) => ({ page: writeJson(answer) }));
  const found = discover({ ...options, pages, listPath: list });
  const listName = found.list?.field;
  if (listName === undefined) return undefined;
  const recordsIn = (data: unknown): readonly unknown[] => [at(data, listName) ?? []].flat();

  const labels = pages.map((_, index) => ({ ...found.examples.find((example) => example.index === index)?.data }));
  const fields = [...found.fields];
  const examples = (): Discovered["examples"] =>
    pages.flatMap(({ page }, index) =>
      Object.keys(labels[index] ?? {}).length > 0 ? { page, data: labels[index] as Data, index } : [],
    );
  const learned = (): Wrapper =>
    learn({
      bias: options.bias,
      conversions: options.conversions,
      examples: examples(),
      unlabelled: pages.filter((_, index) => !examples().some((own) => own.index === index)),
      partial: true,
    }).wrapper;
  const addField = (field: string, source: Parameters<typeof cursorIn>[2]): string => {
    const samples = calls.map((call) => cursorIn(call, list, source) ?? null);
    for (const [index, data] of labels.entries()) data[field] = samples[index];
    fields.push({
      field,
      many: false,
      per: "page",
      samples,
      presence: samples.filter(Boolean).length / samples.length,
    });
    return field;
  };
  /** A cursor from the last record is often a field already, such as its id. */
  const recordField = (value: string | undefined): string | undefined => {
    const last = recordsIn(learned().extract(pages[0]?.page ?? "").data).at(-1);
    const paths = fields.filter(({ many }) => !many).map(({ field }) => field.replace(/:\w+$/, ""));
    return paths.find(
      (path) => path.startsWith(`${listName}.`) && `${at(last, path.slice(listName.length + 1))}` === value,
    );
  };

  const keysIn = (own: readonly Call[]): Set<string> =>
    new Set(
      own.flatMap((call) =>
        [...leavesOf(recordsOf(call, list) ?? null)].map(({ path }) =>
          path.filter((step) => typeof step === "string").join("."),
        ),
      ),
    );
  const kept = keysIn(calls);
  const blanked = [...keysIn(chosen)].filter((key) => !kept.has(key));
  const notices = [
    ...found.notices,
    ...blanked.map((key) => ({ field: secrets.scrub(key), message: "It is left out, as it may be a token." })),
  ];

  const names = new Map<string, string>();
  if (paging?.link) addField("next", { source: paging.link, isInRecord: false });
  for (const turn of paging?.turns ?? []) {
    if (turn.kind !== "cursor") continue;
    const own = turn.isInRecord ? recordField(cursorIn(series.calls[0], list, turn)) : undefined;
    names.set(turn.slot.key, own ?? addField(names.size > 0 ? `cursor_${names.size + 1}` : "cursor", turn));
  }
  return { pages, found: { ...found, examples: examples(), fields, notices }, wrapper: learned(), recordsIn, names };
}

function at(data: unknown, path: string): unknown {
  return path.split(".").reduce((value, name) => (value as Data | null | undefined)?.[name], data);
}
