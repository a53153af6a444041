#!/usr/bin/env node
// From Node 22 on, what one run compiles is kept for the next. It must be asked for before the code is loaded.
process.getBuiltinModule("module").enableCompileCache?.();

const { closeBrowser, main } = await import("./dist/bundle/main.js");
await main(process.argv.slice(2));
await closeBrowser();
