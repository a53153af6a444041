import { groupBy, minBy } from "@wrapsmith/core/tools";
import { keyText, PAGE, type Records } from "./key.ts";
import { type Cells, canonical, differences } from "./rows.ts";

export const UNPAIRED = -1;
/** Among the records of one key, a changed one is compared with this many, so that time stays in line with their number. */
const REACH = 50;

/** For each new record, the old one with its key. Those that share a key are paired by their other values. */
export function pair(
  [old, next]: readonly [Records, Records],
  key: readonly string[],
  isCompared: (column: string) => boolean,
): { partners: Int32Array; repeated: number } {
  const numbers = new Map<string, number>();
  const [olds, nexts] = [old, next].map((run) =>
    Int32Array.from({ length: run.length }, (_, at) => {
      const text = keyText(run.at(at), key);
      return numbers.get(text) ?? numbers.set(text, numbers.size).size - 1;
    }),
  ) as [Int32Array, Int32Array];
  const shared = new Map<number, [number[], number[]]>();
  const [firsts] = [olds, nexts].map((own) => {
    const first = new Int32Array(numbers.size).fill(UNPAIRED);
    own.forEach((number, at) => {
      if (first[number] === UNPAIRED) first[number] = at;
      else shared.set(number, [[], []]);
    });
    return first;
  }) as [Int32Array];
  const partners = nexts.map((number) => (shared.has(number) ? UNPAIRED : (firsts[number] as number)));
  for (const [side, own] of [olds, nexts].entries())
    for (const [at, number] of own.entries()) shared.get(number)?.[side]?.push(at);

  const content = (cells: Cells): string =>
    canonical(Object.fromEntries([...cells].filter(([column]) => column !== PAGE && isCompared(column))));
  for (const [before, after] of shared.values()) {
    const equals = groupBy(before.reverse(), (at) => content(old.at(at)));
    for (const at of after) partners[at] = equals.get(content(next.at(at)))?.pop() ?? UNPAIRED;
    const left = [...equals.values()].flat().sort((a, b) => b - a);
    for (const at of after) {
      if (partners[at] !== UNPAIRED) continue;
      const [cells, near] = [next.at(at), left.splice(-REACH).reverse()];
      const nearest = minBy(near, (other) => differences(old.at(other), cells).length);
      partners[at] = nearest ?? UNPAIRED;
      left.push(...near.filter((other) => other !== nearest).reverse());
    }
  }
  return { partners, repeated: shared.size };
}
