import type { Page, Span } from "@wrapsmith/core";
import { directionsOf } from "@wrapsmith/core/builder";
import type { Region } from "./records.ts";

const FORWARD =
  /^(?:next|older|weiter|nächste|ältere|volgende|suivante?|siguiente|seguinte|próxim.|avanti|successiv.|nästa|neste|næste|seuraava|następna|další|sonraki|далее|дальше|впер.д|следующая|次.*|下一.|다음|[»›>→❯])$/;

/** The address of the page that goes on with a list. Words say it more surely than arrows, of which one leads to the end. */
export function nextLink(page: Page, { firsts, lasts }: Region): Span | undefined {
  const [start, end] = [firsts[0] as number, lasts.at(-1) as number];
  const outside = page.named("a").filter((link) => link > end || link < start);
  const links = [...outside.filter((link) => link > end), ...outside.filter((link) => link < start)].flatMap((link) => {
    const address = page.attributeSpan(link, "href");
    if (!address || /^(?:#|javascript:)/i.test(address.text) || page.hiderOf(link)) return [];
    const directions = directionsOf(page, link).filter((word) => FORWARD.test(word));
    return directions.length > 0 ? { address, isWorded: directions.some((word) => /\p{L}/u.test(word)) } : [];
  });
  return (links.find(({ isWorded }) => isWorded) ?? links[0])?.address;
}
