/** Where to look for banners, as shares of the frame's width and height. A bar along the top may stay. */
const [COLUMNS, ROWS] = [
  [0.15, 0.5, 0.85],
  [0.3, 0.6, 0.9],
];

/** Nothing can close a cookie banner without its script, so what is fixed over the page goes to its place in the text. */
export function unfixBanners(document: Document): void {
  const view = document.defaultView as Window;
  const found = COLUMNS.flatMap((x) =>
    ROWS.flatMap((y) => document.elementsFromPoint(x * view.innerWidth, y * view.innerHeight)),
  );
  const lengthOf = (element: Element | null): number => element?.textContent?.length ?? 0;
  // What holds most of the text is the page itself.
  const isBanner = (element: Element): boolean =>
    view.getComputedStyle(element).position === "fixed" && lengthOf(element) < lengthOf(document.body) / 2;
  for (const element of found.filter(isBanner)) {
    const { style } = element as HTMLElement;
    style.setProperty("position", "relative", "important");
    for (const name of ["inset", "transform", "z-index"]) style.setProperty(name, "initial", "important");
  }
}
