import { doubled, int32s, Spare } from "./buffers.ts";
import { codeOf } from "./codes.ts";

const spare = new Spare();

/** The page's attributes as they are read, laid out as in `Tree.attributes`. */
export class Attributes {
  length = 0;
  private offsets = spare.take();
  private readonly source: string;

  constructor(source: string) {
    this.source = source;
  }

  add(nameStart: number, nameEnd: number): void {
    const at = this.length;
    if (at === this.offsets.length) this.offsets = doubled(this.offsets);
    const { offsets } = this;
    offsets[at] = nameStart;
    offsets[at + 1] = offsets[at + 2] = offsets[at + 3] = nameEnd;
    this.length = at + 4;
  }

  setLastValue(start: number, end: number): void {
    this.offsets[this.length - 2] = start;
    this.offsets[this.length - 1] = end;
  }

  /** Adds the attributes of a range once more. */
  repeat(from: number, to: number): void {
    for (let at = from; at < to; at += 4) {
      this.add(this.offset(at), this.offset(at + 1));
      this.setLastValue(this.offset(at + 2), this.offset(at + 3));
    }
  }

  /** The value, in lower case, of the named attribute in a range. */
  keyword(from: number, to: number, name: string): string | undefined {
    for (let at = from; at < to; at += 4) {
      if (this.text(at).toLowerCase() === name) return this.text(at + 2).toLowerCase();
    }
    return undefined;
  }

  /** Whether two ranges of one length have the same names and values, in the same order. */
  areEqual(first: number, second: number, length: number): boolean {
    // Values differ more often than names, so go backwards.
    for (let step = length - 2; step >= 0; step -= 2) {
      const start = this.offset(first + step);
      const otherStart = this.offset(second + step);
      const size = this.offset(first + step + 1) - start;
      if (size !== this.offset(second + step + 1) - otherStart) return false;
      const caseBit = step % 4 === 0 ? 0x20 : 0;
      for (let at = size - 1; at >= 0; at--) {
        if ((codeOf(this.source, start + at) ^ codeOf(this.source, otherStart + at)) & ~caseBit) return false;
      }
    }
    return true;
  }

  finish(): Int32Array {
    const offsets = int32s(this.length);
    offsets.set(this.offsets.subarray(0, this.length));
    spare.giveBack(this.offsets);
    return offsets;
  }

  private offset(at: number): number {
    return this.offsets[at] as number;
  }

  private text(at: number): string {
    return this.source.slice(this.offset(at), this.offset(at + 1));
  }
}
