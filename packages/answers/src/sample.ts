/** No more answers than this are read, and no more once their pages have this many characters. */
const MOST = { answers: 50, characters: 6 * 2 ** 20 };

/** Takes answers until there are enough to learn from. */
export class AnswerSample<T> {
  readonly #taken = new Map<number, T>();
  #characters = 0;

  /** The indexes to try, of `count` answers. They are scattered, since every nth could fall in step with two templates. */
  *turns(count: number): Generator<number> {
    const scattered = (index: number): number => {
      const mixed = Math.imul(index + 1, 0x9e3779b1);
      return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0;
    };
    const order = Array.from({ length: count }, (_, index) => index).sort((a, b) => scattered(a) - scattered(b));
    // As many again may be pages that cannot be read.
    for (const index of order.slice(0, 2 * MOST.answers)) {
      if (this.#taken.size >= MOST.answers || this.#characters >= MOST.characters) return;
      yield index;
    }
  }

  add(index: number, answer: T, characters: number): void {
    this.#taken.set(index, answer);
    this.#characters += characters;
  }

  /** In the order that they were given. */
  get answers(): T[] {
    return [...this.#taken].sort(([a], [b]) => a - b).map(([, answer]) => answer);
  }
}
