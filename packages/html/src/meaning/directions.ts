// A pager's links look alike and change places from page to page. Only their words and arrows say which way they lead.
import type { PageTree } from "../page-tree.ts";
import { textOf } from "../text/reading.ts";

const DIRECTIONS = new Set(
  [
    "next prev previous older newer forward",
    "weiter nächste zurück vorherige ältere neuere volgende vorige",
    "suivant suivante précédent précédente siguiente anterior seguinte próxima próximo",
    "avanti indietro successiva successivo precedente",
    "nästa neste næste föregående forrige seuraava edellinen",
    "następna poprzednia další předchozí sonraki önceki далее дальше вперед вперёд назад следующая предыдущая",
    "次 次へ 次のページ 前へ 前のページ 下一页 下一頁 上一页 上一頁 다음 이전",
  ].flatMap((words) => words.split(" ")),
);
const ARROWS = /^(?:[»›>→≫❯▶►⟩]{1,3}|[«‹<←≪❮◀◄⟨]{1,3})$/;
/** "Older posts" gives a direction, and "Next year in Lisbon" is a title. */
const MAX_WORDS = 2;
/** Rules out nearly every link of a page before its texts are cut into words. */
const CLUE = new RegExp(`${[...DIRECTIONS].join("|")}|more|${ARROWS.source}`, "i");
const ARROW_ICON = /(?:arrow|chevron|angle|caret)[\w-]{0,12}?(right|left)/i;
const MORE = /^(?:(?:load|show) more(?: \w+)?|more(?: results)?)\W*$/i;
const PAGE_NUMBER = /^\D{0,8}(\d{1,6})\D{0,12}$/;
const CURRENT = /active|current|selected/i;
const REACH = { icon: 4, pagerItem: 3, previousNumber: 12 };

const SPOKEN = ["aria-label", "title", "alt"];
const NAMING = ["class", "id", "rel"];
const PICTURING = ["class", "src", "href", "xlink:href", "data-icon"];

/** Also cuts "nextPage" in two. */
const wordsIn = (text: string): string[] => text.match(/\p{Lu}?[^\P{L}\p{Lu}]+|\p{Lu}+/gu) ?? [];

/** The words of direction in a text, in lower case, or the text itself if it is an arrow. */
export function directionsIn(text: string): string[] {
  if (ARROWS.test(text.trim())) return [text.trim()];
  if (MORE.test(text)) return ["more"];
  return wordsIn(text)
    .map((word) => word.toLowerCase())
    .filter((word) => DIRECTIONS.has(word));
}

/** The words and arrows by which a link says which way it leads, such as "next" or "«". The plainest come first. */
export function directionsOf(page: PageTree, link: number): string[] {
  const found: string[] = [];
  const hear = (text: string | undefined): void => {
    if (text && CLUE.test(text) && (wordsIn(text).length <= MAX_WORDS || MORE.test(text)))
      found.push(...directionsIn(text));
  };
  const readNames = (node: number): void => {
    for (const name of NAMING) {
      const value = page.attribute(node, name);
      if (value && CLUE.test(value)) found.push(...directionsIn(value));
    }
  };
  const text = textOf(page, link);
  hear(text);
  for (const name of SPOKEN) hear(page.attribute(link, name));
  readNames(link);
  if (page.next(link) < 0 && page.previous(link) < 0) readNames(page.parent(link));
  // An arrow beside words, as after "Read more", is an ornament.
  const lastIcon = text ? link : Math.min(link + REACH.icon, page.last(link));
  for (let icon = link + 1; icon <= lastIcon; icon++) {
    for (const name of SPOKEN) hear(page.attribute(icon, name));
    for (const name of PICTURING) found.push(...directionsPictured(page.attribute(icon, name)));
  }
  if (followsCurrentPage(page, link, text)) found.push("next");
  return found;
}

/** The directions in an icon's classes, or in the name of its file. */
function directionsPictured(value = ""): string[] {
  const name = value.slice(value.lastIndexOf("/") + 1);
  const side = ARROW_ICON.exec(name)?.[1]?.toLowerCase();
  return [...(CLUE.test(name) ? directionsIn(name) : []), ...(side ? [side] : [])];
}

/** Whether the link is the number after this page's own, in a row of page numbers. */
function followsCurrentPage(page: PageTree, link: number, text: string): boolean {
  const number = Number(PAGE_NUMBER.exec(text)?.[1]);
  // "Page 4" is a page's number, and "Hill 4th Season" is a title.
  if (!(number > 1) || (text.match(/\p{L}+/gu)?.length ?? 0) > MAX_WORDS) return false;
  for (let node = link - 1; node > Math.max(0, link - REACH.previousNumber); node--) {
    const earlier = page.isText(node) ? PAGE_NUMBER.exec(page.text(node))?.[1] : undefined;
    if (earlier !== undefined) return Number(earlier) === number - 1 && isCurrentPage(page, node, link);
  }
  return false;
}

/** The page's own number is no link, or is marked. */
function isCurrentPage(page: PageTree, number: number, link: number): boolean {
  const around: number[] = [];
  for (
    let node = page.parent(number);
    around.length < REACH.pagerItem && !page.holds(node, link);
    node = page.parent(node)
  )
    around.push(node);
  const isMarked = (node: number): boolean =>
    (page.attribute(node, "aria-current") ?? "false") !== "false" ||
    page.classes(node).some((name) => CURRENT.test(name) && !/(?:in|un|not?-?)(?:active|selected)/i.test(name));
  return around.some(isMarked) || around.every((node) => page.attribute(node, "href") === undefined);
}
