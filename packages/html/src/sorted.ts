/** The index of the first item for which `isBefore` is false. */
export function partitionPoint<T>(sorted: readonly T[], isBefore: (item: T, index: number) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(sorted[middle] as T, middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the first number in `sorted` that is not below `value`. It spares the hottest paths a closure. */
export function firstAtLeast(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
