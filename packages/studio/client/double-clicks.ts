/**
 * The first click of two may take its button away, and bring another under the pointer, such as the next suggestion's.
 * The second counts only if it is on the same button.
 */
export function ignoreStrayClicks(): void {
  let first: Element | null = null;
  const check = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    if (event.detail < 2) first = button;
    else if (button && button !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", check, true);
}
