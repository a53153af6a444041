/** A copy of the array with twice the room. */
export function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

const FIRST_LENGTH = 1 << 12;
const LONGEST_KEPT = 1 << 19;

/** Keeps a working array from one page to the next, so that most pages neither allocate nor grow one. */
export class Spare {
  private array: Int32Array | undefined;

  /** The array's content is arbitrary. */
  take(): Int32Array {
    const array = this.array ?? new Int32Array(FIRST_LENGTH);
    this.array = undefined;
    return array;
  }

  giveBack(array: Int32Array): void {
    if (array.length <= LONGEST_KEPT) this.array = array;
  }
}
