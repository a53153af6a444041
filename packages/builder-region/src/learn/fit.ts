// Learns what a container's text leaves out, in the most general terms that the labels allow:
// kinds of element first, then looks, and the digests of texts last.

import { firstAtLeast, type Span } from "@wrapsmith/core/builder";
import { ILLUSTRATION } from "../classify/marks.ts";
import { containersOf } from "../read/container.ts";
import { edgeLinksIn } from "../read/heading-links.ts";
import { digestOf, endsSentence, isHeading, isMostlyLink, leadInOf } from "../read/looks.ts";
import { type Block, outlineOf, type Part } from "../read/outline.ts";
import { type Selection, select } from "../read/select.ts";
import { fitsStep, type RegionRule, type Step } from "../rule.ts";
import type { Lesson, Verdict } from "./lesson.ts";
import { surveySite } from "./site.ts";
import { namingsOf } from "./steps.ts";

/** A lesson, with the container that a rule finds for it. */
export interface Placed {
  readonly lesson: Lesson;
  readonly range: Span;
}

interface Judged {
  readonly block: Block;
  readonly look: string;
  readonly verdict: Verdict;
  readonly isKept: boolean;
  readonly isBoxed: boolean;
  /** It looks like the run of the text, so that nothing but its words or its place tells it apart. */
  readonly isPlain: boolean;
}

type ListKey = "omitTexts" | "omitLooks" | "keep" | "leading" | "trailing";

/** Elements above a block that are tried as the part to leave out. */
const LEVELS = 12;
/** A sentence of this many characters is prose. */
const RIVAL_LENGTH = 60;
const MOST_STEPS = 24;

export function fit(container: RegionRule, placed: readonly Placed[], scopes: readonly Span[]): RegionRule {
  const base = { ...container, keepLinks: [...new Set(placed.flatMap(linksToKeep))] };
  let rule: RegionRule = { ...base, omit: stepsToOmit(placed, base, () => true) };
  if (base.main) {
    // Where the text is absent, other prose on the page would be taken for the main text. So its kinds go too.
    const wide = placed.flatMap(({ lesson }) =>
      containersOf({ ...base, main: false }, lesson.scope).map((range) => ({ lesson, range })),
    );
    const rivals = stepsToOmit(
      wide,
      base,
      (block) => endsSentence(block) && block.length - block.linked >= RIVAL_LENGTH,
    );
    rule = {
      ...rule,
      omit: [...new Map([...(rule.omit ?? []), ...rivals].map((step) => [JSON.stringify(step), step])).values()],
    };
  }
  rule = { ...rule, ...surveySite(rule, scopes) };
  const judge = (): Judged[][] =>
    placed.map(({ lesson, range }) => judgedBlocks(select(rule, range, lesson.scope), lesson));
  const add = (key: ListKey, values: readonly string[]): void => {
    rule = { ...rule, [key]: [...new Set([...(rule[key] ?? []), ...values])] };
  };
  const digestOfBlock = ({ block }: Judged): string => digestOf(block.span.text);

  const wantedTexts = new Set(judge().flat().filter(isWanted).map(digestOfBlock));
  rule = { ...rule, repeated: rule.repeated?.filter((digest) => !wantedTexts.has(digest)) ?? [] };
  const all = judge().flat();
  const wanted = all.filter(isWanted);
  const wantedLooks = new Set(wanted.map(({ look }) => look));
  add(
    "keep",
    wanted.flatMap(({ isKept, look }) => (isKept ? [] : look)),
  );

  for (const own of all.filter(({ verdict }) => verdict === "excluded")) {
    const leadIn = leadInOf(own.block);
    // A list skips headings and links unasked, so their looks say nothing of what else to skip.
    if (base.paragraphs && !own.isKept && !own.isBoxed) continue;
    if (leadIn && !wanted.some(({ block }) => leadInOf(block) === leadIn)) add("omitTexts", [digestOf(leadIn)]);
    else if (isTelling(own, all) && !wantedLooks.has(own.look)) add("omitLooks", [own.look]);
    else add("omitTexts", [digestOfBlock(own)]);
  }

  for (const blocks of judge()) {
    const start = blocks.findIndex(({ verdict }) => verdict !== "outside");
    const end = blocks.findLastIndex(({ verdict }) => verdict !== "outside") + 1;
    const kept = blocks.slice(start, end).filter(({ isKept }) => isKept);
    const [before, tail] = [blocks.slice(0, start), blocks.slice(end)].map((own) =>
      own.filter(({ isKept }) => isKept),
    ) as [Judged[], Judged[]];

    // Headings are counted: their level differs between pages, and the text may open with one.
    const head = before.filter(({ block }) => !isHeading(block));
    if (head.length < before.length) rule = { ...rule, titles: before.length - head.length };
    const plainInHead = head.findIndex(({ isPlain, look }) => isPlain || look === kept[0]?.look);
    add(
      "leading",
      head.slice(0, plainInHead < 0 ? undefined : plainInHead).map(({ look }) => look),
    );
    if (plainInHead >= 0) rule = { ...rule, skip: head.length - plainInHead };

    const plainInTail = tail.findLastIndex(({ isPlain, look }) => isPlain || look === kept.at(-1)?.look);
    const divider = plainInTail < 0 ? undefined : dividerOf(blocks[end] as Judged, blocks.slice(0, end));
    if (divider) rule = { ...rule, until: divider };
    else {
      add(
        "trailing",
        tail.slice(plainInTail + 1).map(({ look }) => look),
      );
      add("omitTexts", tail.slice(0, plainInTail + 1).map(digestOfBlock));
    }
  }
  return Object.fromEntries(Object.entries(rule).filter(([, value]) => !Array.isArray(value) || value.length > 0));
}

function linksToKeep({ lesson, range }: Placed): string[] {
  const links = edgeLinksIn(outlineOf(range));
  return links.flatMap(({ span, digest }) => (span.textNodes.some(lesson.insistsOn) ? digest : []));
}

const isWanted = ({ verdict }: Judged): boolean => verdict === "wanted";

function judgedBlocks({ outline, prose, looks, isKept }: Selection, lesson: Lesson): Judged[] {
  return outline.blocks.map((block, index) => ({
    block,
    look: looks[index] as string,
    verdict: lesson.verdictOn(block),
    isKept: isKept[index] as boolean,
    isBoxed: prose.boxOf(block.holder) !== undefined,
    isPlain: prose.isUsual(block) && !looks[index]?.includes(" "),
  }));
}

/** Whether a block's look sets it apart. A missing full stop does not, as any paragraph may lack one. */
function isTelling({ block, look, isPlain }: Judged, all: readonly Judged[]): boolean {
  const isNearlyPlain = all.some((other) => other.isPlain && `${other.look} fragment` === look);
  return isMostlyLink(block) || !(isPlain || isNearlyPlain);
}

/** What marks the block after a text as the start of something else, such as the heading of the comments. */
function dividerOf({ block, look }: Judged, before: readonly Judged[]): string | undefined {
  if (isHeading(block)) return digestOf(block.span.text);
  return look.includes(".") && !before.some((other) => other.look.split(" ")[0] === look.split(" ")[0])
    ? look
    : undefined;
}

/** The kinds of element that hold what the labels rule out, and none of the text. */
function stepsToOmit(
  placed: readonly Placed[],
  { paragraphs, keepLinks }: RegionRule,
  matters: (block: Block) => boolean,
): Step[] {
  const pages = placed.map(({ lesson, range }) => {
    const { outline, prose, isKept } = select({ paragraphs, keepLinks }, range, lesson.scope);
    const verdicts = outline.blocks.map((block) => lesson.verdictOn(block));
    const inlineHoles = new Set(lesson.inlineHoles);
    // A subheading may have a box to itself.
    const isText = (block: Block, index: number): boolean =>
      verdicts[index] === "wanted" ||
      (verdicts[index] === "open" &&
        isKept[index] === true &&
        (prose.boxOf(block.holder)?.blocks ?? 0) <= Number(isHeading(block)));
    const text = outline.blocks
      .filter(isText)
      .flatMap(({ span }) => span.textNodes.filter((node) => !inlineHoles.has(node) && !lesson.isBeyond(node)));
    const holdsText = ({ node }: Part): boolean => range.page.holds(node, text[firstAtLeast(text, node)] ?? -1);
    const start = verdicts.findIndex((verdict) => verdict !== "outside");
    // A picture before the first words, or a subheading between paragraphs, is no reason to leave out its kind.
    const isUnwanted = (block: Block, index: number): boolean => {
      // Nor is the title, as subheadings may be marked up like it.
      if (index < start && isHeading(block)) return false;
      const marks = prose.marksAt(block.holder);
      const isPicture = marks.length > 0 && marks.every((mark) => ILLUSTRATION.includes(mark));
      if (verdicts[index] === "outside") return isKept[index] === true || !isPicture;
      return verdicts[index] === "excluded" && (isKept[index] === true || !paragraphs);
    };
    return {
      lesson,
      outline,
      verdicts,
      unwanted: outline.blocks.filter(isUnwanted).filter(matters),
      holdsText,
      holders: outline.parts.filter(holdsText),
    };
  });
  const sparesText = (step: Step): boolean =>
    pages.every(({ outline, holders }) => !holders.some(({ node }) => fitsStep(outline.page, node, step)));

  const steps: Step[] = [];
  for (const { lesson, outline, verdicts, unwanted, holdsText } of pages) {
    const { page, parts, blocks } = outline;
    const byNode = new Map(parts.map((part) => [part.node, part]));
    const inline = lesson.inlineHoles.flatMap((node) => byNode.get(page.parent(node)) ?? []);
    // A dateline may share its block with the first words.
    const edges = blocks
      .flatMap(({ span }, index) => (verdicts[index] === "wanted" ? span.textNodes : []))
      .flatMap((node) => (lesson.isBeyond(node) && byNode.get(page.parent(node))) || []);
    for (const lowest of new Set([...inline, ...edges, ...unwanted.map(({ holder }) => holder)])) {
      const chain: Part[] = [];
      for (let part = lowest; part.parent && !holdsText(part); part = part.parent) chain.push(part);
      const outermost = chain.slice(-LEVELS).reverse();
      if (steps.length >= MOST_STEPS || outermost.some(({ node }) => steps.some((step) => fitsStep(page, node, step))))
        continue;
      const named = outermost.flatMap(({ node }) => namingsOf(page, node).map(({ step }) => step));
      const step = [...named, ...(inline.includes(lowest) ? [{ tag: lowest.tag }] : [])].find(sparesText);
      if (step) steps.push(step);
    }
  }
  return steps;
}
