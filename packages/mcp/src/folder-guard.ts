import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { WrapsmithError } from "@wrapsmith/core";
import { type Guard, inFile, writeAtomically } from "@wrapsmith/node";
import { hostsAllowed, isPublicAddress } from "./addresses.ts";
import { checkPageFile } from "./file-kinds.ts";
import { withoutSecrets } from "./secrets.ts";

const RESULTS_FOLDER = "wrapsmith-results";

/** A file is replaced only by one of its kind, so that a slip cannot put results in the place of a wrapper. */
export type FileKind = "a wrapper" | "examples" | "results" | "a page";

const isHidden = (name: string): boolean => name.startsWith(".");
const digestOf = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

/** Keeps the server to the pages and its own files in the working folder, and to public addresses. */
export class FolderGuard implements Guard {
  readonly screenHar = withoutSecrets;
  readonly #root = realpathSync.native(".");
  readonly #isAllowed: (url: URL) => boolean;
  /** What it wrote, by the file's real path. A file that has changed since is somebody else's work. */
  readonly #written = new Map<string, { readonly digest: string; readonly kind: FileKind }>();

  constructor(allowedHosts: readonly string[]) {
    if (this.#root === dirname(this.#root))
      throw new WrapsmithError(`The server would reach all of ${this.#root}. Give it the folder of a project.`);
    this.#isAllowed = hostsAllowed(allowedHosts);
  }

  checkAddress(address: string, url: URL): void {
    if (isPublicAddress(address) || this.#isAllowed(url)) return;
    throw new WrapsmithError(
      `${url.host} is a loopback or private address. Only the user can allow it, by starting the server with --allow-host ${url.host}.`,
    );
  }

  /** `checkKind` is asked of the file that the path leads to. */
  checkRead(path: string, checkKind = checkPageFile): void {
    if (path === "-") throw new WrapsmithError("Standard input carries the protocol, and holds no page.");
    // The system follows a link before a ".." after it, and `resolve` cancels the two.
    if ([path, resolve(path)].flatMap((own) => this.#stepsTo(own)).some(isHidden))
      throw new WrapsmithError("The server reads no hidden file, and nothing in a hidden folder.");
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) checkKind(realpathSync.native(path));
    else if (stats && !stats.isDirectory()) throw new WrapsmithError("This is no ordinary file.");
  }

  /** Gives the real path at which `path` may be written. */
  checkWrite(path: string, kind: FileKind): string {
    const steps = this.#stepsTo(resolve(path));
    // Editors, git and agents act on what they find in hidden files.
    if (steps.some(isHidden))
      throw new WrapsmithError("The server writes no hidden file, and into no hidden folder. Give another name.");
    const real = join(this.#root, ...steps);
    const stats = lstatSync(real, { throwIfNoEntry: false });
    const own = this.#written.get(real);
    if (stats && own && own.kind !== kind) throw new WrapsmithError(`This holds ${own.kind}. Give another name.`);
    if (!stats || (own && stats.isFile() && own.digest === digestOf(readFileSync(real)))) return real;
    throw new WrapsmithError(
      "This exists, and the server replaces only what it has written since it started, unchanged. Give another name.",
    );
  }

  async write(path: string, content: string, kind: FileKind = "a page"): Promise<void> {
    await inFile(path, async () => {
      const real = this.checkWrite(path, kind);
      mkdirSync(dirname(real), { recursive: true });
      // "wx" fails if another program has taken the name since the check.
      if (existsSync(real)) await writeAtomically(real, content);
      else writeFileSync(real, content, { flag: "wx" });
      this.#written.set(real, { digest: digestOf(content), kind });
    });
  }

  /** Writes a file that no call named, under a name that is free, and gives that. */
  async keep(
    name: string,
    ending: string,
    contentAt: (path: string) => string,
    kind: FileKind = "results",
  ): Promise<string> {
    await inFile(RESULTS_FOLDER, () => this.checkRead(RESULTS_FOLDER));
    const pathOf = (number: number): string => `${RESULTS_FOLDER}/${name}-${number}${ending}`;
    let number = 1;
    while (lstatSync(pathOf(number), { throwIfNoEntry: false })) number++;
    await this.write(pathOf(number), contentAt(pathOf(number)), kind);
    return pathOf(number);
  }

  /** The names that lead from the folder to where a path really is. */
  #stepsTo(path: string): string[] {
    const way = relative(this.#root, realPathOf(path));
    const steps = way.split(sep);
    if (steps[0] !== ".." && !isAbsolute(way)) return steps;
    throw new WrapsmithError(`This is outside ${this.#root}, the only folder that the server reads and writes.`);
  }
}

/** With every link followed, as far as the path exists. */
function realPathOf(path: string): string {
  const rest: string[] = [];
  for (let known = path; ; known = dirname(known)) {
    try {
      return join(realpathSync.native(known), ...rest.reverse());
    } catch (error) {
      if (known === dirname(known)) throw error;
      rest.push(basename(known));
    }
  }
}
