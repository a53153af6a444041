export function htmlLibraries(): typeof import("hast-util-to-html");

export function markdownLibraries(): typeof import("mdast-util-gfm") & typeof import("mdast-util-to-markdown");
