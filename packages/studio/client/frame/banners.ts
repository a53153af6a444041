/** Where to look for banners, as shares of the frame's width and height. A bar along the top may stay. */
const [COLUMNS, ROWS] = [
  [0.15, 0.5, 0.85],
  [0.3, 0.6, 0.9],
];

/**
 * Nothing can close a cookie banner without its script, so what is fixed over the page, or sticks over `wanted`, goes
 * to its place in the text. It says whether there was any.
 */
export function unfixBanners(document: Document, wanted?: Element): boolean {
  const view = document.defaultView as Window;
  const found = COLUMNS.flatMap((x) =>
    ROWS.flatMap((y) => document.elementsFromPoint(x * view.innerWidth, y * view.innerHeight)),
  );
  const box = wanted?.getBoundingClientRect();
  const over = box ? document.elementsFromPoint(box.left + Math.min(box.width / 2, 40), box.top + 4) : [];
  const lengthOf = (element: Element | null): number => element?.textContent?.length ?? 0;
  // What holds most of the text is the page itself.
  const isBanner = (element: Element): boolean => {
    const { position } = view.getComputedStyle(element);
    const isStuck = position === "fixed" || (position === "sticky" && over.includes(element));
    return isStuck && !element.contains(wanted ?? null) && lengthOf(element) < lengthOf(document.body) / 2;
  };
  const banners = [...found, ...over].filter(isBanner);
  for (const element of banners) {
    const { style } = element as HTMLElement;
    style.setProperty("position", "relative", "important");
    for (const name of ["inset", "transform", "z-index"]) style.setProperty(name, "initial", "important");
  }
  return banners.length > 0;
}
