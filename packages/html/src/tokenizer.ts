import { Tokenizer } from "htmlparser2";

type Controls = Pick<Tokenizer, "reset" | "write" | "end" | "pause">;

/** These members are private in htmlparser2's types, which is why this package depends on one exact version of it. */
interface Position {
  readonly buffer: string;
  /** Where the buffer starts in all that was written. */
  readonly offset: number;
  index: number;
}

const Base = Tokenizer as unknown as new (...args: ConstructorParameters<typeof Tokenizer>) => Controls & Position;

/**
 * htmlparser2's tokenizer, but for the step that skips to the end of a text, a comment or an attribute's
 * value. Most of a page's characters are in those, and a native search is quicker: see docs/performance.md.
 */
export class SearchingTokenizer extends Base {
  /** Moves to the next such character, or else to the last one. */
  fastForwardTo(code: number): boolean {
    const { buffer, offset } = this;
    const at = buffer.indexOf(String.fromCharCode(code), this.index - offset + 1);
    this.index = offset + (at < 0 ? buffer.length - 1 : at);
    return at >= 0;
  }
}
