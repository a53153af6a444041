/** Runs in the browser, and reads the output of `exportSelectors` as docs/export.md says to. */
export function applySelectors({ selectors, language }) {
  const textOf = (node) => node.textContent.replace(/\s+/g, " ").trim();
  const elementsOf = ({ selector, self }, scope) => {
    if (language === "css")
      return [...(self && scope.matches(selector) ? [scope] : []), ...scope.querySelectorAll(selector)];
    const result = document.evaluate(selector, scope, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index));
  };
  const readField = (entry, scope) => {
    const read = (element) =>
      entry.attribute ? (element.getAttribute(entry.attribute) ?? "").trim() : textOf(element);
    const isRepeat = (element, before) => before?.contains(element) && read(element) && read(before) === read(element);
    const elements = elementsOf(entry, scope)
      .filter((element) => entry.blank || read(element))
      .filter((element, index, all) => !(entry.distinct && isRepeat(element, all[index - 1])));
    if (entry.kind !== "records") return entry.kind === "list" ? elements.map(read) : (elements.map(read)[0] ?? null);
    return elements
      .map((element) => readRecord(element, entry.field))
      .filter((record) => Object.values(record).some((value) => value?.length > 0));
  };
  const readRecord = (scope, list) =>
    Object.fromEntries(
      selectors
        .filter((entry) => entry.in === list && entry.selector)
        .map((entry) => [entry.field.slice(list ? list.length + 1 : 0), readField(entry, scope)]),
    );
  return readRecord(document, undefined);
}
