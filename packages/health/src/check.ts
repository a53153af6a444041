import type { Extraction, Field, PageInput, Value, Warning, WarningKind } from "@wrapsmith/core";
import { Wrapper } from "@wrapsmith/core";
import { entriesOfMap, fieldPath, isMap } from "@wrapsmith/core/tools";
import { PageToLabel } from "./page-to-label.ts";

export interface Trouble {
  /** How many pages had a warning of each kind. */
  readonly warnings: Partial<Record<WarningKind, number>>;
  /** The share of the pages that had any. */
  readonly warned: number;
  readonly firstWarning?: Warning & { readonly page?: string };
}

export interface FieldHealth extends Trouble {
  readonly field: string;
  /** The share of the pages on which it has a value. */
  readonly coverage: number;
  readonly values: number;
  readonly samples: readonly Value[];
}

export interface Health {
  readonly pages: number;
  readonly fields: readonly FieldHealth[];
  /** The warnings that are about whole pages. */
  readonly wholePages: Trouble;
  /** The page whose labels would settle most, with the fields that warn on it. */
  readonly toLabel?: PageToLabel<string | undefined>["best"];
}

const SAMPLES = 3;

class Tally {
  covered = 0;
  values = 0;
  readonly samples = new Set<Value>();
  #warned = 0;
  #first: Trouble["firstWarning"];
  readonly #kinds: Trouble["warnings"] = {};

  warn(warnings: readonly Warning[], page: string | undefined): void {
    if (!warnings[0]) return;
    this.#warned++;
    this.#first ??= { ...warnings[0], page };
    for (const kind of new Set(warnings.map(({ kind }) => kind))) this.#kinds[kind] = (this.#kinds[kind] ?? 0) + 1;
  }

  trouble(pages: number): Trouble {
    return { warnings: { ...this.#kinds }, warned: this.#warned / (pages || 1), firstWarning: this.#first };
  }
}

/** Sums up a wrapper's extractions by field, one page at a time. */
export class HealthCheck {
  #pages = 0;
  readonly #wholePages = new Tally();
  readonly #toLabel = new PageToLabel<string | undefined>();
  readonly #fields: { path: string; route: readonly Field[]; tally: Tally }[] = [];

  constructor(wrapper: Wrapper) {
    const enter = (field: Field, parents: readonly Field[]): void => {
      const route = [...parents, field];
      const path = route.map(({ name }) => name).reduce(fieldPath, "");
      if (field.kind !== "record" || field.expect) this.#fields.push({ path, route, tally: new Tally() });
      for (const inner of field.fields) enter(inner, route);
    };
    for (const field of wrapper.fields) enter(field, []);
  }

  add({ data, warnings }: Extraction<unknown>, page?: string): void {
    this.#pages++;
    this.#toLabel.add(warnings, page);
    this.#wholePages.warn(
      warnings.filter(({ field }) => field === undefined),
      page,
    );
    for (const { path, route, tally } of this.#fields) {
      const values = route.reduce(
        (all: unknown[], field) => all.flatMap((one) => valuesIn(one as object, field)),
        [data],
      );
      tally.covered += Number(values.length > 0);
      tally.values += values.length;
      for (const value of values)
        if (typeof value !== "object" && tally.samples.size < SAMPLES) tally.samples.add(value as Value);
      tally.warn(
        warnings.filter(({ field }) => field === path),
        page,
      );
    }
  }

  report(): Health {
    const pages = this.#pages;
    const fields = this.#fields.map(({ path, tally }) => ({
      field: path,
      coverage: tally.covered / (pages || 1),
      values: tally.values,
      samples: [...tally.samples],
      ...tally.trouble(pages),
    }));
    return { pages, fields, wholePages: this.#wholePages.trouble(pages), toLabel: this.#toLabel.best };
  }
}

/** A map counts as the records that it was made of. */
function valuesIn(record: object, field: Field): unknown {
  const value = Reflect.get(record, field.name) ?? [];
  return isMap(field) ? entriesOfMap(value) : value;
}

/** Runs a wrapper on pages and sums up, by field, what it found and what it warned of. */
export function check(wrapper: Wrapper, pages: Iterable<PageInput>): Health {
  const tally = new HealthCheck(wrapper);
  // A schema would throw at the first fault, or reshape the data.
  const plain = new Wrapper(wrapper.fields, wrapper.pages);
  for (const page of pages) tally.add(plain.extract(page), nameOf(page));
  return tally.report();
}

export function nameOf(input: PageInput): string | undefined {
  return typeof input === "object" && "page" in input ? input.name : undefined;
}
