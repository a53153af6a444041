import { type KnownField, learnWithinLimit } from "@wrapsmith/answers";
import type { Field, LearnOptions, Page, Predicate, Rule } from "@wrapsmith/core";
import { weighEvidence } from "@wrapsmith/core";
import { sampleEvenly } from "@wrapsmith/core/builder";
import {
  allColumns,
  breachesIn,
  fieldPath,
  heeding,
  isUsual,
  mean,
  oddityOf,
  readColumns,
} from "@wrapsmith/core/tools";
import { guessedField } from "./sureness.ts";

/** Learning again one field of the page, with those under it. Paths start at the field's own name. */
export interface Relearning extends Pick<LearnOptions, "bias" | "ranking"> {
  readonly field: Field;
  readonly broken: ReadonlySet<string>;
  /** The pages on which it is broken. */
  readonly troubled: readonly Page[];
  readonly pages: readonly Page[];
  /** Its earlier values that the pages still show, which a new rule must give. */
  readonly known?: KnownField | undefined;
}

export interface Relearned {
  readonly field: Field;
  /** The paths that have a new rule. */
  readonly repaired: ReadonlySet<string>;
  /** The share of its values on the troubled pages that are like those of before. */
  readonly fit: number;
  readonly work: number;
}

/** A new rule must find the field on this share of the troubled pages, and this share of its values must be likely. */
const NEEDED = { pages: 0.5, likely: 0.7 };
const VALUES_JUDGED = 40;
/** In new records an old rule may find anything, so there its odds are lower. */
const FORMER_ODDS = { onPage: 0.7, inRecords: 0.45 };

/**
 * Learns from new labels, and keeps the new rules that hold up on the troubled pages. With `keepsHealthy`,
 * the rules that are not broken are pinned. `surenessAt` says how likely a field's labels are to be right.
 * Without it they are a person's, and are believed even if the values' shape has changed.
 */
export function relearn(
  { field, broken, troubled, pages, known, bias, ranking = weighEvidence }: Relearning,
  labels: ReadonlyMap<Page, unknown>,
  { keepsHealthy, surenessAt }: { keepsHealthy: boolean; surenessAt: ((path: string) => number) | undefined },
): Relearned {
  const areSure = surenessAt === undefined;
  const examples = [...labels].map(([page, value]) => ({ page, data: { [field.name]: value } }));
  const isLabelled = (value: unknown, names: readonly string[]): boolean => {
    if (Array.isArray(value)) return value.some((item) => isLabelled(item, names));
    if (value === undefined || value === null || typeof value !== "object") return false;
    const [name, ...rest] = names;
    return name === undefined || (Object.hasOwn(value, name) && isLabelled(Reflect.get(value, name), rest));
  };
  const pins = (own: Field, names: readonly string[], pinsAll = false): [string, Rule][] => {
    const path = names.reduce(fieldPath, "");
    if (!examples.some(({ data }) => isLabelled(data, names))) return [];
    const inner = own.fields.flatMap((child) => pins(child, [...names, child.name], pinsAll));
    return own.rule && (pinsAll || !broken.has(path)) ? [[path, own.rule.toJSON()], ...inner] : inner;
  };
  const kept = keepsHealthy ? pins(field, [field.name]) : [];
  // Labels from known values were written by rules that give them, which suit the changed pages.
  const isTaught =
    areSure && known?.field && kept.length === 0 && examples.every(({ page }) => troubled.includes(page));
  const rules = Object.fromEntries(isTaught ? pins(known.field, [field.name], true) : kept);
  const unlabelled = pages.filter((page) => !labels.has(page));
  const { fields, work } = learnWithinLimit({ bias, ranking: heeding([field], ranking), examples, unlabelled, rules });
  const columns = troubled.flatMap((page) => allColumns(readColumns(fields, [page.root])));

  // A value may be written in a new format, which only the known values can teach.
  const [belied = [], beliedAnew = []] = [field, known?.field].map(
    (own) => fields[0] && known?.contradictedIn(convertedAs(fields[0], own)),
  );
  const taught = new Map(
    allColumns(readColumns(known && belied.length > 0 && known.field ? [known.field] : [], [])).map((own) => [
      own.path,
      own.field,
    ]),
  );
  const conversionOf = (old: Field, path: string): Field["conversion"] =>
    (belied.includes(path) ? taught.get(path) : old)?.conversion;

  const swamped = (fields[0] && known?.swampedIn(fields[0])) ?? [];

  function holdsUp(old: Field, path: string): boolean {
    if (swamped.includes(path) || (belied.includes(path) && beliedAnew.includes(path))) return false;
    const own = columns.filter((column) => column.path === path);
    const finds = own.map((column) => column.finds.flat());
    const pagesWithIt = finds.filter(({ length }) => length > 0).length;
    if (pagesWithIt < (isUsual(old) ? NEEDED.pages * troubled.length : 1)) return false;
    const [{ expect }, conversion] = [old, conversionOf(old, path)];
    const breaches = own.flatMap((column) => breachesIn({ ...column, field: { ...column.field, expect, conversion } }));
    if (breaches.length > (1 - NEEDED.likely) * own.flatMap(({ scopes }) => scopes).length) return false;
    const values = old.profile?.values;
    if (!values || areSure) return true;
    const judged = sampleEvenly(finds.flat(), VALUES_JUDGED);
    return judged.filter(({ text }) => !oddityOf(text, values)).length >= NEEDED.likely * judged.length;
  }

  const repaired = new Set<string>();
  function splice(old: Field, fresh: Field | undefined, path: string, isReframed: boolean): Field {
    const spliceInner = (reframed: boolean): Field[] =>
      old.fields.map((child) =>
        splice(
          child,
          fresh?.fields.find(({ name }) => name === child.name),
          fieldPath(path, child.name),
          reframed,
        ),
      );
    const isKept =
      !broken.has(path) && (kept.some(([own]) => own === path) ? fresh?.rule : keepsHealthy && !isReframed);
    if (old.kind === "record" || isKept) return { ...old, fields: spliceInner(isReframed) };
    if (!fresh?.rule || !holdsUp(old, path)) {
      // In records that are cut anew, the old rule could find anything.
      return isReframed && old.rule ? { ...old, rule: undefined, alternatives: undefined, failed: true } : old;
    }
    repaired.add(path);
    const profile = fresh.profile && { ...fresh.profile, ...(old.profile?.optional && { optional: true }) };
    // While the site serves both layouts, the old rule stays on for the old one.
    const isIdle = (rule: Predicate): boolean =>
      isReframed || troubled.every(({ root }) => rule.execute(root).length === 0);
    const former =
      old.rule && troubled.length < pages.length && isIdle(old.rule)
        ? [{ rule: old.rule, odds: isReframed ? FORMER_ODDS.inRecords : FORMER_ODDS.onPage, isBackup: true }]
        : [];
    const mended = {
      ...fresh,
      conversion: conversionOf(old, path),
      expect: old.expect,
      profile,
      alternatives: [...former, ...(fresh.alternatives ?? [])],
      fields: spliceInner(true),
    };
    return surenessAt ? guessedField(mended, old, surenessAt(path)) : mended;
  }
  const spliced = splice(field, fields[0], field.name, false);
  const before = new Map(allColumns(readColumns([field], [])).map(({ path, field }) => [path, field.profile?.values]));
  const fits = columns.flatMap(({ path, finds, scopes }) => {
    const values = before.get(path);
    const judged = sampleEvenly(finds, VALUES_JUDGED).map(
      ([value]) => value && values && !oddityOf(value.text, values),
    );
    return values && scopes.length > 0 ? mean(judged.map((isLikely) => Number(isLikely === true))) : [];
  });
  return { field: spliced, repaired, fit: areSure ? 1 : mean(fits), work };
}

/** `fresh`, with the conversions that `model` has. */
function convertedAs(fresh: Field, model: Field | undefined): Field {
  const fields = fresh.fields.map((own) =>
    convertedAs(
      own,
      model?.fields.find(({ name }) => name === own.name),
    ),
  );
  return { ...fresh, conversion: model?.conversion, fields };
}
