// A conversion cannot wait for an import, and `require` loads these only when a field first needs them.
// Bundlers follow it too, which they do not do for `createRequire`.
exports.htmlLibraries = () => require("hast-util-to-html");

exports.markdownLibraries = () => ({
  ...require("mdast-util-gfm"),
  ...require("mdast-util-to-markdown"),
});
