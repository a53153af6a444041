import { definePredicate, type Predicate, type RuleReader } from "@wrapsmith/core/builder";
import * as v from "valibot";
import { describePath } from "./describe.ts";
import { compilePath } from "./execute.ts";
import { type Path, pathSchema } from "./path.ts";
import { selectorOf } from "./selector.ts";
import { traitsOf } from "./traits.ts";

const identity = { name: "tagpath", package: "@wrapsmith/builder-tagpath", version: 1 };

/** The half of `tagpath` that reads saved rules. */
export function tagpathReader(): RuleReader {
  return { ...identity, read: (rule) => toPredicate(v.parse(pathSchema, rule)) };
}

export function toPredicate(path: Path, fragility?: number): Predicate {
  const find = compilePath(path);
  return definePredicate(identity, {
    data: path,
    execute: (scope) => find(scope),
    first: (scope) => find(scope, 1)[0],
    describe: () => describePath(path),
    selector: ({ scope }) => selectorOf(path, scope),
    traits: traitsOf(path),
    fragility,
  });
}
