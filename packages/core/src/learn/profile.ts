// A profile is made of confirmed values only. If it took in all that the rule finds, the rule's mistakes would pass for normal.

import { groupBy, sampleEvenly } from "../collections.ts";
import { LIKELY, readsAlike } from "../run/alternatives.ts";
import { steadyCaption } from "../run/caption-profile.ts";
import type { Column } from "../run/column.ts";
import { digest, joinDigests } from "../run/digest.ts";
import type { Alternative, Field, Profile } from "../run/field.ts";
import { backupsOf, ENOUGH_SCOPES, findsOf } from "../run/field.ts";
import { pageDigest } from "../run/judge.ts";
import { appendageOf, looksOf, subheadingAmong } from "../run/looks.ts";
import { VALUE } from "../run/map.ts";
import { refutationOf, signsOnPage } from "../run/signs/table.ts";
import { steadyCells, steadyContainers, steadySettings } from "../run/surroundings.ts";
import { surveyOf } from "../run/survey.ts";
import { profileValues, rangeOf } from "../run/value-profile.ts";
import { isAmbiguous, type Span } from "../span/span.ts";
import type { RankedPool } from "./lesson.ts";
import { matchRegion } from "./task.ts";

/** The most items of one list that a profile is made from. */
export const SAMPLE = 2000;
const LIMITS = { scopes: 300, firsts: 60, looks: 400 };
/** The share of the confirmed values that must have a look for it to be usual. Rules of two families can agree on a stray. */
const USUAL_LOOK = 0.2;

/** What a field's rule finds in one scope. */
interface ScopeFinds {
  readonly scope: Span;
  readonly found: readonly Span[];
}

/** `field` has its alternatives. `data` has texts that vary from page to page, and so are no captions. */
export function profileOf(
  field: Field,
  findings: readonly ScopeFinds[],
  pool: RankedPool,
  data: readonly string[],
): Profile {
  const { kind, rule, conversion } = field;
  const { labelled, partlyLabelled } = pool.evidence;
  const [isLabelled, isPartly] = [new Set(labelled), new Set(partlyLabelled)];
  const optional =
    conversion?.plugIn.absent !== undefined || labelled.some((scope) => rule?.execute(scope).length === 0);
  const present = findings.filter(({ found }) => found.length > 0);
  // A page whose list the rule misses may have another template. It takes several, and a rule that works on several, to show that it can be empty.
  const isUnproven = findings.length - present.length < 2 || present.length < ENOUGH_SCOPES;
  const scopes = kind !== "text" && !optional && labelled[0]?.isPage && isUnproven ? present.length : findings.length;
  const presence = { scopes, present: present.length, ...(optional && { optional }) };

  const isComplete = ({ scope }: ScopeFinds): boolean => isLabelled.has(scope) && !isPartly.has(scope);
  const confirmed = [
    ...present.filter(isComplete),
    ...sampleEvenly(
      present.filter((own) => !isComplete(own)),
      LIMITS.scopes,
    ).filter((own) => isAgreedOn(field, own)),
  ];
  const givenIn = labelled.map((scope) => labelledIn(scope, field, pool));
  const given = givenIn.flat();
  const values = [...given, ...confirmed.flatMap(({ found }) => found)];
  if (values.length === 0) return presence;

  const firsts = sampleEvenly(
    [...new Set([...givenIn.map(([first]) => first), ...confirmed.map(({ found }) => found[0])])],
    LIMITS.firsts,
  ).filter((first) => first !== undefined);
  const counted = confirmed.length > 0 && labelled[0]?.isPage ? confirmed : present;
  const lengthOf = ({ scope, found }: ScopeFinds): number => {
    const { length } = findsOf(field, rule, scope);
    return length > SAMPLE ? length : found.length;
  };
  const isPlain = !rule?.traits.declared && !rule?.traits.byWords && !rule?.traits.byLooks;
  const foundOn = (pages: readonly ScopeFinds[]): (readonly Span[])[] => pages.map(({ found }) => found);
  const shared = {
    ...presence,
    count: kind === "text" || counted.length === 0 ? undefined : rangeOf(counted.map(lengthOf)),
    containers: labelled[0]?.isPage && isPlain ? steadyContainers(firsts) : undefined,
    settings: labelled[0]?.isPage
      ? steadySettings(field, foundOn(present.filter(({ scope }) => isLabelled.has(scope))), foundOn(present))
      : undefined,
    // A map's values are of no one kind.
    looks: field.name === VALUE ? undefined : usualLooks(field, given, sampleEvenly(values, LIMITS.looks)),
  };
  if (kind === "records") return { ...shared, cells: steadyCells(given, values) };
  return {
    ...shared,
    single:
      (kind === "text" &&
        !(rule?.traits.declared && given[0]?.inset) &&
        !labelled.some((scope) => isAmbiguous(rule?.execute(scope) ?? []))) ||
      undefined,
    uniform: (kind === "list" ? !subheadingAmong(given) : !conversion && !given.some(appendageOf)) || undefined,
    caption: steadyCaption(firsts, data),
    values: profileValues(values.map(({ text }) => text)),
  };
}

/** What the rule finds in a labelled scope that the labels give too. */
function labelledIn(scope: Span, field: Field, { ranked: [best], evidence }: RankedPool): readonly Span[] {
  const found = findsOf(field, field.rule, scope);
  const region = evidence.partlyLabelled.includes(scope) && best.alignment.regions.find((own) => own.scope === scope);
  return region ? (matchRegion(found, region) ?? []).map((at) => found[at] as Span) : found;
}

function isAgreedOn(field: Field, { scope }: ScopeFinds): boolean {
  const { rule, alternatives = [] } = field;
  const own = findsOf(field, rule, scope);
  const agrees = (other: Alternative): boolean => readsAlike(field, own, findsOf(field, other.rule, scope));
  const objects = (other: Alternative): boolean =>
    !other.isBackup && other.odds >= LIKELY && !agrees(other) && other.rule.execute(scope).length > 0;
  return (
    backupsOf(field).some((backup) => backup.rule.traits.family !== rule?.traits.family && agrees(backup)) &&
    !alternatives.some(objects)
  );
}

function usualLooks(field: Field, given: readonly Span[], confirmed: readonly Span[]): string {
  const all = (spans: readonly Span[]): string[] => spans.flatMap((span) => looksOf(span, field));
  const common = [...groupBy(all(confirmed), (look) => look)].filter(
    ([, { length }]) => length >= USUAL_LOOK * confirmed.length,
  );
  return joinDigests(...[...all(given), ...common.map(([look]) => look)].map(digest));
}

/** What the labels on these pages say of the signs of doubt. `columns` has the field's column on each page. */
export function settledBy(pool: RankedPool, columns: readonly Column[]): Pick<Profile, "refuted" | "settled"> {
  const { labelled, partlyLabelled } = pool.evidence;
  const [refuted, settled]: [Set<string>, string[]] = [new Set(), []];
  for (const column of columns) {
    const scopes = labelled.filter(({ page }) => page === column.scopes[0]?.page);
    if (scopes.length === 0) continue;
    const isComplete = scopes.length >= column.scopes.length && !scopes.some((scope) => partlyLabelled.includes(scope));
    if (isComplete) settled.push(pageDigest(column));
    const given = new Set(scopes.flatMap((scope) => labelledIn(scope, column.field, pool)).map(({ key }) => key));
    for (const [name, { spans = [] }] of signsOnPage(
      surveyOf(column, { isChanged: false, isThorough: true, siblings: [] }),
    )) {
      const isRefuted = (span: Span): boolean =>
        isComplete || (name === "skipped" ? isRuledOut(span, pool) : given.has(span.key));
      for (const span of spans.filter(isRefuted)) refuted.add(refutationOf(name, span));
    }
  }
  return {
    ...(refuted.size > 0 && { refuted: [...refuted] }),
    ...(settled.length > 0 && { settled: joinDigests(...settled) }),
  };
}

/** Whether the labels say that a span is none of the field's items. */
export function isRuledOut(span: Span, { ranked: [best], evidence }: RankedPool): boolean {
  return evidence.labelled.some(
    (scope) =>
      scope.contains(span) &&
      (!evidence.partlyLabelled.includes(scope) ||
        best.alignment.regions.some((region) => region.scope === scope && region.isRejected(span)) ||
        best.alignment.examples.some((example) => example.scope === scope && span.precedes(example.value))),
  );
}
