import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { lines, product, productWrapper, project, wrapperFor } from "./helpers.ts";

const hasScript = /util-linux/.test(String(spawnSync("script", ["--version"]).stdout));
if (process.env.CI) test("CI has util-linux's script", () => expect(hasScript).toBe(true));

const TITLE = "Mug\x1b[31m\x07\x9b0m\x7f\x08!";
const SPELLED = /Mug\\u001b\[31m\\u0007\\u009b0m\\u007f\\(b|u0008)!/;
const CONTROL = /(?![\n\t])\p{Cc}/u;
/** The rule for "Oak" has to quote the page. */
const MARKED = '<p><i class="a">Pine</i> <i class="wood\x9b">Oak</i> <i class="b">Elm</i></p>';

const shop = () =>
  project({
    "w.json": productWrapper(),
    "a.html": product(TITLE),
    "odd.html": product("Tray", TITLE),
    "e.json": { examples: [{ page: "a.html", data: { title: "Tray" } }] },
    "marked.html": MARKED,
    "marked.json": wrapperFor(MARKED, { wood: "Oak" }),
  });

describe.skipIf(!hasScript)("on a terminal, a page's control characters are spelled out", () => {
  test.each([
    "extract w.json a.html",
    "extract w.json a.html --format json",
    "extract w.json a.html --format csv",
    "extract w.json a.html --format csv -o /dev/tty",
    "extract w.json odd.html -o out",
    "check w.json e.json",
    "check w.json e.json --json",
    "suggest w.json odd.html",
    "suggest w.json odd.html --json",
    "learn a.html --set title=Mug31m0m",
    "learn marked.html --set wood=Oak",
    "learn marked.html --set wood=Oak -o /dev/tty",
    "explain marked.json",
    "explain marked.json --json",
    "export marked.json --xpath",
    "extract w.json a.html --workers \"$(sed 's/.*<h1>//' a.html)\"",
  ])("%s", async (command) => {
    const screen = await shop().onTerminal(`wrapsmith ${command}`);
    expect(screen).toMatch(/\\u009b/);
    expect(screen).not.toMatch(CONTROL);
  });

  test("and JSON keeps its meaning", async () => {
    expect(lines(await shop().onTerminal("wrapsmith extract w.json a.html 2>/dev/null"))[0].data.title).toBe(TITLE);
  });

  test("while a file and a pipe get them as they are", async () => {
    const { onTerminal, read } = shop();
    const csv = "wrapsmith extract w.json a.html --format csv";
    await onTerminal(`${csv} -o named; ${csv} > redirected; ${csv} | cat > piped`);
    for (const name of ["named", "redirected", "piped"]) expect(read(name)).toContain(TITLE);
  });
});

test("the entry that suggest prints has the page's very text", async () => {
  const { stdout } = await shop().run("suggest", "w.json", "odd.html");
  expect(stdout).toMatch(SPELLED);
  expect(JSON.parse(stdout.slice(stdout.indexOf("\n{"))).data.price).toBe(TITLE);
});
