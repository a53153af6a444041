// Says what became of each field of a schema.
import type { FieldMessage } from "@wrapsmith/core";
import { baseOf } from "@wrapsmith/core/builder";
import { AND_SO_ON, type SavedExpectation } from "@wrapsmith/core/tools";
import { borneOut } from "./constraints.ts";
import type { Placed } from "./labels.ts";
import { likeliestColumns } from "./match.ts";
import type { Proposal } from "./proposal.ts";
import type { Schema } from "./schema.ts";
import { valuesAt } from "./stated-features.ts";
import type { Survey, Table } from "./survey.ts";

/** Values that may be those of a field which was not placed. */
export interface FieldCandidate {
  readonly field: string;
  /** What `discover` would call them with no schema. */
  readonly name: string;
  readonly samples: readonly string[];
  readonly chance: number;
}

export interface SchemaOutcome {
  /** The fields of `like` or `schema` that could not be placed with confidence. */
  readonly unplaced: readonly string[];
  /** For each of those, the likeliest values first. */
  readonly candidates: readonly FieldCandidate[];
  /** The schema's constraints on the fields that were placed, for `learn`. */
  readonly expect: Readonly<Record<string, SavedExpectation>>;
  readonly notices: readonly FieldMessage[];
}

type Field = Schema["fields"][number];

const SAMPLES = 3;
const NO_ADDRESS = "Its links are relative, and need the page's own address: --base-url on the command line.";

export class SchemaAccount implements SchemaOutcome {
  readonly unplaced: string[] = [];
  readonly candidates: FieldCandidate[] = [];
  readonly notices: FieldMessage[] = [];
  expect: SchemaOutcome["expect"] = {};
  readonly #survey: Survey;
  readonly #proposal: Proposal;

  constructor(survey: Survey, proposal: Proposal) {
    [this.#survey, this.#proposal] = [survey, proposal];
  }

  /** Takes the fields of the page or of the list at a path, once the `kept` among them are in the proposal. */
  addFields(list: readonly string[], fields: readonly Field[], kept: readonly Placed[] = [], table?: Table): void {
    for (const wanted of fields) {
      const { stated, key, groups } = wanted;
      const path = [...list, ...groups, key];
      const values = kept.find((own) => own.key === key && own.groups === groups)?.column.values;
      if (!values) {
        const likely = table ? likeliestColumns(wanted, table, this.#survey, list.length > 0, kept) : [];
        this.#addUnplaced(path.join("."), wanted, likely);
      } else if (stated) {
        this.addExpectation(path, stated.expect, (label) => {
          const span = values.find(({ text }) => text === (Object(label).$text ?? label));
          return span ? valuesAt(span, stated) : [];
        });
      }
    }
  }

  /** Takes lists of records that were not looked for. */
  addLists(parent: readonly string[], lists: Schema["lists"]): void {
    for (const { path, schema } of lists) {
      this.addFields([...parent, ...path], schema.fields);
      this.addLists([...parent, ...path], schema.lists);
    }
  }

  addExpectation(
    path: readonly string[],
    wanted: SavedExpectation,
    valuesOf?: (label: unknown) => readonly unknown[],
  ): void {
    const field = path.join(".");
    const { expect, notices } = borneOut(field, wanted, labelsAt([...this.#proposal.labels.values()], path), valuesOf);
    if (Object.keys(expect).length > 0) this.expect = { ...this.expect, [field]: expect };
    this.notices.push(...notices);
  }

  #addUnplaced(field: string, { key, stated }: Field, likely: ReturnType<typeof likeliestColumns>): void {
    this.unplaced.push(field);
    for (const { column, chance } of likely) {
      const samples = [...new Set(column.texts)].slice(0, SAMPLES);
      this.candidates.push({ field, name: column.names[0] ?? "", samples, chance: Number(chance.toFixed(2)) });
    }
    const lacksAddress = key.endsWith(":url") && likely.length > 0 && !baseOf(this.#survey.page);
    const message = lacksAddress ? NO_ADDRESS : stated?.obstacle;
    if (message) this.notices.push({ field, message });
  }
}

/** A field's label in each page or record that has one. */
function labelsAt(scopes: readonly unknown[], [key = "", ...rest]: readonly string[]): unknown[] {
  const labelled = scopes.filter((own) => own !== AND_SO_ON && Object.hasOwn(Object(own), key));
  const labels = labelled.map((own) => Object(own)[key]);
  return rest.length === 0 ? labels : labelsAt(labels.flat(), rest);
}
