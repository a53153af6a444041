import { type Match, parsePage, Wrapper } from "@wrapsmith/core";
import { RenderFault } from "./fault.ts";
import type { Look } from "./protocol.ts";
import { type Progress, type Settled, settle } from "./settle.ts";
import type { Tab } from "./tab.ts";

/** Waits until the wrapper's fields are found and steady or, with no wrapper, until the page is quiet. */
export async function firstLoad(tab: Tab, wrapper: Wrapper | undefined): Promise<Settled> {
  const settled = await settle(tab, wrapper ? fieldsOf(tab, wrapper) : wholePage());
  const [awaited] = tab.traffic.pending();
  if (settled && !(settled.isLate && settled.share === "none" && (awaited || settled.look.isShell))) return settled;
  // The query may hold a token.
  const cause = awaited ? ` It still waited for ${awaited.url.origin}${awaited.url.pathname}.` : "";
  throw new RenderFault(`Timed out: the page did not show its data in ${tab.timeout} s.${cause}`);
}

function wholePage(): (look: Look) => Progress {
  let most = 0;
  return ({ isShell, edits, nodes }) => {
    most = Math.max(most, nodes);
    return { share: isShell ? "none" : "some", state: edits, growth: most };
  };
}

function fieldsOf(tab: Tab, { fields, pages }: Wrapper): (look: Look) => Promise<Progress> {
  // Without its schema, which would throw at a page that is half there.
  const wrapper = new Wrapper(fields, pages);
  let known: { seen: string; progress: Progress } | undefined;
  return async ({ url, version }) => {
    const seen = `${version} ${url}`;
    if (known?.seen === seen) return known.progress;
    const page = parsePage((await tab.tryAsk("snapshot", {})) ?? "", url);
    const { data, warnings } = wrapper.extract(page);
    const matches = ownMatches(wrapper.match(page));
    const missing = matches.filter(({ spans }) => spans.length === 0);
    const lacksRecords = missing.some(({ field }) => field.kind === "records" && !field.profile?.optional);
    const isNone = lacksRecords || missing.length === matches.length;
    const state = JSON.stringify(data);
    const share = isNone ? "none" : missing.length + warnings.length > 0 ? "some" : "all";
    known = { seen, progress: { share, state, growth: state.replace(/\d+/g, "0") } };
    return known.progress;
  };
}

/** Looks through the records that only group. */
function ownMatches(matches: readonly Match[]): Match[] {
  return matches.flatMap((match) => (match.field.kind === "record" ? ownMatches(match.records[0] ?? []) : match));
}
