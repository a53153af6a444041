// Tries labels on the learner before they are proposed, since one field that it cannot learn fails the whole file.
import { type Bias, type Conversion, learn, type Page, WrapsmithError } from "@wrapsmith/core";
import { Locator, sum } from "@wrapsmith/core/tools";
import type { FactList } from "./fact-lists.ts";
import type { Placed } from "./labels.ts";
import { Proposal } from "./proposal.ts";
import type { Table } from "./survey.ts";

/** On a page with more nodes, learning would take several times as long as all the rest. */
const LARGEST_PAGE = 60_000;
/** The share of the facts on the pages that a map must give. */
const MAPPED = 0.8;

export interface ListLabels {
  readonly table: Table;
  readonly fields: readonly Placed[];
}

export class TestLearner {
  readonly #pages: readonly Page[];
  readonly #bias: Bias;
  readonly #locator: Locator;
  readonly #conversions: readonly Conversion[] | undefined;

  constructor(pages: readonly Page[], bias: Bias, conversions?: readonly Conversion[]) {
    this.#pages = pages;
    this.#bias = bias;
    this.#locator = new Locator(bias);
    this.#conversions = conversions;
  }

  /** The list with those of its fields that can be learned, or undefined if its records cannot. */
  ofList({ table, fields }: ListLabels): ListLabels | undefined {
    if (fields.length === 0) return undefined;
    const proposal = new Proposal(this.#locator);
    proposal.addList(["items"], table, fields);
    const failed = this.#failures(proposal);
    if (failed.length === 0) return { table, fields };
    // Which records are labelled depends on the fields, so the rest are tried again.
    const kept = fields.filter((field) => !failed.includes(pathOf(field, ["items"])));
    const isSound = kept[0] === fields[0] || (table.hasGaps && 2 * kept.length >= fields.length);
    if (kept.length < fields.length && isSound) return this.ofList({ table, fields: kept });
    // No rule gives just these records or their best field, but one may give them with others between.
    return table.hasGaps ? undefined : this.ofList({ table: { ...table, hasGaps: true }, fields });
  }

  /** Those of a page's fields that can be learned. One text on one page always can, so it is not tried. */
  ofPage(fields: readonly Placed[]): Placed[] {
    const proposal = new Proposal(this.#locator);
    for (const field of fields)
      if ((field.many ?? field.column.many) || field.key.includes(":")) proposal.addField(field);
    const failed = this.#failures(proposal);
    return fields.filter((field) => !failed.includes(pathOf(field, [])));
  }

  /** Whether a few of the facts teach a rule that gives about as many as there are. */
  ofMap(list: FactList): boolean {
    const proposal = new Proposal();
    proposal.addMap("facts", list);
    const wrapper = this.#learn(proposal)?.wrapper;
    const found = sum(this.#pages.map((page) => Object.keys(Object(wrapper?.extract(page).data.facts)).length));
    const wanted = list.pages.flat().length;
    return found >= MAPPED * wanted && MAPPED * found <= 2 * wanted;
  }

  #failures(proposal: Proposal): string[] {
    return this.#learn(proposal)?.failures.map(({ field }) => field) ?? [];
  }

  #learn({ labels }: Proposal) {
    const examples = [...labels].map(([at, data]) => ({ page: this.#pages[at] as Page, data }));
    if (examples.length === 0 || examples.some(({ page }) => page.size > LARGEST_PAGE)) return undefined;
    try {
      return learn({ examples, bias: this.#bias, conversions: this.#conversions, partial: true, rulesOnly: true });
    } catch (error) {
      // The fault is in no one field, as with a conversion that is unknown here. `learn` will name it.
      if (error instanceof WrapsmithError) return undefined;
      throw error;
    }
  }
}

const pathOf = ({ groups = [], key }: Placed, list: readonly string[]): string =>
  [...list, ...groups, key.replace(/:\w+$/, "")].join(".");
