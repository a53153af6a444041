import { closeBrowser, type Site, type SiteOptions, type SiteResult, testSite } from "@wrapsmith/node";
import { workerData } from "piscina";
import { type ConfigOptions, loadConfig } from "../config.ts";

/** Builders are code, so a worker is handed the config's path. */
export type SiteSetup = ConfigOptions & Omit<SiteOptions, "bias" | "ranking" | "conversions">;

const setup = workerData as SiteSetup;
const config = await loadConfig(setup);

export default function run(site: Site): Promise<SiteResult> {
  // The pool ends its threads without notice, which would leave the browser's profile behind.
  return testSite(site, { ...setup, ...config }).finally(closeBrowser);
}
