// Writes the page as HTML without changing it. A saved page has no linked style sheets, so what the browser does not
// draw is said in each such element's `style`.

/** Gives an element's children where they are not those that it has now. Text is written as it is. */
export type Rearrange = (element: Element) => readonly (Node | string)[] | undefined;

const VOID = new Set("area base br col embed hr img input link meta source track wbr".split(" "));
const RAW_TEXT = new Set("iframe noembed noframes noscript script style xmp".split(" "));
/** No reader of HTML needs to be told that these are not drawn. */
const UNDRAWN = new Set([...RAW_TEXT, ..."area audio datalist head link meta rp source template title".split(" ")]);
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function serialize(root: Element, marks: Readonly<Record<string, string>> = {}, rearrange?: Rearrange): string {
  const overruled = root === document.documentElement ? hiddenByOwnSheets() : undefined;
  let html = "";
  const pending: [item: Node | string, isDrawn: boolean][] = [[root, true]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [item, isDrawn] = next;
    if (typeof item === "string") html += item;
    else if (item instanceof Text) html += item.data.replace(/[&<>]/g, entity);
    else if (item instanceof Comment) html += `<!--${item.data.replace(/(--!?)>/g, "$1&gt;")}-->`;
    else if (item instanceof ShadowRoot) {
      html += '<template shadowrootmode="open">';
      for (const child of [...item.childNodes, "</template>"].reverse()) pending.push([child, isDrawn]);
    } else if (item instanceof Element) {
      const name = item.localName;
      const isJudged = isDrawn && !UNDRAWN.has(name) && !item.matches("input[type=hidden]");
      const style = isJudged ? showingOf(item, overruled) : undefined;
      html += startTag(item, style, item === root ? marks : {});
      if (RAW_TEXT.has(name)) html += `${item.innerHTML.replace(new RegExp(`</(?=${name})`, "gi"), "<\\/")}</${name}>`;
      else if (!VOID.has(name)) {
        const own = rearrange?.(item) ?? (item instanceof HTMLTemplateElement ? item.content : item).childNodes;
        const children = [...(item.shadowRoot ? [item.shadowRoot] : []), ...own, `</${name}>`];
        for (const child of children.reverse()) pending.push([child, isJudged && style !== "display:none"]);
      }
    }
  }
  return html;
}

function entity(character: string): string {
  return ENTITIES[character] as string;
}

function startTag(element: Element, style: string | undefined, marks: Readonly<Record<string, string>>): string {
  const attributes = new Map(element.getAttributeNames().map((name) => [name, element.getAttribute(name) ?? ""]));
  if (style) attributes.set("style", [attributes.get("style")?.replace(/;\s*$/, ""), style].filter(Boolean).join(";"));
  for (const [name, value] of Object.entries(marks)) attributes.set(name, value);
  const written = [...attributes].map(([name, value]) => ` ${name}="${value.replace(/[&"<>]/g, entity)}"`);
  return `<${element.localName}${written.join("")}>`;
}

/** The declarations that hide the element as the browser does, or that show it against what its markup says. */
function showingOf(element: Element, overruled: ReadonlySet<Element> | undefined): string | undefined {
  const { display, visibility, position, clip, clipPath } = getComputedStyle(element);
  if (display === "none") return "display:none";
  const parent = element.parentElement;
  if (visibility && parent && visibility !== getComputedStyle(parent).visibility) return `visibility:${visibility}`;
  if (position === "absolute" && (clip !== "auto" || clipPath !== "none"))
    return `position:absolute;clip:${clip};clip-path:${clipPath}`;
  const seemsHidden = element.getAttribute("hidden") === "" || overruled?.has(element);
  return display && seemsHidden ? `display:${display}!important` : undefined;
}

/** What the page's `style` elements hide, though a linked sheet may show it again. */
function hiddenByOwnSheets(): Set<Element> {
  const rules = [...document.querySelectorAll("style")].flatMap(({ sheet }) => [...(sheet?.cssRules ?? [])]);
  return new Set(
    rules.flatMap((rule) =>
      rule instanceof CSSStyleRule &&
      rule.style.display === "none" &&
      CSS.supports(`selector(:is(${rule.selectorText}))`)
        ? [...document.querySelectorAll(`:is(${rule.selectorText})`)]
        : [],
    ),
  );
}
