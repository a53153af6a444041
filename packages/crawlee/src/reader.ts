import { type Answer, isTransient, Renderer, type RenderOptions, readPage, renderingOf } from "@wrapsmith/node";
import type { Target } from "./frontier.ts";
import type { Fetcher } from "./http/fetcher.ts";
import type { Frame } from "./list-frame.ts";
import type { CrawlOptions } from "./options.ts";
import type { Plan, ReadPage, Role } from "./plan.ts";

/** How a role's pages are rendered. What the options say about a longer list is for the list pages alone. */
function renderOptionsFor(role: Role, options: CrawlOptions): RenderOptions {
  const { render, more, moreButton, maxMore, wrapper, detail } = options;
  if (role === "list") return { render, more, moreButton, maxMore, wrapper };
  return { render, more: more && undefined, maxMore, wrapper: detail?.wrapper };
}

export function usesBrowser(options: CrawlOptions): boolean {
  return (["list", "detail"] as const).some((role) => renderingOf(renderOptionsFor(role, options)));
}

/** Makes a page's data from its answer, in a browser where it needs one. All of a crawl's pages share one profile. */
export class Reader {
  readonly #plan: Plan;
  readonly #fetcher: Fetcher;
  readonly #options: CrawlOptions;
  readonly #renderer: Renderer;

  constructor(plan: Plan, fetcher: Fetcher, options: CrawlOptions) {
    this.#plan = plan;
    this.#fetcher = fetcher;
    this.#options = options;
    this.#renderer = new Renderer(options.onNotice);
  }

  /** `tried` counts the earlier tries. On the last, a page whose own request failed gives what it has, with a warning. */
  async read(
    target: Target,
    answer: Answer,
    before: Frame | undefined,
    tried: number,
    isLast: boolean,
  ): Promise<ReadPage> {
    const { role, url: name, body } = target;
    const { timeout, encoding, signal } = this.#options;
    const options = { ...(body === undefined && renderOptionsFor(role, this.#options)), timeout, encoding, signal };
    const rendered = await this.#renderer.render(answer, (request) => this.#fetcher.relay(request, tried), options);
    if (!rendered) {
      const { bytes, contentType } = answer;
      const { page } = await readPage({ kind: "bytes", name, bytes, contentType }, { encoding });
      return this.#plan.read(role, page, answer.url.href, before);
    }
    const { page, url, warnings, fault } = rendered;
    if (isTransient(fault) && !isLast) throw fault;
    try {
      const reading = this.#plan.read(role, page, this.#fetcher.shown(url), before);
      // A list that failed to load looks like one that has ended.
      if (reading.isBare && fault) throw fault;
      return { ...reading, warnings: [...reading.warnings, ...warnings] };
    } catch (error) {
      throw fault ?? error;
    }
  }

  close(): Promise<void> {
    return this.#renderer.close();
  }
}
