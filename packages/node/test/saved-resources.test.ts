import { pathToFileURL } from "node:url";
import { countPages, readSavedResources } from "@wrapsmith/node";
import { expect, test } from "vitest";
import { project } from "../../wrapsmith/test/helpers.ts";

test.for(["-Dateien", "_fichiers", ".files"])("a folder NAME%s holds a page's styles, and no pages", async (ending) => {
  const { path } = project({
    "a.html": "<p>A",
    [`a${ending}/s.css`]: "p {}",
    [`a${ending}/frame.html`]: "<p>Advert",
    "a-private/s.css": "p {}",
  });
  const { get } = await readSavedResources(path("a.html"));
  expect(get(pathToFileURL(path(`a${ending}/s.css`)).href)?.bytes).toHaveLength(4);
  expect(get(pathToFileURL(path("a-private/s.css")).href)).toBeUndefined();
  expect(await countPages([path(".")])).toBe(1);
});
