import { findPages, isPartialFile, type PageSource } from "@wrapsmith/node";

/** The pages that a command's arguments stand for. What an unfinished run has left among them is passed over. */
export function pagesAmong(
  inputs: readonly string[],
  onSkip: (path: string) => void = () => {},
): AsyncGenerator<PageSource> {
  const excludes = (source: PageSource): boolean => {
    if (isPartialFile(source)) onSkip(source.name);
    return isPartialFile(source);
  };
  return findPages(inputs, { onSkip, excludes });
}
