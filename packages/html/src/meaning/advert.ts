import type { PageTree } from "../page-tree.ts";

/** What a class or a badge calls an advert. */
export const ADVERT_WORDS: readonly string[] = `ad ads advert adverts advertisement advertising advertorial advertentie
  sponsor sponsored promoted anzeige werbung publicite publicité publicità publicidad publicidade pubblicità annons annonse
  reklam reklama реклама iklan 广告 広告 광고`.split(/\s+/);

const ADVERT = new RegExp(`(?<!\\p{L})(?:${ADVERT_WORDS.join("|")})(?!\\p{L})`, "iu");
/** A digest may well start with the letters "ad". */
const DIGEST = /(?=[a-f]*\d)[\da-f]{6,}/g;
const LONGEST_BADGE = 20;

/** Whether an element is marked as an advert: by its class, or by a badge in the first or last of its text nodes. */
export function isAdvert(page: PageTree, element: number, textNodes: readonly number[]): boolean {
  const badges = [textNodes[0], textNodes.at(-1)].map((node) =>
    node === undefined || textNodes.length < 2 ? "" : page.text(node),
  );
  return [page.attribute(element, "class") ?? "", ...badges.filter(({ length }) => length <= LONGEST_BADGE)].some(
    (text) => ADVERT.test(text.replace(DIGEST, "x").replace(/([a-z])([A-Z])/g, "$1 $2")),
  );
}
