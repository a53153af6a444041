import { squeeze } from "@wrapsmith/html";
import { sampleEvenly } from "../collections.ts";
import type { Predicate } from "../language/predicate.ts";
import type { RankedPool } from "../learn/lesson.ts";
import { rounded } from "../linear-model.ts";
import { ignoresDirection } from "../rank/pager-direction.ts";
import type { Candidate } from "../rank/ranking.ts";
import { STURDY, saysWhatItReads } from "../run/alternatives.ts";
import { captionWords, steadyCaption } from "../run/caption-profile.ts";
import { type Alternative, type Field, findsOf } from "../run/field.ts";
import { dataOf, matchPlainly } from "../run/match.ts";
import { routeOf } from "../run/surroundings.ts";
import type { Span } from "../span/span.ts";
import { isAmbiguous } from "../span/span.ts";
import { takesNeighbour } from "./neighbour.ts";

const LIMITS = { backups: 4, scopes: 120, triesOfEachKind: 12, fragility: 3 };
/** The share of the rule's values that a backup must find too. It may never find another. */
const COVERAGE = 0.7;
/** A backup's odds against the rule. */
const ODDS = { perFragility: 0.35, least: 0.1, byPosition: 0.4 };
/** Longer texts are compared by their length, since nested elements can each hold most of the page. */
const LONG_TEXT = 5000;

export interface Training {
  /** Every page or record that the field was run on. */
  readonly scopes: readonly Span[];
  readonly pool: RankedPool;
  /** Texts that vary from page to page, and so are no captions. */
  readonly data: readonly string[];
  /** Whether a rule spells out a labelled value. It would be of no use elsewhere, and leak the value. */
  quotesData(rule: Predicate): boolean;
}

/** The best rule of each other family, or other occurrence, that agrees with the field's rule. */
export function chooseBackups(field: Field, { scopes: all, pool, data, quotesData }: Training): Alternative[] {
  const [best, ...others] = pool.ranked;
  const scopes = [...new Set([...pool.evidence.labelled, ...sampleEvenly(all, LIMITS.scopes)])];
  const agrees = agreementWith(field, best.predicate, scopes);
  // A rule for what stands under a caption may still pick it by its class.
  const groundsOf = ({ traits }: Predicate): string =>
    `${traits.family} ${!traits.declared && traits.names.length > 0}`;
  const kindOf = ({ predicate, alignment: { examples } }: Candidate): string =>
    `${groundsOf(predicate)} ${field.kind === "records" ? "" : examples[0]?.value.trimmed.key}`;

  const mayLeadAstray = ({ predicate, alignment: { examples } }: Candidate): boolean =>
    field.kind === "text" && [examples, best.alignment.examples].some((own) => ignoresDirection(predicate, own));
  const isBestSafe = !mayLeadAstray(best);

  const tries = new Map([[kindOf(best), Infinity]]);
  const agreeing: Candidate[] = [];
  for (const candidate of others) {
    const [kind, { predicate }] = [kindOf(candidate), candidate];
    const tried = tries.get(kind) ?? 0;
    if (tried >= LIMITS.triesOfEachKind || predicate.fragility > LIMITS.fragility) continue;
    if (isBestSafe && mayLeadAstray(candidate)) continue;
    const isGood = agrees(predicate) && !quotesData(predicate);
    tries.set(kind, isGood ? Infinity : tried + 1);
    if (isGood) agreeing.push(candidate);
  }
  const grounds = new Set([groundsOf(best.predicate)]);
  const varied = agreeing.filter(
    ({ predicate }) => !grounds.has(groundsOf(predicate)) && grounds.add(groundsOf(predicate)),
  );
  const chosen = new Set([...new Set([...varied, ...agreeing])].slice(0, LIMITS.backups));
  const backups = agreeing
    .filter((candidate) => chosen.has(candidate))
    .map(({ predicate }) => toBackup(field, predicate, scopes, data));

  // What a page declares is checked against what it shows.
  const isDeclared = field.kind === "text" && best.predicate.traits.declared && best.alignment.examples[0]?.value.inset;
  const isShown = ({ rule }: Alternative): boolean =>
    agreeing.some(({ predicate, alignment }) => predicate === rule && !alignment.examples[0]?.value.inset);
  const witness =
    (isDeclared && backups.find((backup) => isShown(backup) && saysWhatItReads(backup))) ||
    backups.find(
      ({ rule }) =>
        rule.traits.cheap &&
        // Any advert would set a rule that leaves it out against one that does not.
        !best.predicate.traits.byLooks &&
        scopes.every((scope) => findsOf(field, rule, scope).length === findsOf(field, best.predicate, scope).length),
    );
  return backups.map((backup) => (backup === witness ? { ...backup, witness: true } : backup));
}

function agreementWith(field: Field, rule: Predicate, scopes: readonly Span[]): (other: Predicate) => boolean {
  // A list's backup may frame the records in another way, and the fields' rules have to work in those.
  const answer = (own: Predicate, scope: Span): string =>
    field.kind === "records"
      ? JSON.stringify(dataOf(matchPlainly([{ ...field, rule: own }], scope)))
      : findsOf(field, own, scope)
          .map(({ layout }) => (layout.length > LONG_TEXT ? layout.length : squeeze(layout)))
          .join("\n");
  const answers: string[] = [];
  const present = scopes.filter((scope) => rule.execute(scope).length > 0).length;
  return (other) => {
    let missed = 0;
    return scopes.every((scope, index) => {
      const [own, found] = [findsOf(field, rule, scope), findsOf(field, other, scope)];
      if (own.length === found.length && own.every((span, at) => span.key === found[at]?.key)) return true;
      if (found.length === 0) return ++missed <= (1 - COVERAGE) * present;
      // One that goes by looks is all that outlasts a redesign, so it may differ by a stray item or two.
      if (other.traits.byLooks && field.kind === "list" && isNearly(own, found)) return true;
      answers[index] ??= answer(rule, scope);
      return answer(other, scope) === answers[index];
    });
  };
}

function isNearly(own: readonly Span[], other: readonly Span[]): boolean {
  const texts = new Set(own.map(({ text }) => text));
  return other.filter(({ text }) => texts.has(text)).length >= COVERAGE * Math.max(own.length, other.length);
}

function toBackup(field: Field, rule: Predicate, scopes: readonly Span[], data: readonly string[]): Alternative {
  const finds = scopes.map((scope) => rule.execute(scope));
  const values = field.kind === "records" ? [] : finds.flatMap(([first]) => first ?? []);
  const findsSeveral = field.kind === "text" && finds.some(isAmbiguous);
  const caption = namesItsValue(field, rule, values[0]) && !findsSeveral ? undefined : steadyCaption(values, data);
  const sturdiness = Math.max(ODDS.least, 1 - ODDS.perFragility * rule.fragility);
  if (rule.traits.byLooks) return { rule, odds: rounded(sturdiness), isBackup: true };
  const scope = scopes[finds.findIndex(({ length }) => length > 0)];
  const slides = (): boolean =>
    !caption &&
    field.kind !== "records" &&
    scope !== undefined &&
    takesNeighbour(rule, scope, findsOf(field, rule, scope));
  const isByPosition = sturdiness > ODDS.byPosition && !rule.traits.declared && (findsSeveral || slides());
  const odds = rounded(isByPosition ? ODDS.byPosition : sturdiness);
  const isLoose = !caption && odds < STURDY && field.kind === "text" && scope?.isPage;
  return {
    rule,
    odds,
    isBackup: true,
    ...(caption && { caption }),
    ...(isLoose && values[0] && { route: routeOf(values[0]) }),
  };
}

/** A class such as "price" says what the value is, so it holds when the caption is reworded. */
function namesItsValue({ name }: Field, rule: Predicate, value: Span | undefined): boolean {
  const { declared, byWords, names } = rule.traits;
  if (declared || byWords) return declared;
  const description = names.join(" ").toLowerCase();
  const words = [name.toLowerCase(), ...(value ? captionWords(value) : [])];
  return words.some((word) => word.length > 3 && description.includes(word));
}
