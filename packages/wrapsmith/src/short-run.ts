import { setFlagsFromString } from "node:v8";

/** Fifteen times V8's own: how much bytecode a function runs before it is optimised. */
const INTERRUPT_BUDGET = 1_000_000;

/**
 * Learning runs hundreds of functions for a moment each, and Node 20 spends two fifths of its processor
 * time on optimising them too late to gain. Later versions tier up in another way, and lack this flag.
 */
export function tuneForShortRun(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString(`--interrupt-budget=${INTERRUPT_BUDGET}`);
}
