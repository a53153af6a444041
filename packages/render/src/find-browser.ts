import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** The path of the installed Chrome, Chromium or Edge. `downloaded` is where Playwright would have put its own. */
export function findBrowser(downloaded: string): string {
  const named = process.env.WRAPSMITH_BROWSER;
  if (named && !existsSync(named)) throw new WrapsmithError(`WRAPSMITH_BROWSER names ${named}, which is not there.`);
  const found = named || [...usualPlaces(), downloaded].find(existsSync);
  if (found) return found;
  throw new WrapsmithError(
    "Rendering needs Chrome, Edge or Chromium. Name one with WRAPSMITH_BROWSER, or install one:\n" +
      "npx playwright-core install chromium",
  );
}

function usualPlaces(): string[] {
  const { PATH = "", LOCALAPPDATA, PROGRAMFILES, "PROGRAMFILES(X86)": olderPrograms } = process.env;
  const within = (folders: readonly (string | undefined)[], names: readonly string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  if (process.platform === "win32") return within([LOCALAPPDATA, PROGRAMFILES, olderPrograms], WINDOWS_PROGRAMS);
  const apps = process.platform === "darwin" ? MAC_APPS.map((name) => `${name}.app/Contents/MacOS/${name}`) : [];
  return [
    ...within(["/Applications", join(homedir(), "Applications")], apps),
    ...within(PATH.split(delimiter), COMMANDS),
  ];
}
