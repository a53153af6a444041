import { availableParallelism } from "node:os";
import { causeOf, type Site, type SiteResult, testSite } from "@wrapsmith/node";
import { loadConfig } from "../config.ts";
import type { SiteSetup } from "./worker.ts";

/** A worker that learns may take some hundreds of megabytes. */
const MAX_DEFAULT_WORKERS = 8;

/** Tests a site on each core, and gives the results in the sites' order. */
export async function* testAll(sites: readonly Site[], setup: SiteSetup, workers?: number): AsyncGenerator<SiteResult> {
  // Also where workers load it again, so that a fault in it is told once.
  const config = await loadConfig(setup);
  const threads = Math.min(sites.length, workers ?? Math.min(availableParallelism(), MAX_DEFAULT_WORKERS));
  if (threads === 1) {
    for (const site of sites) yield await testSite(site, { ...setup, ...config });
    return;
  }
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Site, SiteResult>({
    filename: new URL("./worker.js", import.meta.url).href,
    workerData: setup,
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
  });
  const died = ({ examples }: Site, error: unknown): SiteResult => ({
    ...{ examples, passed: false, pages: 0, notices: [] },
    problems: [{ kind: "error", message: causeOf(error) }],
  });
  try {
    yield* sites.map((site) => pool.run(site).catch((error) => died(site, error)));
  } finally {
    await pool.destroy();
  }
}
