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

/** In bytes. An array keeps its whole slab alive, so a slab is small. */
const SLAB = { size: 1 << 17, largestPart: 1 << 15 };
let [slab, used] = [new ArrayBuffer(0), 0];

/** The offset of so many unused bytes in `slab`. A buffer of its own takes microseconds to allocate, and a page needs a dozen arrays. */
function reserve(bytes: number): number {
  if (used + bytes > slab.byteLength) [slab, used] = [new ArrayBuffer(SLAB.size), 0];
  const offset = used;
  used += (bytes + 3) & ~3;
  return offset;
}

/** `new Int32Array(length)`, quicker. */
export function int32s(length: number): Int32Array {
  if (4 * length > SLAB.largestPart) return new Int32Array(length);
  const offset = reserve(4 * length);
  return new Int32Array(slab, offset, length);
}

/** `new Uint8Array(length)`, quicker. */
export function uint8s(length: number): Uint8Array {
  if (length > SLAB.largestPart) return new Uint8Array(length);
  const offset = reserve(length);
  return new Uint8Array(slab, offset, length);
}
