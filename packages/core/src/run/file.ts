import type { PageProfile } from "@wrapsmith/html";
import * as v from "valibot";
import { WrapsmithError } from "../errors.ts";
import type { Bias } from "../language/builder.ts";
import type { Conversion } from "../language/conversion.ts";
import { type Predicate, type Rule, withTest } from "../language/predicate.ts";
import { MissingBuilderError, readRule } from "../language/read-rule.ts";
import { NO_TRAITS } from "../language/traits.ts";
import { withSoundExpectation } from "./expectation.ts";
import type { Alternative, Field, Profile } from "./field.ts";
import { fieldPath, MAX_NESTING } from "./field.ts";
import { type ConversionFile, readConversion } from "./field-conversion.ts";
import type { Warning } from "./warnings.ts";

const FORMAT = "wrapsmith";
/** How a field of the page reads pages. The first release wrote none. */
const READING = 2;
/** Version 2 only adds keys, so a file of version 1 is read as it is. */
const VERSION = 2;

interface AlternativeFile extends Omit<Alternative, "rule"> {
  readonly rule: Rule;
}

interface FieldFile {
  readonly name: string;
  readonly kind: Field["kind"];
  readonly nullable?: true;
  readonly failed?: true;
  readonly reading?: typeof READING;
  readonly rule?: Rule;
  readonly expect?: Field["expect"];
  readonly confidence?: number;
  readonly terms?: Field["terms"];
  readonly conversion?: ConversionFile;
  readonly backups?: readonly AlternativeFile[];
  readonly rivals?: readonly AlternativeFile[];
  readonly profile?: Profile;
  readonly fields?: readonly FieldFile[];
}

export interface WrapperFile {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly fields: readonly FieldFile[];
  readonly pages?: PageProfile;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const range = v.strictTuple([count, count]);
const flag = v.optional(v.boolean());
const header = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const body = v.object({
  fields: v.array(v.unknown()),
  pages: v.optional(
    v.strictObject({
      layouts: v.pipe(v.array(v.string()), v.minLength(1)),
      hosts: v.string(),
      names: v.string(),
      signs: v.optional(v.array(v.picklist(["login", "error"]))),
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
const valueProfile = v.strictObject({
  distinct: count,
  length: range,
  digits: range,
  letters: range,
  patterns: v.optional(v.array(v.string())),
  words: v.pipe(v.string(), v.maxLength(1000)),
});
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
  values: v.optional(valueProfile),
  looks: v.optional(v.string()),
  refuted: v.optional(v.array(v.string())),
  settled: v.optional(v.string()),
  guessed: v.optional(share),
});
const fieldFile = v.strictObject({
  name: v.string(),
  kind: v.picklist(["text", "list", "record", "records"]),
  nullable: flag,
  failed: flag,
  reading: v.optional(v.literal(READING)),
  rule: v.optional(v.unknown()),
  expect: v.optional(v.record(v.string(), v.unknown())),
  confidence: v.optional(share),
  terms: v.optional(v.record(v.string(), v.number())),
  conversion: v.optional(v.unknown()),
  backups: alternatives,
  rivals: alternatives,
  profile: v.optional(profile),
  fields: v.optional(v.array(v.unknown())),
});

export function writeFile(fields: readonly Field[], pages: PageProfile | undefined): WrapperFile {
  const writeAlternative = ({ rule, ...own }: Alternative): AlternativeFile => ({ ...own, rule: rule.toJSON() });
  const write = ({
    name,
    kind,
    nullable,
    failed,
    rule,
    expect,
    confidence,
    terms,
    conversion,
    backups,
    rivals,
    profile,
    fields,
  }: Field): FieldFile => ({
    name,
    kind,
    ...(nullable && { nullable }),
    ...(failed && { failed }),
    ...(rule && { rule: rule.toJSON() }),
    ...(expect && { expect }),
    ...(confidence !== undefined && { confidence }),
    ...(terms && { terms }),
    ...(conversion && { conversion: conversion.toJSON() }),
    ...(backups?.length && { backups: backups.map(writeAlternative) }),
    ...(rivals?.length && { rivals: rivals.map(writeAlternative) }),
    ...(profile && { profile }),
    ...(fields.length > 0 && { fields: fields.map(write) }),
  });
  const written = fields.map(
    (field): FieldFile => ({ ...write(field), ...(!field.isFirstReading && { reading: READING }) }),
  );
  return { format: FORMAT, version: VERSION, fields: written, ...(pages && { pages }) };
}

export function readFile(
  file: unknown,
  bias: Bias,
  conversions: readonly Conversion[],
): { fields: Field[]; pages?: PageProfile; warnings: Warning[] } {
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
  const readFields = (list: readonly unknown[], parent: string, depth: number): Field[] => {
    if (depth > MAX_NESTING) throw new WrapsmithError(`The wrapper's fields are nested more than ${MAX_NESTING} deep.`);
    return list.map((entry) => {
      const { rule, conversion, backups, rivals, reading, fields = [], ...own } = check(fieldFile, entry, parent);
      const path = fieldPath(parent, own.name);
      const rules = inField(path, () => ({
        rule: rule === undefined ? undefined : readRule(rule, bias),
        conversion: conversion === undefined ? undefined : readConversion(conversion, conversions),
        backups: backups?.map((backup) => ({ ...backup, rule: readSpare(backup.rule, path, true) })),
        rivals: rivals?.map((rival) => ({ ...rival, rule: readSpare(rival.rule, path, false) })),
      }));
      if (conversion !== undefined && own.kind.startsWith("record"))
        throw new WrapsmithError(`The wrapper is damaged: field "${path}" holds records, but has a conversion.`);
      const field = {
        ...own,
        ...rules,
        ...(depth === 0 && !reading && { isFirstReading: true }),
        fields: readFields(fields, path, depth + 1),
      };
      return withSoundExpectation(field, path);
    });
  };
  const { fields, pages } = check(body, file, "");
  return { fields: readFields(fields, "", 0), pages, warnings };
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
