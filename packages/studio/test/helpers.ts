import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { lastingTab, test } from "../../core/test/chromium.ts";
import { lines, project } from "../../wrapsmith/test/helpers.ts";

export { serve } from "../../wrapsmith/test/helpers.ts";
export { lines, project };

type Project = ReturnType<typeof project>;

// The studio's threads run its built files, so the server is the built one too.
const require = createRequire(import.meta.url);

/** Starts the studio in this process, as `wrapsmith studio` does in a project's folder. */
export async function startStudio(files: Project, ...args: string[]) {
  const { createFormat } = require("../../wrapsmith/dist/output/formats.js");
  const home = process.cwd();
  process.chdir(files.path("."));
  onTestFinished(() => process.chdir(home));
  const [file, ...pages] = /\.(jsonc?|yaml)$/.test(args[0]) ? args : ["examples.json", ...args];
  const { url, close } = await require("../dist/bundle/index.js").startStudio({
    file,
    pages,
    config: { module: new URL("../../wrapsmith/dist/config.js", import.meta.url).href, options: {} },
    async formatTable(wrapper, results, options) {
      const format = await createFormat(wrapper, options);
      return format.start + results.map((result) => format.write(result)).join("") + format.end;
    },
  });
  onTestFinished(close);
  return { url: url as string, close };
}

/** Runs the built `wrapsmith studio` as a process of its own, for its options, and to kill it. */
export async function spawnStudio(files: Pick<Project, "start">, ...args: string[]) {
  const child = files.start("studio", ...args, "--no-open");
  const closed = once(child, "close");
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const kill = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  onTestFinished(kill);
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), closed.then(() => [undefined])]);
  if (!url) throw new Error(stderr);
  return { url: url as string, kill };
}

// A new tab starts a process and compiles the app, which takes longer than most tests. So a worker's tests share one.
let shared: Promise<Page> | undefined;

/** Gives `test` and a way to open the studio. */
export function withBrowser() {
  async function open(url: string, prepare?: (tab: Page) => void) {
    shared ??= lastingTab({ reducedMotion: "reduce" });
    const tab = await shared;
    const errors: Error[] = [];
    tab.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      for (const other of tab.context().pages()) if (other !== tab) await other.close();
      // The app would go on calling its port, which another test's server may get.
      await tab.goto("about:blank");
      await Promise.all([tab.unrouteAll({ behavior: "ignoreErrors" }), tab.emulateMedia({ colorScheme: "light" })]);
      for (const event of ["pageerror", "request"]) tab.removeAllListeners(event);
      expect(errors).toEqual([]);
    });
    await tab.setViewportSize({ width: 1280, height: 720 });
    tab.setDefaultTimeout(20_000);
    prepare?.(tab);
    await tab.goto(url);
    // The page takes no clicks while it is being opened.
    await tab.locator(".canvas:not(:has(.spinner))").waitFor();
    return user(tab);
  }

  /** Opens the studio on these pages, which are put in a folder, and on an examples file if one is given. */
  async function start(pages: Record<string, string>, examples?: object) {
    const files = project({
      ...Object.fromEntries(Object.entries(pages).map(([name, html]) => [`pages/${name}.html`, html])),
      ...(examples && { "examples.json": examples }),
    });
    const { url } = await startStudio(files, "pages");
    return { files, api: client(url), user: await open(url) };
  }
  return { test, open, start };
}

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 20_000 });

/** Somebody with a mouse and a keyboard, whose actions are counted. */
function user(tab: Page) {
  const frame = tab.frameLocator("iframe");
  const card = tab.getByRole("dialog", { name: "Label this value" });
  const settle = () => tab.locator('.status[aria-busy="false"]').waitFor();

  /** Where the nth occurrence of a text is on the screen. */
  async function boxOf(text: string, nth: number) {
    await frame.locator("studio-overlay").waitFor({ state: "attached" });
    return tab.evaluate(
      ([text, nth]) => {
        const iframe = document.querySelector("iframe");
        const walker = iframe.contentDocument.createTreeWalker(iframe.contentDocument.body, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) if (walker.currentNode.data.includes(text)) nodes.push(walker.currentNode);
        if (nodes[nth].parentElement.getBoundingClientRect().bottom > iframe.clientHeight)
          nodes[nth].parentElement.scrollIntoView({ block: "nearest" });
        const range = iframe.contentDocument.createRange();
        range.setStart(nodes[nth], nodes[nth].data.indexOf(text));
        range.setEnd(nodes[nth], range.startOffset + text.length);
        const [box, origin] = [range.getBoundingClientRect(), iframe.getBoundingClientRect()];
        return {
          left: box.left + origin.left,
          right: box.right + origin.left,
          y: box.top + box.height / 2 + origin.top,
        };
      },
      [text, nth],
    );
  }

  const self = {
    tab,
    frame,
    card,
    actions: 0,
    settle,
    /** The texts of the table's cells, row by row. */
    table: () =>
      tab
        .locator("tbody tr:has(th)")
        .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("td span")].map((cell) => cell.textContent))),
    async click(text: string, nth = 0) {
      const { left, right, y } = await boxOf(text, nth);
      self.actions++;
      await tab.mouse.click((left + right) / 2, y);
      await card.waitFor();
    },
    async drag(text: string, nth = 0) {
      const { left, right, y } = await boxOf(text, nth);
      self.actions++;
      await tab.mouse.move(left + 1, y);
      await tab.mouse.down();
      await tab.mouse.move(right - 1, y, { steps: 4 });
      await tab.mouse.up();
      await card.waitFor();
    },
    /** Does something that edits the labels, and waits until that has been learned. */
    async edit(action: () => Promise<unknown>) {
      self.actions++;
      const [response] = await Promise.all([tab.waitForResponse(/api\/edits/), action()]);
      expect((await response.json()).error).toBeUndefined();
      await settle();
    },
    name: (name: string) => self.edit(() => tab.keyboard.type(`${name}\n`)),
    press: (key: string) => self.edit(() => tab.keyboard.press(key)),
    button: (name: string) => tab.getByRole("button", { name, exact: true }),
    highlighted: (state: string, field: string) =>
      frame
        .locator(`.box.${state}[data-field="${field}"]`)
        .evaluateAll((boxes) => boxes.map((box) => box.dataset.text)),
    row: (name: string) => tab.locator("tr", { hasText: name }).locator("td span").allTextContents(),
    async download(title: string) {
      await self.button("Download").click();
      const [download] = await Promise.all([
        tab.waitForEvent("download"),
        tab.getByRole("button", { name: title }).click(),
      ]);
      return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    },
  };
  return self;
}

/** A client of the server's API, for what needs no browser. */
export function client(url: string) {
  const call = async (path: string, body?: object) => {
    const response = await fetch(`${url}api/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    return answer;
  };
  const keyOf = async (text: string, page = 0, nth = 0) => {
    const { choices } = await call(`pages/${page}/search?area=text&query=${encodeURIComponent(text)}`);
    return choices[nth].key;
  };
  const edit = (change: object) => call("edits", change);
  /** `field` is written as in the studio: branches[].city. */
  const mark = async (field: string, text: string, page = 0, nth = 0) => {
    const steps = field.split(".").map((part, index, all) => {
      const [isLast, isList] = [index === all.length - 1, part.endsWith("[]")];
      return {
        name: part.replace("[]", ""),
        kind: isLast ? (isList ? "list" : "text") : isList ? "records" : "record",
      };
    });
    return edit({ type: "mark", page, steps, key: await keyOf(text, page, nth) });
  };
  const wrapper = async () => (await fetch(`${url}api/wrapper`)).text();
  /** The data of each page, once all is learned. */
  const table = async () => {
    const response = await fetch(`${url}api/table?format=jsonl`);
    if (!response.ok) throw new Error((await response.json()).error);
    return lines(await response.text()).map(({ data }) => data);
  };
  /** The first overview for which `isWanted` holds. */
  const overview = async (isWanted = ({ phase, proposals }) => phase === "idle" && !proposals.isSearching) => {
    const events = Readable.fromWeb((await fetch(`${url}api/events`)).body);
    try {
      for await (const line of createInterface(events)) {
        const sent = line && JSON.parse(line.replace("data: ", ""));
        if (sent && isWanted(sent)) return sent;
      }
    } finally {
      events.destroy();
    }
  };
  return { url, call, keyOf, edit, mark, wrapper, table, overview };
}

export const restaurant = (name: string, price: string, branches: Record<string, string[]>) => `<!doctype html>
<title>${name} | Guide</title><meta property="og:title" content="Eat at ${name}">
<script type="application/ld+json">{"@type": "Restaurant", "sku": "id-${name.length}${price.slice(1)}"}</script>
<nav><a href="/">Guide</a></nav><h1>${name}</h1><p class="price">About   ${price} a head</p>
<ul class="branches">${Object.entries(branches)
  .map(
    ([city, phones]) =>
      `<li><h3><a href="/in/${city.toLowerCase()}">${city}</a></h3>` +
      `<p>Phone: ${phones.map((phone) => `<span class="phone">${phone}</span>`).join(", ")}</p></li>`,
  )
  .join("\n")}</ul><footer>Questions? Call 555-0199.</footer>`;

export const GUIDE = {
  "pages/a.html": restaurant("Blue Wok", "$18.50", {
    Venice: ["555-0101", "555-0102"],
    Pasadena: ["555-0103"],
    Malibu: ["555-0104", "555-0105"],
  }),
  "pages/b.html": restaurant("Casa Limón", "$14.00", { Burbank: ["555-0110"], Glendale: ["555-0111", "555-0112"] }),
  "pages/c.html": restaurant("Zeytin", "$9.75", { Torrance: ["555-0120", "555-0121", "555-0122"] }),
};

export const dataIn = (files: Project, index = 0) => JSON.parse(files.read("examples.json")).examples[index]?.data;
