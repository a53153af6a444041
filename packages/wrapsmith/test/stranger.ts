// A builder as a stranger would write it, from the public entries alone. It reads fields that a page names in two
// ways: as `<b data-field="price">`, and in query strings, one for each record, in a `data-feed` attribute.
import { definePredicate } from "@wrapsmith/core";
import { coversAll } from "@wrapsmith/core/builder";

const identity = { name: "stranger", package: "wrapsmith-builder-stranger", version: 1 };

const nodesIn = ({ first, last }) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Each entry of each feed, followed by its values. */
function feedOf(page) {
  return nodesIn(page.root).flatMap((node) =>
    (page.attribute(node, "data-feed")?.split(";") ?? []).flatMap((entry, row) => {
      const inset = (path, role, text) =>
        page.insetSpan(node, { kind: identity.name, source: "feed", path, role, text });
      const values = [...new URLSearchParams(entry)].map(([key, text], column) => inset([row, column], key, text));
      return [inset([row], "entry", entry), ...values];
    }),
  );
}

const feedIn = (scope) => scope.page.cached(feedOf).filter((span) => scope.contains(span));
const isValue = ({ inset }) => inset?.kind === identity.name && inset.path.length === 2;

function predicateOf({ key, field }, fragility) {
  if (key !== undefined) {
    return definePredicate(identity, {
      data: { key },
      execute: (scope) => feedIn(scope).filter(({ inset }) => inset.role === key),
      describe: () => `the feed's ${key}`,
      traits: { family: "feed", declared: true, names: [key] },
      fragility,
    });
  }
  return definePredicate(identity, {
    data: { field },
    execute: (scope) =>
      nodesIn(scope)
        .filter((node) => !scope.inset && scope.page.attribute(node, "data-field") === field)
        .map((node) => scope.page.span(node))
        .filter((span) => span.hasText),
    describe: () => `the field ${field}`,
    traits: { family: "field", declared: true, cheap: true, names: [field] },
    selector: ({ scope }) => (scope ? undefined : { css: `[data-field=${JSON.stringify(field)}]` }),
    fragility,
  });
}

export function stranger(fragility = 0.5) {
  return {
    ...identity,
    lgg(examples) {
      const { page, holder, inset } = examples[0].value;
      const rule = inset ? { key: inset.role } : { field: page.attribute(holder, "data-field") };
      const predicate = (rule.key ?? rule.field) === undefined ? undefined : predicateOf(rule, fragility);
      return predicate && coversAll(predicate, examples) ? predicate : undefined;
    },
    read: (rule) => predicateOf(rule),
    locate: (text, scope) => feedIn(scope).filter((span) => isValue(span) && span.text.includes(text)),
    encodingOf: ({ page, first }) => page.attributeSpan(first, "data-feed"),
    records(groups, scope) {
      const entries = feedIn(scope).filter((span) => !isValue(span));
      const records = groups.map((values) => entries.find((entry) => values.every((value) => entry.contains(value))));
      return records.includes(undefined) ? undefined : records;
    },
  };
}
