// Playwright drives only its own build of Firefox. Debian's speaks WebDriver BiDi, which Puppeteer does too.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { eventually, GUIDE, lines, project, startStudio } from "./helpers.ts";

const executablePath = process.env.PATH?.split(delimiter)
  .map((folder) => join(folder, "firefox-esr"))
  .find(existsSync);

const isSkipped = !executablePath && !process.env.CI;
if (isSkipped) console.warn("Skipping the Firefox test: firefox-esr is not on PATH.");

/** Whatever Firefox asks for beyond loopback goes to a proxy that hangs up, and it looks up no names. */
async function launchOffline() {
  if (!executablePath) throw new Error("firefox-esr is not on PATH, and CI must run the Firefox test.");
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const { port } = proxy.address();
  const browser = await launch({
    browser: "firefox",
    executablePath,
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": port,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
    },
  });
  onTestFinished(async () => {
    await browser.close();
    proxy.close();
  });
  return browser;
}

test.skipIf(isSkipped)("a page is labelled in Firefox by click, drag and key", { timeout: 180_000 }, async () => {
  const files = project(GUIDE);
  const [browser, { url }] = await Promise.all([launchOffline(), startStudio(files, "pages")]);
  const tab = await browser.newPage();
  const errors: unknown[] = [];
  tab.on("pageerror", (error) => errors.push(error));
  await tab.goto(url);
  await tab.waitForFunction(() => document.querySelector("iframe")?.contentDocument?.querySelector("studio-overlay"));

  const boxOf = (selector: string, text: string) =>
    tab.$eval(
      "iframe",
      (frame, selector, text) => {
        const node = [...frame.contentDocument.querySelectorAll(selector)].find((own) =>
          own.textContent.includes(text),
        ).firstChild;
        const range = frame.contentDocument.createRange();
        range.setStart(node, node.data.indexOf(text));
        range.setEnd(node, range.startOffset + text.length);
        const [{ left, right, top, height }, { x, y }] = [range.getBoundingClientRect(), frame.getBoundingClientRect()];
        return { left: x + left + 1, right: x + right - 1, y: y + top + height / 2 };
      },
      selector,
      text,
    );
  const click = async (selector: string, text: string) => {
    const { left, right, y } = await boxOf(selector, text);
    await tab.mouse.click((left + right) / 2, y);
  };
  const highlighted = (state: string) =>
    tab.$eval(
      "iframe",
      (frame, state) =>
        [...frame.contentDocument.querySelector("studio-overlay").shadowRoot.querySelectorAll(`.${state}`)].map(
          (box) => box.dataset.text,
        ),
      state,
    );
  const enter = async (name: string, marked: string) => {
    await tab.waitForSelector(".picker input:focus");
    await tab.keyboard.type(name);
    await tab.keyboard.press("Enter");
    await eventually(() => highlighted("marked")).toContain(marked);
    await tab.waitForSelector('.status[aria-busy="false"]');
  };

  await click("h1", "Blue Wok");
  await enter("name", "Blue Wok");
  const { left, right, y } = await boxOf(".price", "$18.50");
  await tab.mouse.move(left, y);
  await tab.mouse.down();
  await tab.mouse.move(right, y, { steps: 4 });
  await tab.mouse.up();
  await enter("price:number", "$18.50");
  await click("h3 a", "Venice");
  await enter("branches[].city", "Venice");
  await eventually(() => highlighted("predicted")).toEqual(["Pasadena", "Malibu"]);
  await click("h3 a", "Malibu");
  await enter("", "Malibu");

  expect(await files.run("learn", "examples.json", "-o", "wrapper.json")).toMatchObject({ status: 0 });
  const [{ data }] = lines((await files.run("extract", "wrapper.json", "pages/b.html")).stdout);
  expect(data).toEqual({ name: "Casa Limón", price: 14, branches: [{ city: "Burbank" }, { city: "Glendale" }] });
  await eventually(() => tab.$eval("tbody", (table) => table.textContent)).toMatch(/Burbank.*b\.html.*Glendale/);
  expect(errors).toEqual([]);
});
