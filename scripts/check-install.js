// `npm run -s check-install [-- WAY...]`: installs the last commit into empty folders, as users would, and runs it there.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { brokenLinks, runDoc } from "./doc-code.js";
import { root } from "./ready.js";

const scratch = mkdtempSync(join(tmpdir(), "wrapsmith-install-"));
const clone = join(scratch, "a clone");
const env = userEnvironment();

const WAYS = {
  tarballs() {
    const project = install("all", tarballs());
    for (const name of readdirSync(join(clone, "packages"))) {
      const folder = join(project, "node_modules", name === "wrapsmith" ? "" : "@wrapsmith", name);
      for (const file of ["LICENSE", "README.md"]) assert(existsSync(join(folder, file)), `${name} has no ${file}`);
    }
    run(project, process.execPath, "-e", 'import("@wrapsmith/crawlee"); import("@wrapsmith/queue")');

    const lean = install("lean", tarballs(/^(?!wrapsmith-(crawlee|queue)-)/));
    assert.deepEqual(installed(lean, "#bullmq, #playwright-core, [name*=crawlee]"), []);
    assert.deepEqual(installed(lean, '[name="@wrapsmith/core"]'), ["@wrapsmith/core"]);
    return checkProduct(lean);
  },
  async git() {
    const project = install("git", [`git+${pathToFileURL(root).href}#${commit}`]);
    const inside = readdirSync(join(project, "node_modules/wrapsmith/standalone/node_modules"));
    assert.doesNotMatch(inside.join(" "), /bullmq|crawlee|playwright|typescript/);
    await checkProduct(project);
    checkManual(project);
    await checkCrawl(project);
    await checkQueue(project);
  },
  core() {
    const project = install("core", tarballs(/^wrapsmith-(html|values|core|builder-tagpath)-/));
    assert.deepEqual(
      installed(project, "[name*=wrapsmith]").sort(),
      ["builder-tagpath", "core", "html", "values"].map((name) => `@wrapsmith/${name}`),
    );
    const imports =
      'import { learn, load } from "@wrapsmith/core"; import { tagpath } from "@wrapsmith/builder-tagpath";';
    checkLibrary(project, imports, "[tagpath()]");
  },
};

/** Nothing of this checkout or of the npm that started us, and no global pnpm. */
function userEnvironment() {
  const bin = join(scratch, "bin");
  mkdirSync(bin);
  writeFileSync(join(bin, "pnpm"), "#!/bin/sh\necho 'A global pnpm was needed.' >&2\nexit 127\n", { mode: 0o755 });
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name));
  return { ...Object.fromEntries(inherited), PATH: [bin, ...path].join(delimiter), npm_config_loglevel: "error" };
}

function run(cwd, file, ...args) {
  return execFileSync(file, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function tarballs(pattern = /./) {
  const folder = join(clone, "tarballs");
  if (!existsSync(folder)) run(clone, "npm", "run", "-s", "tarballs");
  return readdirSync(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : []));
}

function install(name, sources) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  add(project, sources);
  return project;
}

function add(project, sources) {
  run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...sources);
}

function binOf(project) {
  return join(project, "node_modules/.bin/wrapsmith");
}

function installed(project, selector) {
  return JSON.parse(run(project, "npm", "query", selector)).map(({ name }) => name);
}

function checkLibrary(project, imports, bias) {
  const program = `${imports}
    const page = (name, age) => "<h1>" + name + "</h1><p>Tree</p><b>" + age + "</b>";
    const { wrapper } = learn({ bias: ${bias}, examples: [{ page: page("Oak", 300), data: { name: "Oak", age: "300" } }] });
    console.log(JSON.stringify(load(JSON.parse(JSON.stringify(wrapper)), ${bias}).extract(page("Yew", 1500)).data));`;
  writeFileSync(join(project, "main.js"), program);
  assert.deepEqual(JSON.parse(run(project, process.execPath, "main.js")), { name: "Yew", age: "1500" });
}

async function checkProduct(project) {
  checkLibrary(project, 'import { learn, load } from "wrapsmith";', "undefined");

  cpSync(join(clone, "examples"), project, { recursive: true });
  const bin = binOf(project);
  const extract = (...args) =>
    run(project, bin, "extract", ...args, "site/restaurants")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).data);
  run(project, bin, "learn", "restaurant.json", "-o", "all.json");
  const results = extract("all.json");
  assert.equal(results.length, readdirSync(join(project, "site/restaurants")).length);
  const { name, price, branches } = results[0];
  assert.deepEqual([name, price, branches[0].city], ["Blue Wok", "$18.50", "Venice"]);
  assert.deepEqual(extract("all.json", "--workers", "2"), results);

  const config = `import { tagpath } from "@wrapsmith/builder-tagpath";
    import type { Config } from "wrapsmith";
    export default { bias: [tagpath()] } satisfies Config;`;
  writeFileSync(join(project, "bias.ts"), config);
  const example = ["site/restaurants/casa-limon.html", "--set", "name=Casa Limón"];
  run(project, bin, "learn", ...example, "--config", "bias.ts", "-o", "names.json");
  assert.deepEqual(
    extract("names.json", "--config", "bias.ts", "--workers", "2"),
    results.map(({ name }) => ({ name })),
  );
  checkModule(project, bin, results[0]);
  await checkStudio(project, bin);
  await checkServer(project, bin);
}

/** A wrapper that is exported as a module runs, and bundles with no learner. */
function checkModule(project, bin, wanted) {
  const program = `${run(project, bin, "export", "all.json", "--module")}
    const page = process.getBuiltinModule("fs").readFileSync("site/restaurants/blue-wok.html", "utf8");
    console.log(JSON.stringify(wrapper.extract(page).data));`;
  const { buildSync } = createRequire(join(root, "packages/wrapsmith/package.json"))("esbuild");
  const stdin = { contents: program, loader: "ts", resolveDir: project };
  const { metafile } = buildSync({ stdin, bundle: true, metafile: true, outfile: join(project, "bundle.js") });
  const [{ inputs }] = Object.values(metafile.outputs);
  const modules = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  assert.doesNotMatch(modules.join("\n"), /\/dist\/(learn|rank|labels|bundle)\//);
  assert.deepEqual(JSON.parse(run(project, process.execPath, "bundle.js")), wanted);
  checkEntry(project, "wrapsmith/run", "load");
}

async function checkStudio(project, bin) {
  const args = ["studio", "restaurant.json", "site/restaurants", "--no-open"];
  const studio = spawn(bin, args, { cwd: project, env, stdio: ["ignore", "pipe", "inherit"], timeout: 120_000 });
  const closed = once(studio, "close");
  try {
    const [url] = await Promise.race([once(createInterface(studio.stdout), "line"), closed.then(() => [])]);
    assert(url, "The studio did not start.");
    const get = async (path) => {
      const response = await fetch(new URL(path, url));
      assert.equal(response.status, 200, path);
      return response.text();
    };
    const assets = (await get("")).match(/assets\/[^"]+/g) ?? [];
    for (const ending of [".js", ".css"]) assert(assets.some((path) => path.endsWith(ending)));
    for (const path of assets) assert(await get(path));
    // The studio learns in a thread, which starts from a file of its own.
    assert.match(await get("api/wrapper"), /"branches"/);
  } finally {
    studio.kill();
    await closed;
  }
}

async function checkServer(project, bin) {
  const server = spawn(bin, ["mcp"], { cwd: project, env, stdio: ["pipe", "pipe", "inherit"], timeout: 120_000 });
  const closed = once(server, "close");
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "check", version: "1" } };
  server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`);
  const [line = "{}"] = await Promise.race([once(createInterface(server.stdout), "line"), closed.then(() => [])]);
  server.kill();
  await closed;
  assert.equal(JSON.parse(line).result?.serverInfo.name, "wrapsmith");
}

/** The installed manual has no dead link, and its pages on ordering a bias and writing a builder work as they stand. */
function checkManual(project) {
  const home = join(project, "node_modules/wrapsmith");
  assert.deepEqual(brokenLinks(home), [], 'Add what these lead to to "files" in the root package.json.');
  for (const name of ["bias", "custom-builder"]) {
    const folder = join(project, name);
    mkdirSync(folder);
    runDoc(readFileSync(join(home, `docs/${name}.md`), "utf8"), folder, binOf(project));
  }
}

/** Runs a command that lacks its libraries, and installs what it asks for. */
function installAsTold(project, args) {
  const { status, stderr } = spawnSync(binOf(project), args, { cwd: project, env, encoding: "utf8" });
  const [, packages] = /^npm install (.+)$/m.exec(stderr) ?? [];
  assert(status === 1 && packages, `wrapsmith ${args[0]} did not say what to install:\n${stderr}`);
  add(project, packages.split(" "));
}

function checkEntry(project, entry, name) {
  run(project, process.execPath, "--input-type=module", "-e", `import { ${name} } from "${entry}";`);
}

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

async function checkCrawl(project) {
  const page = readFileSync(join(project, "site/restaurants/blue-wok.html"));
  const server = await listen(({ url }, response) => {
    response.writeHead(url === "/" ? 200 : 404, { "content-type": "text/html" }).end(url === "/" ? page : "");
  });
  try {
    const args = ["crawl", "all.json", `http://127.0.0.1:${server.address().port}/`];
    installAsTold(project, args);
    const { stdout } = await promisify(execFile)(binOf(project), args, { cwd: project, env, timeout: 120_000 });
    assert.equal(JSON.parse(stdout).data.name, "Blue Wok");
    checkEntry(project, "wrapsmith/crawlee", "crawl");
    checkEntry(project, "wrapsmith/node", "readPage");
  } finally {
    server.close();
  }
}

async function checkQueue(project) {
  const probe = await listen();
  const { port } = probe.address();
  await once(probe.close(), "close");
  const queue = (...args) => ["queue", ...args, "--redis", `redis://127.0.0.1:${port}`];
  const start = (file, args) => spawn(file, args, { cwd: project, env, stdio: "ignore", timeout: 300_000 });
  const started = [start("redis-server", ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""])];
  try {
    const submit = queue("submit", "all.json", "site/restaurants/blue-wok.html");
    installAsTold(project, submit);
    run(project, binOf(project), ...submit);
    started.push(start(binOf(project), queue("work")));
    assert.equal(JSON.parse(run(project, binOf(project), ...queue("collect"))).data.name, "Blue Wok");
    checkEntry(project, "wrapsmith/queue", "submit");
  } finally {
    for (const child of started) child.kill("SIGKILL");
  }
}

const commit = run(root, "git", "rev-parse", "HEAD").trim();
try {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS);
  run(scratch, "git", "clone", "--quiet", "--no-checkout", root, clone);
  run(clone, "git", "checkout", "--quiet", "--detach", commit);
  for (const name of names) {
    assert(Object.hasOwn(WAYS, name), `The ways to install are: ${Object.keys(WAYS).join(", ")}.`);
    await WAYS[name]();
    console.log(`Installed and ran: ${name}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
