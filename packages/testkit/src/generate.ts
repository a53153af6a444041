import { parsePage } from "@wrapsmith/core";
import fc from "fast-check";
import { type Item, LAYOUTS, type Layout } from "./layouts.ts";
import type { LabelledPage, Lesson } from "./lesson.ts";

const NAMES = ["Kettle", "Red Lamp", "Café chair", "茶碗", "O'Hara rug", "USB-C hub", "Vase", "Tin, large"];
const GROUPS = ["Kitchen", "Garden tools", "Attic"];
const HEADERS = ["", "<h1>Shop</h1>", '<nav><a href="/">Home</a> <b>Sale:</b> now</nav><div class="main">'];

interface Plan {
  readonly layout: Layout;
  readonly field: number;
  readonly shape: "single" | "list" | "field of records" | "list in records" | "records";
  /** For each page, its items' variants. All but the last page are labelled. */
  readonly variants: readonly (readonly number[])[];
  readonly header: string;
  readonly groupSize: number;
}

/** Lessons on small sites, which shrink towards one plain item on one page. */
export const lessons: fc.Arbitrary<Lesson> = fc
  .record<Plan>({
    layout: fc.constantFrom(...LAYOUTS),
    field: fc.nat(5),
    shape: fc.constantFrom("single", "list", "field of records", "list in records", "records"),
    variants: fc.array(
      fc.oneof(
        fc.array(fc.nat(5), { minLength: 1, maxLength: 4 }),
        // Many builders have an LGG only where the items are alike.
        fc.array(fc.constant(0), { minLength: 1, maxLength: 4 }),
      ),
      { minLength: 2, maxLength: 3 },
    ),
    header: fc.constantFrom(...HEADERS),
    groupSize: fc.constantFrom(4, 2),
  })
  .map(lessonFor);

function lessonFor(plan: Plan): Lesson {
  const { layout, header, groupSize } = plan;
  const shape = layout.record || plan.shape === "single" ? plan.shape : "list";
  const field = shape === "records" ? "name" : (layout.fields[plan.field % layout.fields.length] ?? "name");
  const inRecords = shape === "field of records" || shape === "list in records";
  const pages = plan.variants.map((variants, pageNumber): LabelledPage => {
    const items = variants.map(
      (variant, index): Item => ({
        name: NAMES[(3 * pageNumber + index) % NAMES.length] as string,
        price: `${11 + 10 * pageNumber + index}.50`,
        group: GROUPS[Math.floor(index / groupSize)] as string,
        variant,
      }),
    );
    const page = layout.isText ? layout.render(items) : header + layout.render(items);
    if (inRecords) return { page, values: byRecord(page, layout.record as string, items, field) };
    const values = [...new Set(items.map((item) => item[field]))];
    return { page, values: shape === "single" ? values.slice(-1) : values };
  });
  return {
    pages: pages.slice(0, -1),
    unlabelled: pages.slice(-1).map(({ page }) => page),
    many: shape !== "single" && shape !== "field of records",
    ...(inRecords && { records: layout.record as string }),
    ...(shape === "records" && { elements: layout.record as string }),
  };
}

/** Rows of headings and cut-ins are records in which the field is absent. */
function byRecord(source: string, tag: string, items: readonly Item[], field: Layout["fields"][number]): string[][] {
  const page = parsePage(source);
  const left = items.map((item) => item[field]);
  return page.named(tag).map((node) => (page.name(node + 1) === "th" ? [] : left.splice(0, 1)));
}
