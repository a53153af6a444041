import { WrapsmithError } from "@wrapsmith/core";
import { clientFor, type DownloadOptions } from "../download.ts";
import type { Answer } from "../http/client.ts";
import { Assets } from "./assets.ts";
import { type RenderedPage, Renderer, type RendererOptions } from "./renderer.ts";

const assets = new Assets();

/** Renders one downloaded page in a profile of its own, so that no other page gets its cookies. */
export async function renderPage(
  answer: Answer,
  options: DownloadOptions & RendererOptions & { readonly onNotice?: ((message: string) => void) | undefined },
): Promise<RenderedPage | undefined> {
  if (options.guard)
    throw new WrapsmithError("This needs a browser, and none is started for input that is not trusted.");
  const client = clientFor(options);
  const renderer = new Renderer(options.onNotice, assets);
  try {
    return await renderer.render(
      answer,
      (request) => client.relay(request.url, { ...request, timeout: Infinity }),
      options,
    );
  } finally {
    await renderer.close();
  }
}
