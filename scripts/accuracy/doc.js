import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../ready.js";

export const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

/** Rewrites the parts of docs/reference/accuracy.md that stand between a comment with their name and `<!-- end -->`. */
export function fillSections(sections) {
  const doc = join(root, "docs/reference/accuracy.md");
  const filled = readFileSync(doc, "utf8").replace(/<!-- (\w+) -->[\s\S]*?<!-- end -->/g, (old, name) =>
    name in sections ? `<!-- ${name} -->\n${sections[name]}\n<!-- end -->` : old,
  );
  writeFileSync(doc, filled);
}
