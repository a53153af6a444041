import {
  type Conversion,
  type Field,
  type RuleReader,
  type SimpleRule,
  type Wrapper,
  WrapsmithError,
} from "@wrapsmith/core";
import { readRule } from "@wrapsmith/core/builder";
import { literal } from "./syntax.ts";
import { exportTypes } from "./types.ts";

/** A module that has `loadWith`, and plug-ins under names such as `tagpathReader` and `numberConversion`. */
export interface RunEntry {
  /** What to import it as. */
  readonly specifier: string;
  readonly exports: Readonly<Record<string, unknown>>;
}

/** A plug-in that the wrapper needs. */
interface Need {
  readonly kind: "Reader" | "Conversion";
  readonly name: string;
  readonly package: string;
  /** Its name in the entry, if the entry has it. */
  readonly exported: string | undefined;
}

/**
 * A TypeScript module that holds the wrapper, and imports from `entry` only the plug-ins that it uses. It exports the
 * type of the data as `name`, and `wrapper`. If the entry lacks a plug-in, it exports a `load` that takes it instead.
 */
export function exportModule(wrapper: Wrapper, name: string, entry: RunEntry): string {
  const type = exportTypes(wrapper, name);
  const needs = wrapper.fields.flatMap((field) => needsOf(field, entry));
  const [readers, conversions] = ["Reader", "Conversion"].map((kind) =>
    distinct(needs.flatMap((need) => (need.kind === kind && need.exported) || [])),
  ) as [string[], string[]];
  const lacking = distinct(needs.flatMap((need) => (need.exported ? [] : describe(need))));
  const from = literal(entry.specifier);
  const loading = (ownReaders: string[] = [], ownConversions: string[] = []): string => {
    const lists = [
      [...ownReaders, ...readers.map((own) => `${own}()`)],
      [...ownConversions, ...conversions],
    ];
    return `loadWith<${name}>(file, ${lists.map((list) => `[${list.join(", ")}]`).join(", ")})`;
  };
  const ending =
    lacking.length === 0
      ? [`export const wrapper = ${loading()};`]
      : [
          ...lacking.map((own) => `// Needs ${own}.`),
          `export function load(readers: run.RuleReaders, conversions: readonly run.Conversion[] = []): run.Wrapper<${name}> {`,
          `  return ${loading(["...readers"], ["...conversions"])};`,
          "}",
        ];
  return [
    "// Written by `wrapsmith export --module`. Export it again when the wrapper changes.",
    ...(lacking.length > 0 ? [`import type * as run from ${from};`] : []),
    `import { ${["loadWith", ...readers, ...conversions].join(", ")} } from ${from};\n`,
    type,
    `const file: unknown = ${inLines(wrapper)};\n`,
    ...ending,
    "",
  ].join("\n");
}

/** Backups and rivals count too: without them, the data and the warnings would differ. */
function needsOf({ rule, alternatives = [], conversion, fields }: Field, entry: RunEntry): Need[] {
  const rules = [rule, ...alternatives.map((own) => own.rule)].flatMap((own) => simpleRulesIn(own?.toJSON()));
  return [
    ...rules.map((own) => readerFor(own, entry)),
    ...(conversion ? [conversionFor(conversion.plugIn, entry)] : []),
    ...fields.flatMap((inner) => needsOf(inner, entry)),
  ];
}

function simpleRulesIn(data: unknown): SimpleRule[] {
  if (typeof data !== "object" || data === null) return [];
  return "builder" in data ? [data as SimpleRule] : Object.values(data).flatMap(simpleRulesIn);
}

function readerFor(rule: SimpleRule, { exports }: RunEntry): Need {
  const exported = `${rule.builder.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}Reader`;
  const reader = (exports[exported] as (() => RuleReader) | undefined)?.();
  const isOffered = reader?.package === rule.package && reads(reader, rule);
  return { kind: "Reader", name: rule.builder, package: rule.package, exported: isOffered ? exported : undefined };
}

/** A rule may need an option of its builder's, such as a wildcard. */
function reads(reader: RuleReader, rule: SimpleRule): boolean {
  try {
    readRule(rule, [reader]);
    return true;
  } catch (error) {
    if (error instanceof WrapsmithError) return false;
    throw error;
  }
}

function conversionFor({ name, package: home }: Conversion, { exports }: RunEntry): Need {
  const exported = `${name}Conversion`;
  const isOffered = (exports[exported] as Conversion | undefined)?.package === home;
  return { kind: "Conversion", name, package: home, exported: isOffered ? exported : undefined };
}

const describe = (need: Need): string =>
  `the ${need.kind.toLowerCase()} ${literal(need.name)}, of the package ${literal(need.package ?? "")}`;

const distinct = (names: readonly string[]): string[] => [...new Set(names)].sort();

/** The wrapper's file, with a line for each field, so that a diff shows which have changed. */
function inLines(wrapper: Wrapper): string {
  const { fields, evidence = {}, ...rest } = wrapper.toJSON();
  const entries = (own: object): string[] =>
    Object.entries(own).map(([key, value]) => literal({ [key]: value }).slice(1, -1));
  const block = (lines: readonly string[], indent: string): string =>
    `\n${lines.map((line) => `${indent}  ${line},\n`).join("")}${indent}`;
  const parts = [
    ...entries(rest),
    `"fields":[${block(fields.map(literal), "  ")}]`,
    `"evidence":{${block(entries(evidence), "  ")}}`,
  ];
  return `{${block(parts, "")}}`;
}
