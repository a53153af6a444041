// A block page is what a site sends in place of the page that was asked for: a captcha, a login form, an error or nothing.
import type { PageTree } from "../page-tree.ts";
import { closest } from "../relations.ts";
import { firstAtLeast } from "../sorted.ts";
import { readElement, textOf } from "../text/reading.ts";

/** "error" is a title or heading that reads like a block page's. "login" is a password box or a captcha. */
export const BLOCK_SIGNS = ["login", "error"] as const;
export type BlockSign = (typeof BLOCK_SIGNS)[number];

const BLOCK_WORDS = new RegExp(
  [
    String.raw`^\W*(?:error|[45]\d\d)\W*(?:$|error|[-–|:])|^\W*(?:please )?(?:sign|log) ?(?:in|on)\b(?! (?!to|or|with|and|req)\w)`,
    String.raw`\b(?:error [45]\d\d|(?:not|can.?t be|not be) found|cannot be found|access denied|forbidden(?! \w)|service unavailable|bad gateway|server error)\b`,
    String.raw`\b(?:too many requests|captcha|just a moment|attention required|(?:are you|not) a (?:ro)?bot)\b`,
    String.raw`\b(?:you(?: are|.re) (?:a )?human|checking your browser|(?:down for|under) maintenance|pardon our interruption)\b`,
    String.raw`\b(?:something went wrong|page (?:you \w+ (?:looking for )?)?(?:does|is) ?n.?t (?:exist|available))\b`,
    "nicht gefunden|zugriff verweigert|introuvable|accès refusé|no encontrada|non trovata|não encontrada|niet gevonden",
    "nie znaleziono|не найдена|доступ запрещ|页面不存在|页面未找到|找不到[网頁页網]|ページが見つかりません|페이지를 찾을 수 없",
    "^(?:anmelden|connexion|iniciar sesión|accedi|entrar|inloggen|zaloguj się|вход|войти|ログイン|登录|로그인)(?:$| [-–|])",
  ].join("|"),
  "i",
);
/** What a notice has around those words, and those of them that may as well be a thing's name. */
const PADDING = /\b(?:sorry|o+ps|error|http|the|this|that|page|please|was|could|are|site|[45]\d\d)\b/gi;
const NAME = /^(?:forbidden|captcha)$/i;
const CAPTCHA = /captcha|turnstile/i;
/** In characters of text: a page with next to nothing, a page with one message, and a form's own words. */
const LENGTH = { empty: 200, brief: 1000, form: 300 };

export function titleOf(page: PageTree): string {
  const [title] = page.named("title");
  return title === undefined ? "" : page.rawText(title).slice(0, 300).trim();
}

export function hasSign(page: PageTree, sign: BlockSign): boolean {
  if (sign === "login") return gateOf(page) !== undefined;
  return BLOCK_WORDS.test(titleOf(page)) || BLOCK_WORDS.test(headingOf(page));
}

function headingOf(page: PageTree): string {
  const [heading] = page.named("h1");
  return heading === undefined ? "" : textOf(page, heading);
}

/** Whether the title or heading is an error's message and no more. "Page not found" is, and "npm: command not found" is not. */
export function isNotice(page: PageTree): boolean {
  const withoutSite = titleOf(page).replace(/(.*)\s[-–—|·»]\s.*/s, "$1");
  return [withoutSite, headingOf(page)].some((text) => {
    if (!BLOCK_WORDS.test(text) || NAME.test(text)) return false;
    const rest = text.replace(BLOCK_WORDS, " ").replace(PADDING, " ");
    return (rest.match(/\p{L}+/gu)?.length ?? 0) <= 1;
  });
}

/** Whether the node is in a part that the site's error pages have too: the heading, the head, a menu or the footer. */
export function isOnEveryPage(page: PageTree, node: number): boolean {
  return ["h1", "title", "meta", "link", "nav", "footer"].some((tag) => closest(page, node, tag) >= 0);
}

/** The page's password box or captcha. A captcha that guards a form for a message or an address keeps no reader out. */
function gateOf(page: PageTree): number | undefined {
  const isCaptcha = (node: number): boolean =>
    ["class", "id", "src"].some((name) => CAPTCHA.test(page.attribute(node, name) ?? "")) &&
    !page.cached(inMessageForms)[node];
  return (
    page.named("input").find((node) => page.attribute(node, "type") === "password") ??
    ["form", "iframe", "img", "div"].map((tag) => page.named(tag).find(isCaptcha)).find((node) => node !== undefined)
  );
}

function inMessageForms(page: PageTree): Uint8Array {
  const marks = new Uint8Array(page.size);
  // A captcha puts its own answer in a hidden `textarea`.
  const boxes = [
    ...page.named("textarea").filter((node) => !CAPTCHA.test(page.attribute(node, "name") ?? "")),
    ...page.named("input").filter((node) => page.attribute(node, "type") === "email"),
  ].sort((a, b) => a - b);
  for (const form of page.named("form"))
    if (!marks[form] && page.holds(form, boxes[firstAtLeast(boxes, form)] ?? -1))
      marks.fill(1, form, page.last(form) + 1);
  return marks;
}

/** Whether a password box or captcha is what the page is about. Many ordinary pages have one in a menu or a comment form. */
export function isGated(page: PageTree): boolean {
  const gate = gateOf(page);
  if (gate === undefined) return false;
  if (readElement(page, 0).text.length < LENGTH.brief) return true;
  const main = closest(page, gate, "main");
  if (main >= 0 && readElement(page, main).text.length >= LENGTH.brief) return false;
  const heading = page.named("h1").findLast((node) => node < gate);
  if (heading === undefined) return false;
  const between = readElement(page, 0).nodes.filter((node) => node > heading && node < gate);
  return between.reduce((length, node) => length + page.text(node).length, 0) < LENGTH.form;
}

/** Whether the page has scripts and next to nothing to read. */
export function isShell(page: PageTree): boolean {
  return page.named("script").length > 0 && readElement(page, 0).text.length < LENGTH.empty;
}
