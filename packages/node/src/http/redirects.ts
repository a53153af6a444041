import { resolveLink } from "./address.ts";
import type { Answer } from "./client.ts";
import { FetchFault } from "./fault.ts";

const MAX_REDIRECTS = 10;

/** Asks for each address in turn until one gives a page. `resolve` judges a redirect before its request is made. */
export async function followRedirects(
  first: URL,
  ask: (url: URL) => Promise<Answer>,
  resolve: typeof resolveLink = resolveLink,
): Promise<Answer> {
  let url = first;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const answer = await ask(url);
    if (answer.location === undefined) return answer;
    const target = resolve(answer.location, url.href);
    if (typeof target === "string")
      throw new FetchFault(`A redirect was not followed: ${target}.`, { isTransient: false });
    url = target;
  }
  throw new FetchFault(`The server redirected more than ${MAX_REDIRECTS} times.`, { isTransient: false });
}
