import type { Context, Example, Span } from "@wrapsmith/core/builder";
import { compileAncestor, compileCondition, isVisible } from "../conditions.ts";
import { isAtTop } from "../execute.ts";
import { take } from "../take.ts";
import type { Feature } from "./features.ts";
import type { Targets } from "./targets.ts";

/** A set of the universe's elements, one bit for each. */
export type Bits = Uint32Array;

/** Unlabelled scopes are looked at until there are this many elements. */
const UNLABELLED_ELEMENTS = 500;

interface Part {
  readonly scope: Span;
  readonly nodes: readonly number[];
  /** The bit of its first node. */
  readonly offset: number;
}

/** The elements that a path to the targets' tag could extract, so that features can be compared as sets. */
export class Universe {
  readonly all: Bits;
  /** Elements that make a path inconsistent. */
  readonly wrong: Bits;
  /** Elements that come after a single field's value, and so only make a path ambiguous. */
  readonly surplus: Bits;
  readonly #parts: Part[] = [];
  readonly #size: number;

  constructor(examples: readonly Example[], targets: Targets, context: Context) {
    const { tag, how } = targets;
    const attribute = how.take && "attribute" in how.take ? how.take.attribute : undefined;
    const [wrong, surplus]: [number[], number[]] = [[], []];
    let size = 0;
    const add = (scope: Span, nodes: readonly number[]): void => {
      this.#parts.push({ scope, nodes, offset: size });
      size += nodes.length;
    };
    const elementsOf = (scope: Span): number[] =>
      scope.page
        .namedIn(tag, scope)
        .filter((node) =>
          attribute ? scope.page.attribute(node, attribute) : how.blank || scope.page.span(node).hasText,
        );

    if (how.before) {
      examples.forEach(({ scope: { page, first } }, index) => {
        const between = page.named(tag).filter((node) => node > (targets.nodes[index] as number) && node < first);
        for (const at of between.keys()) wrong.push(size + at);
        add(page.root, between);
      });
    } else {
      const targetIn = new Map(examples.map(({ scope }, index) => [scope, targets.nodes[index] as number]));
      for (const scope of context.labelled) {
        const [nodes, target] = [elementsOf(scope), targetIn.get(scope) ?? Infinity];
        nodes.forEach((node, at) => {
          const isRejected =
            node !== target && take(scope.page, node, how.take, how.blank).some((span) => context.rejects(scope, span));
          if (isRejected) (context.many || node < target ? wrong : surplus).push(size + at);
        });
        add(scope, nodes);
      }
      for (const scope of context.unlabelled) if (size < UNLABELLED_ELEMENTS) add(scope, elementsOf(scope));
    }
    this.#size = size;
    this.all = this.#bits(Array.from({ length: size }, (_, index) => index));
    this.wrong = this.#bits(wrong);
    this.surplus = this.#bits(surplus);
  }

  #bits(indexes: readonly number[]): Bits {
    const bits = new Uint32Array((this.#size + 31) >> 5);
    for (const index of indexes) (bits[index >> 5] as number) |= 1 << index;
    return bits;
  }

  /** The elements of `among` that pass a test, which is made for each scope. */
  filter(among: Bits, testFor: (scope: Span) => (node: number) => boolean): Bits {
    const bits = new Uint32Array(among.length);
    for (const { scope, nodes, offset } of this.#parts) {
      if (nodes.length === 0) continue;
      const test = testFor(scope);
      for (let at = 0; at < nodes.length; at++) {
        const index = offset + at;
        if ((among[index >> 5] as number) & (1 << index) && test(nodes[at] as number))
          (bits[index >> 5] as number) |= 1 << index;
      }
    }
    return bits;
  }

  members(bits: Bits): { scope: Span; node: number }[] {
    const members: { scope: Span; node: number }[] = [];
    this.filter(bits, (scope) => (node) => members.push({ scope, node }) > 0);
    return members;
  }

  /** For each level, the elements whose ancestors have `tags` up to there. */
  levels(tags: readonly string[]): Bits[] {
    let bits = this.all;
    return tags.map((tag, level) => {
      bits = this.filter(bits, (scope) => (node) => {
        const ancestor = above(node, level, scope);
        return ancestor >= scope.first && scope.page.name(ancestor) === tag;
      });
      return bits;
    });
  }

  having({ level, condition, extra }: Feature, levels: readonly Bits[]): Bits {
    const among = levels[level] as Bits;
    const [within, notWithin] = [extra?.within?.[0], extra?.notWithin?.[0]];
    if (within) return this.filter(among, compileAncestor(within));
    if (notWithin) {
      const below = this.filter(among, compileAncestor(notWithin));
      return among.map((word, index) => word & ~(below[index] as number));
    }
    const test = condition ? compileCondition(condition) : extra?.visible ? isVisible : extra?.rooted && isAtTop;
    return test ? this.filter(among, (scope) => (node) => test(above(node, level, scope), scope)) : among;
  }
}

function above(node: number, levels: number, { page }: Span): number {
  let ancestor = node;
  for (let level = 0; level < levels; level++) ancestor = page.parent(ancestor);
  return ancestor;
}

export function intersect(a: Bits, b: Bits): Bits {
  const both = new Uint32Array(a.length);
  for (let word = 0; word < a.length; word++) both[word] = (a[word] as number) & (b[word] as number);
  return both;
}

export function countShared(a: Bits, b: Bits): number {
  let count = 0;
  for (let word = 0; word < a.length; word++) {
    let bits = (a[word] as number) & (b[word] as number);
    if (bits === 0) continue;
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
