// Digests of what a wrapper was learned from. They are of what is written, never of what wrapsmith makes of it, so an
// upgrade changes none. A change to how they are computed would make every saved wrapper stale.

import { Wrapper, type WrapperFile } from "@wrapsmith/core";
import type { ExamplesFile } from "../examples-file.ts";
import type { TrainingOptions } from "../training-pages.ts";
import { pagesOfSite, type SitePage } from "./pages.ts";

export type Fingerprint = Readonly<Record<"labels" | "pins" | "expectations" | "labelled" | "unlabelled", string>>;

const DIGEST_LENGTH = 10;

/** The fingerprint of an examples file whose paths are relative to the working folder. No path is part of it. */
export async function fingerprintOf(file: ExamplesFile, options: TrainingOptions): Promise<Fingerprint> {
  const [labelled, unlabelled]: [string[], string[]] = [[], []];
  for await (const page of pagesOfSite(file, options))
    (page.isLabelled ? labelled : unlabelled).push(digestOfPage(page));
  // The order of the labels' keys is that of the fields, so it counts. White space and normal form do not.
  const labels = JSON.stringify(
    file.examples.map(({ url, data }) => [url, data]),
    (_, value) => (typeof value === "string" ? value.normalize().trim().replace(/\s+/g, " ") : value),
  );
  return {
    labels: digest(labels),
    pins: digest(sortedJson(file.rules ?? {})),
    expectations: digest(sortedJson(file.expect ?? {})),
    labelled: digest(labelled.join()),
    unlabelled: digest(unlabelled.sort().join()),
  };
}

/** The wrapper with a record of what it was learned from, which `testSite` goes by. */
export function withFingerprint<Data>(wrapper: Wrapper<Data>, fingerprint: Fingerprint | undefined): Wrapper<Data> {
  if (!fingerprint) return wrapper;
  const { fields, pages, loadWarnings, schema } = wrapper;
  return new Wrapper(fields, pages, loadWarnings, schema, { ...fingerprint, fields: digestOfFields(wrapper.toJSON()) });
}

/** Takes the file as it was written, since loading may migrate its rules. */
export function digestOfFields({ fields }: WrapperFile): string {
  const bare = (own: WrapperFile["fields"]): object[] =>
    own.map(({ description, fields = [], ...rest }) => ({ ...rest, fields: bare(fields) }));
  return digest(sortedJson(bare(fields)));
}

/** JSON with its keys in order, and without the `fragility` that only ranks a rule. */
export function sortedJson(data: unknown): string {
  return JSON.stringify(data, (key, value) => {
    if (key === "fragility" && typeof value === "number") return undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Leaves out what a checkout or an editor changes: the kind of line end, the last one, and a byte-order mark. */
function digestOfPage({ bytes }: SitePage): string {
  try {
    const text = Buffer.from(bytes()).toString("latin1").replace(/\r\n?/g, "\n");
    return digest(
      Buffer.from(text.slice(text.startsWith("\xef\xbb\xbf") ? 3 : 0, text.endsWith("\n") ? -1 : undefined), "latin1"),
    );
  } catch {
    // Whoever reads the page says what is wrong with it.
    return "unreadable";
  }
}

function digest(content: string | Buffer): string {
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash("sha256").update(content).digest("hex").slice(0, DIGEST_LENGTH);
}
