import * as v from "valibot";
import { WrapsmithError } from "../errors.ts";
import type { RuleReaders } from "../language/builder.ts";
import type { Conversion } from "../language/conversion.ts";
import { type Predicate, type Rule, withTest } from "../language/predicate.ts";
import { MissingBuilderError, readRule } from "../language/read-rule.ts";
import { NO_TRAITS } from "../language/traits.ts";
import { withSoundExpectation } from "./expectation.ts";
import { describeField } from "./explain.ts";
import type { Alternative, Field } from "./field.ts";
import { fieldPath, MAX_NESTING } from "./field.ts";
import { type ConversionFile, readConversion } from "./field-conversion.ts";
import type { PageProfile } from "./page-profile.ts";
import { valueProfileSchema } from "./value-profile.ts";
import type { Warning } from "./warnings.ts";

const FORMAT = "wrapsmith";
/** How a field of the page reads pages. The first release wrote none. */
const READING = 2;
/** Version 1 has each field's evidence in the field itself, which is still read. */
const VERSION = 2;

interface AlternativeFile extends Omit<Alternative, "rule" | "odds" | "isBackup"> {
  /** Its odds. */
  readonly trust: number;
  readonly rule: Rule;
}

/** What only machines read of a field. It changes with every page learned from, so it is kept apart from the rules. */
interface EvidenceFile extends Pick<Field, "confidence" | "terms" | "profile"> {
  readonly backups?: readonly AlternativeFile[];
  readonly rivals?: readonly AlternativeFile[];
}

interface FieldFile extends EvidenceFile, Pick<Field, "name" | "kind" | "nullable" | "failed" | "expect"> {
  /** The rule in plain words, for whoever reviews the file. It is never read. */
  readonly description?: string;
  readonly rule?: Rule;
  readonly conversion?: ConversionFile;
  readonly reading?: typeof READING;
  readonly fields?: readonly FieldFile[];
}

export interface WrapperFile {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly fields: readonly FieldFile[];
  readonly evidence?: Readonly<Record<string, EvidenceFile>>;
  readonly pages?: PageProfile;
  readonly learnedFrom?: Readonly<Record<string, string>>;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const range = v.strictTuple([count, count]);
const flag = v.optional(v.boolean());
const header = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const body = v.object({
  fields: v.array(v.unknown()),
  evidence: v.optional(v.unknown()),
  learnedFrom: v.optional(v.record(v.string(), v.string())),
  pages: v.optional(
    v.strictObject({
      layouts: v.pipe(v.array(v.string()), v.minLength(1)),
      hosts: v.string(),
      names: v.string(),
      signs: v.optional(v.array(v.picklist(["login", "error"]))),
      render: v.optional(v.strictObject({ more: flag, button: v.optional(v.string()) })),
    }),
  ),
});
const alternatives = v.optional(
  v.array(
    v.strictObject({
      trust: share,
      witness: flag,
      caption: v.optional(v.string()),
      route: v.optional(v.string()),
      rule: v.unknown(),
    }),
  ),
);
const profile = v.strictObject({
  scopes: count,
  present: count,
  optional: flag,
  count: v.optional(range),
  selective: flag,
  uniform: flag,
  single: flag,
  caption: v.optional(v.string()),
  containers: v.optional(v.string()),
  cells: v.optional(count),
  values: v.optional(valueProfileSchema),
  settings: v.optional(v.record(v.string(), v.string())),
  looks: v.optional(v.string()),
  refuted: v.optional(v.array(v.string())),
  settled: v.optional(v.string()),
  guessed: v.optional(share),
});
const evidenceFile = v.strictObject({
  confidence: v.optional(share),
  terms: v.optional(v.record(v.string(), v.number())),
  backups: alternatives,
  rivals: alternatives,
  profile: v.optional(profile),
});
const fieldFile = v.strictObject({
  ...evidenceFile.entries,
  description: v.optional(v.string()),
  name: v.string(),
  kind: v.picklist(["text", "list", "record", "records"]),
  nullable: flag,
  failed: flag,
  reading: v.optional(v.literal(READING)),
  rule: v.optional(v.unknown()),
  expect: v.optional(v.record(v.string(), v.unknown())),
  conversion: v.optional(v.unknown()),
  fields: v.optional(v.array(v.unknown())),
});

type Saved = Pick<WrapperFile, "pages" | "learnedFrom"> & { readonly fields: readonly Field[] };

/** A field's key in the evidence is its dotted name, with a backslash before a dot that is part of a name. */
const keyOf = (prefix: string, name: string): string => prefix + name.replace(/[.\\]/g, "\\$&");

export function writeFile({ fields, pages, learnedFrom }: Saved): WrapperFile {
  const entries: [string, EvidenceFile][] = [];
  const write = (field: Field, prefix: string): FieldFile => {
    const { name, kind, nullable, failed, rule, conversion, expect, confidence, terms, alternatives = [] } = field;
    const [backups, rivals]: [AlternativeFile[], AlternativeFile[]] = [[], []];
    for (const { rule, odds, isBackup, ...own } of alternatives)
      (isBackup ? backups : rivals).push({ trust: odds, ...own, rule: rule.toJSON() });
    const own = {
      ...(confidence !== undefined && { confidence }),
      ...(terms && { terms }),
      ...(backups.length > 0 && { backups }),
      ...(rivals.length > 0 && { rivals }),
      ...(field.profile && { profile: field.profile }),
    };
    if (Object.keys(own).length > 0) entries.push([keyOf(prefix, name), own]);
    return {
      name,
      ...(rule && { description: describeField(field), rule: rule.toJSON() }),
      ...(conversion && { conversion: conversion.toJSON() }),
      ...(expect && { expect }),
      kind,
      ...(nullable && { nullable }),
      ...(failed && { failed }),
      ...(!prefix && !field.isFirstReading && { reading: READING }),
      ...(field.fields.length > 0 && { fields: field.fields.map((inner) => write(inner, `${keyOf(prefix, name)}.`)) }),
    };
  };
  const written = { fields: fields.map((field) => write(field, "")), evidence: Object.fromEntries(entries) };
  return { format: FORMAT, version: VERSION, ...written, ...(pages && { pages }), ...(learnedFrom && { learnedFrom }) };
}

export function readFile(file: unknown, bias: RuleReaders, conversions: readonly Conversion[]): [Saved, Warning[]] {
  if (!v.is(header, file))
    throw new WrapsmithError(`This is not a wrapper, or it is damaged: it lacks "format": "${FORMAT}" and a version.`);
  if (file.version > VERSION) {
    throw new WrapsmithError(
      `The wrapper comes from a newer format (${file.version}) than this release reads (${VERSION}). Upgrade wrapsmith.`,
    );
  }
  const warnings: Warning[] = [];
  const readSpare = (rule: unknown, field: string, isBackup: boolean): Predicate => {
    try {
      return readRule(rule, bias);
    } catch (error) {
      if (!(error instanceof MissingBuilderError)) throw error;
      if (isBackup) warnings.push({ kind: "builder", field, message: `A backup cannot be used. ${error.message}` });
      return idle(rule as Rule);
    }
  };
  const { fields, evidence = {}, ...rest } = check(body, file, "");
  const unclaimed = new Map(Object.entries(Object(evidence)));
  let hasBareField = false;
  const readFields = (list: readonly unknown[], parent: string, prefix: string, depth: number): Field[] => {
    if (depth > MAX_NESTING) throw new WrapsmithError(`The wrapper's fields are nested more than ${MAX_NESTING} deep.`);
    return list.map((entry) => {
      const { description, reading, fields = [], ...written } = check(fieldFile, entry, parent);
      const [path, key] = [fieldPath(parent, written.name), keyOf(prefix, written.name)];
      const apart = check(evidenceFile, unclaimed.get(key) ?? {}, path);
      const { rule, conversion, backups = [], rivals = [], ...own } = { ...apart, ...written };
      if (!unclaimed.delete(key) && rule) hasBareField = true;
      const rules = inField(path, () => ({
        rule: rule === undefined ? undefined : readRule(rule, bias),
        conversion: conversion === undefined ? undefined : readConversion(conversion, conversions),
        alternatives: [...backups, ...rivals].map(({ trust, rule, ...spare }, at): Alternative => {
          const isBackup = at < backups.length;
          return inOneShape(ALTERNATIVE_KEYS, {
            ...spare,
            odds: trust,
            isBackup,
            rule: readSpare(rule, path, isBackup),
          });
        }),
      }));
      if (conversion !== undefined && own.kind.startsWith("record"))
        throw new WrapsmithError(`The wrapper is damaged: field "${path}" holds records, but has a conversion.`);
      const field = {
        ...own,
        ...rules,
        ...(own.profile && { profile: inOneShape(PROFILE_KEYS, own.profile) }),
        ...(depth === 0 && !reading && { isFirstReading: true }),
        fields: readFields(fields, path, `${key}.`, depth + 1),
      };
      return withSoundExpectation(inOneShape(FIELD_KEYS, field), path);
    });
  };
  const saved = { ...rest, fields: readFields(fields, "", "", 0) };
  // A field may be deleted by hand, but one that is renamed would lose its backups and profile unnoticed.
  const [stray] = hasBareField ? unclaimed.keys() : [];
  if (stray === undefined) return [saved, warnings];
  throw new WrapsmithError(
    `The wrapper has "evidence" for "${stray}", and no such field. Rename it too, or delete it.`,
  );
}

const FIELD_KEYS =
  "name kind rule conversion fields profile alternatives confidence terms expect nullable failed isFirstReading".split(
    " ",
  );
const ALTERNATIVE_KEYS = "rule odds isBackup witness caption route".split(" ");
const PROFILE_KEYS = Object.keys(profile.entries);

/** With all these keys, in this order. They are read for every value, and V8 is slow to read from objects of many shapes. */
function inOneShape<T extends object>(keys: readonly string[], own: T): T {
  return Object.assign(Object.fromEntries(keys.map((key) => [key, undefined])), own);
}

/** Holds the place of a rule whose builder is missing, so that saving the wrapper keeps it. */
function idle(rule: Rule): Predicate {
  return withTest({
    execute: () => [],
    describe: () => "nothing: its builder is missing",
    toJSON: () => rule,
    traits: { ...NO_TRAITS, family: "none" },
    fragility: Infinity,
  });
}

function check<Schema extends v.GenericSchema>(schema: Schema, data: unknown, parent: string): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new WrapsmithError(
    `The wrapper is damaged${parent ? ` under field "${parent}"` : ""}: ${v.getDotPath(issue) ?? "a field"}: ${issue.message}.`,
  );
}

function inField<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof WrapsmithError) error.message = `Field "${path}": ${error.message}`;
    throw error;
  }
}
