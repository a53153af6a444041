import { setFlagsFromString } from "node:v8";

/** Fifteen times V8's own: how much bytecode a function runs before it is optimised. */
const INTERRUPT_BUDGET = 1_000_000;

/**
 * Learning runs hundreds of functions for a moment each, and Node 20 spends two fifths of its processor
 * time on optimising them too late to gain. Later versions tier up in another way, and lack this flag.
 */
export const shortRunFlags: readonly string[] = process.versions.node.startsWith("20.")
  ? [`--interrupt-budget=${INTERRUPT_BUDGET}`]
  : [];

export function tuneForShortRun(): void {
  for (const flag of shortRunFlags) setFlagsFromString(flag);
}
