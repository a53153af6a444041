import type { PageTree } from "@wrapsmith/html";
import { squeeze } from "@wrapsmith/html";

/** If `wanted` is on the page only when hidden text is read too, the first such text in it. */
export function hiddenPartOf(wanted: string, page: PageTree): string | undefined {
  const nodes = Array.from({ length: page.size }, (_, node) => node).filter(
    (node) => page.isText(node) && !/^(?:script|style)$/.test(page.name(page.parent(node))),
  );
  const texts = nodes.map((node) => squeeze(page.text(node)));
  const start = texts.join("").indexOf(squeeze(wanted));
  let end = 0;
  const covered = nodes.filter((_, index) => {
    const length = texts[index]?.length ?? 0;
    end += length;
    return length > 0 && start >= 0 && end > start && end - length < start + squeeze(wanted).length;
  });
  const outermost = covered.reduce((least, node) => Math.min(least, page.hiderOf(node)), page.size);
  const hidden = covered.find((node) => page.hiderOf(node) !== outermost);
  return hidden === undefined ? undefined : page.text(hidden).trim();
}
