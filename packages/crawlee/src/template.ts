import { type Field, WrapsmithError } from "@wrapsmith/core";
import { type Data, type Entry, pathOf, type Route, routesOf, routeTo, valueBeside } from "./link-field.ts";
import type { PageRequest } from "./request.ts";
import type { Scope } from "./scope.ts";
import {
  faultOf,
  joined,
  numberAt,
  type Parts,
  type Placeholder,
  parseAddress,
  parseBody,
  spelled,
} from "./template-text.ts";

interface Counter {
  readonly first: number;
  /** Without one, it goes up by the records of each page. */
  readonly step: number | undefined;
}

/** What a template is filled from: one entry of a page's data, and the counters' values in their order. */
export interface Filling {
  readonly data: Data;
  readonly entry?: Entry | undefined;
  readonly counters?: readonly number[] | undefined;
  /** What the address is relative to, and what stands in for it if the template is only a body. */
  readonly base: string;
}

const COUNTER = /^(#?)(page|offset)(?:\+([1-9]\d*))?$/;

/** Makes requests from a page's values, and from counters. */
export class Template {
  /** The field of the innermost list that it names, or else its first field. It gives a request for each value of that. */
  readonly route: Route | undefined;
  readonly #address: Parts;
  readonly #body: Parts | undefined;
  readonly #routes = new Map<Placeholder, Route>();
  readonly #counters = new Map<Placeholder, Counter>();

  constructor(fields: readonly Field[], address: string, body: string | undefined) {
    const paths = routesOf(fields).map(pathOf);
    this.#address = parseAddress(address);
    this.#body = body === undefined ? body : parseBody(body, (name) => COUNTER.test(name) || paths.includes(name));
    for (const part of [...this.#address, ...(this.#body ?? [])]) {
      if (typeof part === "string") continue;
      const { name, place } = part;
      const [isCounter, mark, kind, step] = COUNTER.exec(name) ?? [];
      if (isCounter && !mark && paths.includes(name))
        throw new WrapsmithError(
          `{${name}} is both a counter and a field. Write {#${name}} for the counter, or {.${name}} for the field.`,
        );
      if (isCounter)
        this.#counters.set(part, {
          first: Number(kind === "page"),
          step: step ? Number(step) : kind === "page" ? 1 : undefined,
        });
      else if (place !== "string") this.#routes.set(part, routeTo(fields, name.replace(/^\./, "")));
      else
        throw new WrapsmithError(
          `{${name}} is inside a longer string, where a page's text could change the query. Make it a whole value, such as a GraphQL variable.`,
        );
    }
    const [route] = this.routes.sort((a, b) => listsOn(b).length - listsOn(a).length);
    const apart = this.routes.find((other) => listsOn(other).some((list) => !route?.includes(list)));
    if (route && apart)
      throw new WrapsmithError(
        `{${pathOf(route)}} and {${pathOf(apart)}} are in different lists, so they make no request together.`,
      );
    this.route = route;
  }

  get routes(): Route[] {
    return [...this.#routes.values()];
  }

  get counts(): boolean {
    return this.#counters.size > 0;
  }

  get isConstant(): boolean {
    return !this.route && !this.counts;
  }

  /** The body before any page has been read: fields are null, and counters at their start. */
  get firstBody(): string | undefined {
    return this.#body && this.#write(this.#body, (part) => this.#counters.get(part)?.first ?? null);
  }

  /** Throws if no value could make it an address in the scope. */
  check(scope: Scope, start: string): void {
    const url = scope.resolve(joined(this.#address, "0"), start);
    if (typeof url === "string") throw new WrapsmithError(`A template cannot be followed: ${url}. Allow that host.`);
  }

  /** The counters as a request that the template did not make has them. */
  countersIn({ url, body = "" }: PageRequest): number[] {
    const { pathname, search } = new URL(url);
    return [...this.#counters].map(([part, { first }]) => {
      const isInAddress = this.#address.includes(part);
      return (
        numberAt(isInAddress ? this.#address : (this.#body ?? []), part, isInAddress ? pathname + search : body) ??
        first
      );
    });
  }

  countersAfter(counters: readonly number[], records: number): number[] {
    return [...this.#counters.values()].map(({ step = records }, at) => (counters[at] ?? 0) + step);
  }

  /** The request, or the reason not to make it, or null if a value is absent. */
  fill({ data, entry, counters = [], base }: Filling, scope: Scope): PageRequest | string | null {
    const values = new Map<Placeholder, unknown>([...this.#counters.keys()].map((part, at) => [part, counters[at]]));
    for (const [part, route] of this.#routes) {
      const value = entry && valueBeside(entry, this.route ?? [], route, data);
      if (value === null || value === undefined || value === "") return null;
      const fault = faultOf(part, value);
      if (fault) return fault;
      values.set(part, value);
    }
    const url = scope.resolve(
      this.#write(this.#address, (part) => values.get(part)),
      base,
    );
    if (typeof url === "string") return url;
    return { url: url.href, ...(this.#body && { body: this.#write(this.#body, (part) => values.get(part)) }) };
  }

  #write(parts: Parts, valueFor: (part: Placeholder) => unknown): string {
    return parts.map((part) => (typeof part === "string" ? part : spelled(part, valueFor(part)))).join("");
  }
}

export function listsOn(route: Route): Field[] {
  return route.filter(({ kind }) => kind === "records" || kind === "list");
}
