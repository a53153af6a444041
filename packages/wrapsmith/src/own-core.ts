import type { ResolveHook } from "node:module";

/** A hook for Node's loader: whoever imports core gets the copy that the command line runs on. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier, /^@wrapsmith\/core(\/|$)/.test(specifier) ? { ...context, parentURL: import.meta.url } : context);
