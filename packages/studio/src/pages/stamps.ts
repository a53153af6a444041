import { statSync } from "node:fs";

/** Tells which files have been written to or removed. It asks, since watches are few and miss a network's drives. */
export class Stamps {
  readonly #known = new Map<string, string>();

  /** Those that have changed since they were last asked about. */
  changed(paths: Iterable<string>): Set<string> {
    const changed = new Set<string>();
    for (const path of paths) {
      const stamp = stampOf(path);
      if ((this.#known.get(path) ?? stamp) !== stamp) changed.add(path);
      this.#known.set(path, stamp);
    }
    return changed;
  }
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return "";
  }
}
