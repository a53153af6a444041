import { COLONS, type Selector, type SelectorRequest, xpathSyntax as xpath } from "@wrapsmith/core/builder";
import type { Part, TableRule } from "./schema.ts";

const SIGNS = `${COLONS}.,;*?!-–—_/()[]▲▼↑↓`;
const CELL = "*[self::td or self::th]";
/** Said of a row. */
const NO_ROWSPAN = "not(../tr/*[@rowspan != 1])";
const NO_COLSPAN = "not(*[@colspan > 1])";

/**
 * A cell by its heading, as XPath. Where merged cells would shift the count it selects nothing, and
 * never a neighbour. Rows have no selector, since their roles are judged from their looks.
 */
export function selectorOf(rule: TableRule, { scope }: SelectorRequest): Selector | undefined {
  const { take, rowHeading, columnHeading, path, attribute, ...others } = rule;
  if (take === "row") return { tag: "tr" };
  if (take !== "cell" || Object.values(others).some((value) => value !== undefined)) return undefined;
  const part = partOf({ path });
  if (part === undefined) return undefined;
  if (rowHeading !== undefined && !columnHeading && !scope) {
    const heading = `${CELL}[position() = 1 or self::th][${reads(rowHeading)}][1]`;
    return {
      xpath: `//tr[${NO_ROWSPAN}]/${heading}/following-sibling::${CELL}[1]${part}`,
      attribute,
      assumes: "no cell of the table spans rows, and the heading has no hidden text",
    };
  }
  const [title, lower] = columnHeading ?? [];
  if (title === undefined || lower !== undefined || rowHeading !== undefined || scope?.tag !== "tr") return undefined;
  const above = "../preceding-sibling::tr | ../../preceding-sibling::*/tr";
  const heading = `(${above})[*[${reads(title)}]][last()][${NO_COLSPAN}]/*[${reads(title)}][1]`;
  const cellsBefore = `preceding-sibling::${CELL}`;
  const isInColumn = `position() = count(${heading} | ${heading}/${cellsBefore})`;
  return {
    xpath: `${scope.xpath}/self::tr[${NO_ROWSPAN}][${NO_COLSPAN}]/${CELL}[${isInColumn}][not(${reads(title)})]${part}`,
    attribute,
    assumes:
      "the record is a data row under the heading in the same table, no cells are merged, and the heading has no hidden text",
  };
}

function reads(heading: string): string {
  return xpath.reads(heading, SIGNS);
}

/** The rule takes only the outermost elements on its path, which is the same where they cannot nest. */
function partOf({ path }: Part): string | undefined {
  if (!path) return "";
  const steps = path.map((step) => {
    const [tag = "", ...name] = step.split(".");
    return { tag, test: xpath.tag(tag) + (name.length > 0 ? `[${xpath.hasClass(name.join("."))}]` : "") };
  });
  return /^(?:a|img|input)$/.test(steps.at(-1)?.tag ?? "") ? `//${steps.map(({ test }) => test).join("/")}` : undefined;
}
