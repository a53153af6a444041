#!/usr/bin/env node
import { entryFor } from "./dist/entry.js";

const args = process.argv.slice(2);
const { main } = await import(entryFor(args));
await main(args);
