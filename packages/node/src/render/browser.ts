type Render = typeof import("@wrapsmith/render");

let loaded: Promise<Render> | undefined;

/** Nothing of it is loaded until a page is rendered. */
export function importRender(): Promise<Render> {
  loaded ??= import("@wrapsmith/render");
  return loaded;
}

/** Throws, with the command that installs it, if a part that rendering needs is missing. */
export async function checkBrowser(): Promise<void> {
  await (await importRender()).checkBrowser();
}

/** Ends the browser, if one runs. Without this it ends a second after its last page. */
export async function closeBrowser(): Promise<void> {
  await (await loaded)?.closeBrowser();
}
