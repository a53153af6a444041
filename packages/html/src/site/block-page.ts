// A block page is what a site sends in place of the page that was asked for: a captcha, a login form, an error or nothing.
import type { PageTree } from "../page-tree.ts";
import { closest } from "../relations.ts";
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
    "nicht gefunden|zugriff verweigert|introuvable|accès refusé|no encontrada|non trovata|não encontrada|niet gevonden",
    "nie znaleziono|не найдена|доступ запрещ|页面不存在|页面未找到|找不到[网頁页網]|ページが見つかりません|페이지를 찾을 수 없",
    "^(?:anmelden|connexion|iniciar sesión|accedi|entrar|inloggen|zaloguj się|вход|войти|ログイン|登录|로그인)(?:$| [-–|])",
  ].join("|"),
  "i",
);
const CAPTCHA = /captcha|turnstile/i;
/** In characters of text: a page with next to nothing, a page with one message, and a form's own words. */
const LENGTH = { empty: 200, brief: 1000, form: 300 };

export function titleOf(page: PageTree): string {
  const [title] = page.named("title");
  return title === undefined ? "" : page.rawText(title).slice(0, 300).trim();
}

export function hasSign(page: PageTree, sign: BlockSign): boolean {
  if (sign === "login") return gateOf(page) !== undefined;
  const [heading] = page.named("h1");
  return BLOCK_WORDS.test(titleOf(page)) || (heading !== undefined && BLOCK_WORDS.test(textOf(page, heading)));
}

/** The page's password box or captcha. */
function gateOf(page: PageTree): number | undefined {
  const isCaptcha = (node: number): boolean =>
    ["class", "id", "src"].some((name) => CAPTCHA.test(page.attribute(node, name) ?? ""));
  return (
    page.named("input").find((node) => page.attribute(node, "type") === "password") ??
    ["form", "iframe", "img", "div"].map((tag) => page.named(tag).find(isCaptcha)).find((node) => node !== undefined)
  );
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
