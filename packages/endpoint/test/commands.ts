import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { lines } from "../../wrapsmith/test/helpers.ts";

/** Runs the two commands that discover printed, the crawl as a shell reads it, and gives the items. */
export async function follow({ run }, printed: string, variables = "") {
  const [learn, crawl] = printed.match(/^ *wrapsmith (learn|crawl) .*/gm) ?? [];
  const learned = await run(...learn.trim().split(" ").slice(1));
  if (learned.status !== 0) throw new Error(learned.stderr);
  const words = spawnSync("sh", ["-c", `${variables}\n${crawl.replace("wrapsmith", "printf '%s\\0'")}`], {
    encoding: "utf8",
  });
  if (words.status !== 0) throw new Error(words.stderr);
  const { status, stdout, stderr } = await run(...words.stdout.split("\0").slice(0, -3), "--rate", "999");
  if (status !== 0) throw new Error(stderr);
  const results = lines(stdout);
  return { items: results.flatMap(({ data }) => data.items), warnings: results.flatMap(({ warnings }) => warnings) };
}

/** The names and texts of all the files in a project, but for its HAR files. */
export function written({ path, read }) {
  const names = readdirSync(path(""), { recursive: true }).filter((name) => !name.endsWith(".har"));
  return names.map((name) => name + (statSync(path(name)).isFile() ? read(name) : "")).join("\n");
}
