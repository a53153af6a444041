import { hasSign, isGated, isNotice, isOnEveryPage, isShell } from "@wrapsmith/html";
import { concatMap } from "../collections.ts";
import type { Page } from "../span/page.ts";
import { allColumns, emptyColumns, readColumns } from "./column.ts";
import { type Field, isUsual } from "./field.ts";
import { judge, type Verdict } from "./judge.ts";
import { FAMILIAR, familiarityWith, type PageProfile, renderOf, siteOf } from "./page-profile.ts";
import { type Warning, warningsFor } from "./warnings.ts";

const BLOCK_PAGES = {
  login: "This looks like a login page or a captcha.",
  error: "This looks like an error page or a block page.",
  shell: "This page is an empty shell that needs JavaScript. Fetch it with --render.",
  empty: "This page is empty.",
  unknown: "This page is of another kind than those learned from: it has none of their markup and none of the fields.",
};

const OTHER_PAGES = {
  title: "This page's title reads like that of an error page, but the rules find values on it.",
  site: "This page seems to come from another site than those learned from.",
  kind: "This page is of another kind than those learned from, or the site has changed: most fields are missing.",
};

/** All that a wrapper makes of one page. */
export interface Inspection {
  readonly columns: readonly Verdict[];
  /** Its markup is not that of the pages learned from. */
  readonly isChanged: boolean;
  /** Why it is taken for a block page. Its columns are then empty. With `other`, it may be a whole redesign instead. */
  readonly blocked?: string;
  /** What it is, if it is of another kind than those. */
  readonly other?: keyof typeof OTHER_PAGES;
}

export function inspector(fields: readonly Field[], profile: PageProfile | undefined): (page: Page) => Inspection {
  if (!profile) return (page) => ({ columns: judge(readColumns(fields, [page.root])), isChanged: false });
  const familiarityOf = familiarityWith(profile);
  return (page) => {
    const familiarity = familiarityOf(page);
    const isChanged = familiarity < FAMILIAR.hardly;
    const columns = judge(readColumns(fields, [page.root]), { isChanged });
    const usual = usualColumns(columns);
    const isTitled = !profile.signs?.includes("error") && hasSign(page, "error");
    const block = blockOf(page, columns, usual, {
      familiarity,
      isTitled,
      isGateUsual: profile.signs?.includes("login"),
    });
    if (block) return { columns: judge(emptyColumns(fields, page.root)), isChanged, blocked: BLOCK_PAGES[block] };
    if (familiarity === 0 && !allColumns(columns).some(isFound))
      return { columns, isChanged, blocked: BLOCK_PAGES.unknown, other: "kind" };
    if (isTitled) return { columns, isChanged, other: "title" };
    if (familiarity < FAMILIAR.surely) {
      const { isOtherHost, isOtherName } = siteOf(page, profile);
      // A redesign often changes the titles too, so the name alone counts only where nothing else would tell.
      const isOtherwiseSilent = (): boolean => isChanged && warningsFor(columns).length === 0;
      if (isOtherName && (isOtherHost || isOtherwiseSilent())) return { columns, isChanged, other: "site" };
    }
    const isMostlyMissing = 2 * usual.filter(isFound).length < usual.length && usual.length > (isChanged ? 0 : 1);
    return { columns, isChanged, other: isMostlyMissing ? "kind" : undefined };
  };
}

/** What kind of block page it is, if any. That withholds data, so its fields must speak for it as well as its signs. */
function blockOf(
  page: Page,
  columns: readonly Verdict[],
  usual: readonly Verdict[],
  { familiarity, isTitled, isGateUsual }: { familiarity: number; isTitled: boolean; isGateUsual: boolean | undefined },
): keyof typeof BLOCK_PAGES | undefined {
  const found = usual.filter(isFound);
  const isRuled = (column: Verdict): boolean => isFound(column) && !column.standIn && column.odd.length === 0;
  // A lone heading is on every page, so finding it says little.
  const isLone = usual.length === 1 && usual[0]?.field.kind === "text";
  if (2 * usual.filter(isRuled).length > usual.length && !isLone) return undefined;
  const judged = usual.length > 0 ? usual : allColumns(columns).filter(({ scopes }) => scopes[0]?.isPage);
  const isChanged = familiarity < FAMILIAR.hardly;
  const isWhole = !isChanged && (usual.length > 0 ? found.length === usual.length : judged.some(isFound));
  // In the site's own template, what the rules find is data. Only a notice outweighs a heading, and only a gate with it more.
  const own = familiarity >= FAMILIAR.partly ? allColumns(columns).filter(isRuled) : [];
  if (own.some(({ finds }) => finds[0]?.some(({ first }) => !isOnEveryPage(page, first))))
    return isTitled && (isLone || !isWhole) && isNotice(page) && isGated(page) ? "login" : undefined;
  if (isTitled && isGated(page) && (isLone || !isWhole)) return "login";
  if (isTitled) return isWhole || (own.length > 0 && !isNotice(page)) ? undefined : "error";
  const isMostlyThere = isLone ? isWhole : usual.length > 0 ? 2 * found.length > usual.length : judged.some(isFound);
  if (!isMostlyThere && !isGateUsual && isGated(page)) return "login";
  if (allColumns(columns).some(isFound)) return undefined;
  if (isShell(page) && (isChanged || !page.root.hasText)) return renderOf([page]).render ? "empty" : "shell";
  return page.root.hasText ? undefined : "empty";
}

export function warningsOf({ columns, blocked, other }: Inspection): Warning[] {
  if (blocked && !other) return [{ kind: "page", message: blocked }];
  const warnings = warningsFor(columns);
  return other ? [{ kind: "page", message: blocked ?? OTHER_PAGES[other] }, ...warnings] : warnings;
}

function usualColumns(columns: readonly Verdict[]): Verdict[] {
  return concatMap(columns, (column) => {
    if (column.field.kind === "record") return usualColumns(column.inner);
    return isUsual(column.field) ? [column] : [];
  });
}

function isFound({ spans }: Verdict): boolean {
  return spans.length > 0;
}
