// The two ways in which a page leads on: by the links in a field, or by a template.
import { type Field, WrapsmithError } from "@wrapsmith/core";
import { quote } from "@wrapsmith/core/builder";
import { pathOf, type Route, routesOf, routeTo } from "./link-field.ts";
import type { PageRequest } from "./request.ts";
import type { Scope } from "./scope.ts";
import { type Filling, Template } from "./template.ts";
import { isAddress } from "./template-text.ts";

export interface Links {
  /** The field that gives a request for each of its values. A template of counters alone has none. */
  readonly route: Route | undefined;
  readonly template?: Template;
  /** The request, or a sentence that says why it is not made, or null if there is no link. `base` is the page's `<base>`. */
  request(filling: Filling, base: string, scope: Scope): PageRequest | string | null;
}

/** `text` names a field or is an address. An empty address is that of the page itself. */
export function linksOf(fields: readonly Field[], text: string, body: string | undefined): Links {
  const isField = routesOf(fields).some((route) => pathOf(route) === text) || !(isAddress(text) || (body && !text));
  const template = new Template(fields, isField ? "" : text, body);
  if (isField && !template.isConstant)
    throw new WrapsmithError(`A body with placeholders goes with an address, and not with the links in "${text}".`);
  if (isField) return fieldLinks(routeTo(fields, text), template.firstBody);
  if (template.isConstant)
    throw new WrapsmithError(
      "An address to follow needs a placeholder, as in /api/jobs?after={cursor} or ?page={page}.",
    );
  return {
    route: template.route,
    template,
    request(filling, _, scope) {
      const request = template.fill(filling, scope);
      return typeof request === "string" ? `The template was not followed: ${request}.` : request;
    },
  };
}

function fieldLinks(route: Route, body: string | undefined): Links {
  return {
    route,
    request({ entry }, base, scope) {
      if (!entry || entry.link === null) return null;
      const url = scope.resolve(entry.link, base);
      return typeof url === "string" ? notFollowed(entry.link, url) : { url: url.href, ...(body && { body }) };
    },
  };
}

export function notFollowed(link: string, reason: string): string {
  return `The link ${quote(`${link}`)} was not followed: ${reason}.`;
}
