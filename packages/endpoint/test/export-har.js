// Makes guarded.har with the exporter in Chromium's DevTools: node packages/endpoint/test/export-har.js CHROMIUM
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createJiti } from "jiti";
import { chromium } from "playwright-core";

const { board } = await createJiti(import.meta.url).import("./board.ts");
const server = createServer(board(true)).listen(0, "127.0.0.1");
await once(server, "listening");
const profile = mkdtempSync(join(tmpdir(), "har-"));
const args = [
  "--remote-debugging-port=0",
  "--remote-allow-origins=*",
  "--disable-background-networking",
  "--disable-component-update",
];
const browser = await chromium.launchPersistentContext(profile, { executablePath: process.argv[2], args });
try {
  browser.setDefaultTimeout(200_000);
  const [page, tools] = [await browser.newPage(), await browser.newPage()];
  const { targetInfo } = await (await browser.newCDPSession(page)).send("Target.getTargetInfo");
  const host = `127.0.0.1:${readFileSync(join(profile, "DevToolsActivePort"), "utf8").split("\n")[0]}`;
  await tools.goto(
    `http://${host}/devtools/devtools_app.html?ws=${host}/devtools/page/${targetInfo.targetId}&panel=network`,
  );
  await tools.getByText("recording network activity").first().waitFor();
  await page.goto(`http://127.0.0.1:${server.address().port}/react/guarded`);
  await page.getByText("Load more").click();
  await page.locator("li").nth(19).waitFor();
  const har = await tools.evaluate(async () => {
    const [{ Writer }, { NetworkLog }, { Progress }] = await Promise.all(
      ["models/har/har", "models/logs/logs", "core/common/common"].map((name) => import(`./${name}.js`)),
    );
    // As the panel's own button does, this leaves out what its filter hides: here, the large script.
    const requests = NetworkLog.NetworkLog.instance()
      .requests()
      .filter((request) => !request.url().endsWith(".js"));
    const chunks = [];
    const stream = { write: async (chunk) => chunks.push(chunk), close: async () => {} };
    await Writer.Writer.write(stream, requests, { sanitize: false }, new Progress.Progress());
    return chunks.join("");
  });
  writeFileSync(new URL("guarded.har", import.meta.url), har);
} finally {
  await browser.close();
  server.close();
  rmSync(profile, { recursive: true });
}
