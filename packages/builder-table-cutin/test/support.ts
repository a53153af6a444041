import { parsePage } from "@wrapsmith/core";
import { tableAt } from "../src/index.ts";

/** A row from a short notation: cells are split at "|", "!" makes a th, and "[attributes]" may lead a cell. */
function tr(line) {
  const cells = line.split("|").map((cell) => {
    const [, header, attributes = "", content] = cell.match(/^(!?)(?:\[(.*?)\])?(.*)$/s);
    const tag = header ? "th" : "td";
    return `<${tag} ${attributes}>${content}</${tag}>`;
  });
  return `<tr>${cells.join("")}</tr>`;
}

export const table = (...lines) =>
  `<table>${lines.map((line) => (/^<\/?(t[a-z]+|caption)\b/.test(line) ? line : tr(line))).join("")}</table>`;

export const pageOf = (...lines) => parsePage(table(...lines));

export function modelOf(...lines) {
  const page = pageOf(...lines);
  return tableAt(page, page.named("table")[0]);
}

export const row = (page, index) => page.span(page.named("tr")[index]);

export function find(page, text) {
  const start = page.root.text.indexOf(text);
  return page.root.slice(start, start + text.length);
}

export const link = (page, href) =>
  page.attributeSpan(
    page.named("a").find((node) => page.attribute(node, "href") === href),
    "href",
  );

export const texts = (predicate, scope) => predicate.execute(scope).map((span) => span.text);

/** A context in which the examples' scopes are completely labelled, or else have no negatives. */
export function contextOf(examples, { many = false, complete = true } = {}) {
  return {
    many,
    labelled: [...new Set(examples.map(({ scope }) => scope))],
    unlabelled: [],
    rejects: (scope, span) => complete && !examples.some((one) => one.scope === scope && one.value.coincides(span)),
  };
}

export function proposed(builder, examples, context) {
  return [builder.lgg(examples, context), ...builder.generalize(examples, context)].filter(Boolean);
}

/** The least fragile rule that extracts nothing which the labels rule out. */
export function best(builder, examples, options) {
  const context = contextOf(examples, options);
  const isConsistent = (predicate) =>
    context.labelled.every((scope) => !predicate.execute(scope).some((span) => context.rejects(scope, span)));
  return proposed(builder, examples, context)
    .filter(isConsistent)
    .sort((a, b) => a.fragility - b.fragility)[0];
}
