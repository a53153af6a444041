// `npm run -s demo`: learns a wrapper from one page of the example site and runs it on the others.
import { spawnSync } from "node:child_process";
import { makeReady, root } from "./ready.js";

const WRAPPER = "examples/restaurant.wrapper.json";

function wrapsmith(...args) {
  console.error(`\n$ wrapsmith ${args.join(" ")}\n`);
  const { status } = spawnSync(process.execPath, ["packages/wrapsmith/bin.js", ...args], {
    cwd: root,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

makeReady();
wrapsmith("learn", "examples/restaurant.json", "-o", WRAPPER);
wrapsmith("extract", WRAPPER, "examples/site/restaurants");
