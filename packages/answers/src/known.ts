// After a redesign most values are what they were, and some are not. So earlier values are imperfect answers.
import type { Field, Page } from "@wrapsmith/core";
import { groupBy, Locator, sampleEvenly, shareOf } from "@wrapsmith/core/tools";
import { type Pair, valuePairs } from "./compare.ts";
import { disputesOf, scoreOf } from "./disputes.ts";
import { labelsOf } from "./lessons.ts";
import { isCurrent, locate } from "./places.ts";
import { type PlugIns, search, type Trial } from "./search.ts";
import { allShapes, type Cell, cellsAt, itemsOf, mapValues, type Shape, shapeOfField, valueIn } from "./shape.ts";
import { Testimony } from "./testimony.ts";

/** What was known of a page. `name` and `url` say which page, if they are those of one. */
export interface Answer {
  readonly name?: string | undefined;
  readonly url?: string | undefined;
  readonly data: unknown;
}

type NamedPage = { readonly page: Page; readonly name: string | undefined };

/** The share of an answer's values that a page must have to be about the same thing. */
const SAME_SUBJECT = 0.5;
const CHURN = 0.2;
/** A page that no answer names is compared with this many, by this many values of each. */
const COMPARED = { answers: 50, values: 12 };

/** Pairs earlier answers with the pages that they are about: by address, or else by their values. */
export class KnownValues {
  readonly #locator: Locator;
  readonly #paired: { page: Page; name: string; data: unknown }[];

  constructor(fields: readonly Field[], answers: readonly Answer[], pages: readonly NamedPage[], { bias }: PlugIns) {
    this.#locator = new Locator(bias);
    const root = shapeOfField({ name: "", kind: "record", fields }, []);
    const cellsOf = ({ data }: Answer): [Cell, Shape][] => {
      const items = itemsOf(data, root);
      const shapes = allShapes(root).filter((own) => !own.fields && !own.conversion?.locate);
      const cells = shapes.flatMap((shape) =>
        cellsAt(shape.path, items, root).map((cell): [Cell, Shape] => [cell, shape]),
      );
      return sampleEvenly(cells, COMPARED.values);
    };
    const shareOn = (page: Page, cells: readonly [Cell, Shape][]): number =>
      shareOf(cells, ([cell, shape]) => locate(cell, shape, page, this.#locator).spans.some(isCurrent));

    const byAddress = new Map(
      answers.flatMap((own) => [own.name, own.url].flatMap((name) => (name ? [[name, own] as const] : []))),
    );
    const byFileName = new Map(answers.map((own) => [fileNameOf(own.name), own]));
    const answerOn = new Map<Page, { answer: Answer; share: number }>();
    for (const { page, name } of pages) {
      const answer = byAddress.get(name ?? "") ?? byAddress.get(page.url ?? "");
      if (answer) answerOn.set(page, { answer, share: shareOn(page, cellsOf(answer)) });
    }
    // A list's records may have moved on to another page, so an address gives way to the values.
    const open = pages.filter(({ page }) => (answerOn.get(page)?.share ?? 0) < SAME_SUBJECT);
    const namesakes = open.flatMap(({ name }) => (name && byFileName.get(fileNameOf(name))) || []);
    for (const answer of new Set([...namesakes, ...sampleEvenly(answers, COMPARED.answers)])) {
      const cells = open.length > 0 ? cellsOf(answer) : [];
      const shares = new Map(pages.map((own) => [own, shareOn(own.page, cells)]));
      const share = Math.max(...shares.values());
      const best = pages.filter((own) => shares.get(own) === share);
      const own =
        best.length === 1 ? best[0] : best.find(({ name }) => name && fileNameOf(name) === fileNameOf(answer.name));
      if (!own || !open.includes(own) || !(share >= SAME_SUBJECT)) continue;
      if (share > (answerOn.get(own.page)?.share ?? 0)) answerOn.set(own.page, { answer, share });
    }
    this.#paired = [...answerOn].map(([page, { answer }], at) => ({
      page,
      name: `answer ${at + 1}`,
      data: answer.data,
    }));
  }

  /** The number of pages that have an answer. */
  get size(): number {
    return this.#paired.length;
  }

  /** What is known on `pages` of a field that lies in the plain records `parents`, if they still show any of it. */
  about(field: Field, parents: readonly string[], pages: readonly Page[], plugIns: PlugIns): KnownField | undefined {
    const said = this.#paired.flatMap(({ page, name, data }) => {
      const record = parents.reduce((own, parent) => Object(own)[parent], data);
      const value = valueIn(Object(record), { name: field.name, conversion: field.conversion?.plugIn });
      return value === undefined || !pages.includes(page) ? [] : { page, name, value };
    });
    const shape = shapeOfField(
      field,
      said.map(({ value }) => value),
    );
    // A list that has lost items will have gained others.
    const hasChurned = (own: Shape): boolean => {
      const cells = said.flatMap(({ page, value }) =>
        cellsAt(own.path, itemsOf(value, shape), shape).map((cell) => ({ cell, page })),
      );
      const isGone = ({ cell, page }: (typeof cells)[number]): boolean =>
        locate(cell, own, page, this.#locator).spans.length === 0;
      return shareOf(sampleEvenly(cells, COMPARED.answers), isGone) > CHURN;
    };
    const opened = mapValues(shape, (own) => (own.many && hasChurned(own) ? { ...own, isOpen: true } : own));
    const whole = new Testimony(opened ?? shape, said, this.#locator, true);
    const testimony = whole.narrowed((own) => whole.hasAnswers(own));
    const conversions = allShapes(shape).flatMap(({ conversion }) => conversion ?? []);
    return testimony && new KnownField(testimony, { ...plugIns, conversions });
  }
}

const fileNameOf = (name: string | undefined): string | undefined => name?.replace(/\/$/, "").replace(/^.*[\\/]/, "");

/** The known values of one field of the page. Paths start at the field's own name. */
export class KnownField {
  readonly #testimony: Testimony;
  readonly #plugIns: PlugIns;
  #best: Trial | undefined;

  constructor(testimony: Testimony, plugIns: PlugIns) {
    [this.#testimony, this.#plugIns] = [testimony, plugIns];
  }

  get #trial(): Trial {
    this.#best ??= search(this.#testimony, this.#plugIns);
    return this.#best;
  }

  /** The field as the known values alone teach it. */
  get field(): Field | undefined {
    return this.#trial.field;
  }

  /** Labels for the known values that its rules confirm on a page. */
  labelsOn(page: Page): unknown {
    const at = this.#testimony.said.findIndex((own) => own.page === page);
    return at < 0 ? undefined : labelsOf({ at, pairs: this.#trial.byPage[at] ?? [] }, this.#testimony, true);
  }

  /** The paths of whole lists of values to which `field` adds more items than they are known to have. */
  swampedIn(field: Field): string[] {
    const listed = valuePairs(this.#testimony.beside(field).flat()).filter(({ shape }) => shape.many && !shape.isOpen);
    return [...groupBy(listed, ({ shape }) => shape.path)].flatMap(([path, pairs]) =>
      shareOf(pairs, ({ given }) => !given) > 0.5 ? path : [],
    );
  }

  /** The paths at which `field` credibly differs from the known values, and does worse by them than another rule. */
  contradictedIn(field: Field): string[] {
    const byPage = this.#testimony.beside(field);
    const isMissed = ({ given, verdict }: Pair): boolean => given !== undefined && verdict !== "same";
    const doubted = [
      ...valuePairs(byPage.flat()).filter(isMissed),
      ...disputesOf(this.#testimony, byPage).map(({ pair }) => pair),
    ];
    return [...new Set(doubted.map(({ shape }) => shape.path))].filter((path) => {
      const [own, best] = [scoreOf(byPage, path), scoreOf(this.#trial.byPage, path)];
      return best > 0 && own < best;
    });
  }
}
