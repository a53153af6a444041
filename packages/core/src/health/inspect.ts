import type { Page } from "../page/page.ts";
import { type Column, hasValue, readColumns } from "../wrapper/column.ts";
import { type Field, isUsual } from "../wrapper/field.ts";
import { type Warning, warningsFor } from "../wrapper/warnings.ts";
import { FAMILIAR, familiarityWith, isShell, newSignOn, type PageProfile, siteOf } from "./page-profile.ts";

const OTHER_PAGES = {
  login: "This looks like a login page.",
  error: "This looks like an error page.",
  shell: "This page is an empty shell that needs JavaScript. Render it in a browser first.",
  site: "This page seems to come from another site than those learned from.",
  kind: "This page is of another kind than those learned from, or the site has changed: most fields are missing.",
};

/** All that a wrapper makes of one page. */
export interface Inspection {
  readonly columns: readonly Column[];
  /** Its markup is not that of the pages learned from. */
  readonly isChanged: boolean;
  /** What it is, if it is of another kind than those. */
  readonly other?: keyof typeof OTHER_PAGES;
}

export function inspector(fields: readonly Field[], profile: PageProfile | undefined): (page: Page) => Inspection {
  if (!profile) return (page) => ({ columns: readColumns(fields, [page.root], "usual"), isChanged: false });
  const familiarityOf = familiarityWith(profile);
  return (page) => {
    const familiarity = familiarityOf(page);
    const isChanged = familiarity < FAMILIAR.hardly;
    const columns = readColumns(fields, [page.root], isChanged ? "changed" : "usual");
    const usual = usualColumns(columns);
    const found = usual.filter(isFound);
    const ruled = found.filter(({ verdict, odd }) => !("backup" in verdict) && odd.length === 0);

    // A lone heading is on every page, so finding it says little.
    const isSound = 2 * ruled.length > usual.length && (usual.length > 1 || usual[0]?.field.kind !== "text");
    const standIn = isSound
      ? undefined
      : (newSignOn(page, profile) ?? (found.length === 0 && isShell(page) ? "shell" : undefined));
    // Whatever a backup finds on such a page is something else.
    if (standIn) return { columns: readColumns(fields, [page.root], "none"), isChanged, other: standIn };
    if (familiarity < FAMILIAR.surely) {
      const { isOtherHost, isOtherName } = siteOf(page, profile);
      // A redesign often changes the titles too, so the name alone counts only where nothing else would tell.
      const isOtherwiseSilent = (): boolean => isChanged && warningsFor(columns, isChanged).length === 0;
      if (isOtherName && (isOtherHost || isOtherwiseSilent())) return { columns, isChanged, other: "site" };
    }
    const isMostlyMissing = 2 * found.length < usual.length && usual.length > (isChanged ? 0 : 1);
    return { columns, isChanged, other: isMostlyMissing ? "kind" : undefined };
  };
}

export function warningsOf({ columns, isChanged, other }: Inspection): Warning[] {
  const warnings = warningsFor(columns, isChanged);
  return other ? [{ kind: "page", message: OTHER_PAGES[other] }, ...warnings] : warnings;
}

/** Whether the site sent this page instead of the one that was asked for. */
export function isStandIn({ other }: Inspection): boolean {
  return other === "login" || other === "error" || other === "shell";
}

function usualColumns(columns: readonly Column[]): Column[] {
  return columns.flatMap((column) => {
    if (column.field.kind === "record") return usualColumns(column.inner);
    return isUsual(column.field) ? column : [];
  });
}

function isFound({ field, finds: [found = []], inner }: Column): boolean {
  return field.kind === "records" ? found.some((_, index) => hasValue(inner, index)) : found.length > 0;
}
