import { codeOf } from "./codes.ts";
import { DOCUMENT, type Names, TEXT } from "./tree.ts";

/** The number that stands for a tag name while a page is parsed. */
export type Tag = number;

const names: string[] = [];
const flags: number[] = [];

function known(name: string): Tag {
  if (names.includes(name)) return names.indexOf(name);
  flags.push(0);
  // As a property key the name is interned, and then compares with others by address.
  return names.push(...Object.keys({ [name]: 0 })) - 1;
}

let groups = 0;

/** Gives a group of tags a bit flag of its own. */
function group(members = ""): number {
  const flag = 1 << groups++;
  for (const name of members.match(/\S+/g) ?? []) {
    const tag = known(name);
    flags[tag] = (flags[tag] as number) | flag;
  }
  return flag;
}

export const DOCUMENT_NODE = known(DOCUMENT);
export const TEXT_NODE = known(TEXT);
export const A = known("a");
export const ANNOTATION_XML = known("annotation-xml");
export const BODY = known("body");
export const BR = known("br");
export const BUTTON = known("button");
export const CAPTION = known("caption");
export const COL = known("col");
export const COLGROUP = known("colgroup");
export const DD = known("dd");
export const DT = known("dt");
export const FONT = known("font");
export const FORM = known("form");
export const FRAME = known("frame");
export const FRAMESET = known("frameset");
export const HEAD = known("head");
export const HR = known("hr");
export const HTML = known("html");
export const IMAGE = known("image");
export const IMG = known("img");
export const INPUT = known("input");
export const LI = known("li");
export const MALIGNMARK = known("malignmark");
export const MATH = known("math");
export const MGLYPH = known("mglyph");
export const NOBR = known("nobr");
export const NOFRAMES = known("noframes");
export const NOSCRIPT = known("noscript");
export const OL = known("ol");
export const OPTGROUP = known("optgroup");
export const OPTION = known("option");
export const P = known("p");
export const PLAINTEXT = known("plaintext");
export const RB = known("rb");
export const RP = known("rp");
export const RT = known("rt");
export const RTC = known("rtc");
export const RUBY = known("ruby");
export const SCRIPT = known("script");
export const SELECT = known("select");
export const STYLE = known("style");
export const SVG = known("svg");
export const TABLE = known("table");
export const TBODY = known("tbody");
export const TD = known("td");
export const TEMPLATE = known("template");
export const TFOOT = known("tfoot");
export const TH = known("th");
export const THEAD = known("thead");
export const TR = known("tr");
export const UL = known("ul");
export const XMP = known("xmp");
export const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"].map(known);

const headings = "h1 h2 h3 h4 h5 h6";
const containers = `article aside blockquote center details dir dl fieldset figcaption figure footer header hgroup
  listing main menu nav ol pre search section summary ul`;
const tableParts = "caption col colgroup tbody td tfoot th thead tr";
const scopes = "applet caption html marquee noscript object table td template th";
const itemScopes = `${containers} ${headings} ${tableParts} ${scopes} body button dd dt form frameset head li select`;

/** The standard's "special" elements, less those that never stay open. */
export const SPECIAL = group(`${itemScopes} address div p`);
/** An end tag does not reach past one of these. */
export const SCOPE = group(scopes);
/** A new list item does not close an item beyond one of these. */
export const ITEM_SCOPE = group(itemScopes);
/** Closes a paragraph, and has no other rule. */
export const BLOCK = group(`${containers} ${headings} address dialog div p`);
export const HEADING = group(headings);
export const FORMATTING = group("a b big code em font i nobr s small strike strong tt u");
/** Formatting from outside is not reopened inside one of these. */
export const MARKER = group("applet caption marquee object td template th");
export const IMPLIED_END = group("dd dt li optgroup option p rb rp rt rtc");
export const VOID = group("area base basefont bgsound br col embed frame hr img input keygen link meta wbr");
/** Void, and reopens no formatting. */
export const MEDIA_PART = group("param source track");
export const RAW_TEXT = group("iframe noembed noframes plaintext script style textarea title xmp");
export const DROPS_NEWLINE = group("listing pre textarea");
export const HEAD_CONTENT = group("base basefont bgsound link meta noframes script style template title");
export const TABLE_PART = group(tableParts);
export const SECTION = group("tbody tfoot thead");
export const CELL = group("td th");
/** Holds only table parts: anything else is foster-parented. */
export const TABLE_FRAME = group("table tbody tfoot thead tr");
export const ENDS_SELECT = group("input keygen select textarea");
/** Has a rule of its own for its start tag in the body. */
export const OWN_RULE = group(`body button dd dt form frame frameset head hr html image li math noscript optgroup
  option rb rp rt rtc svg table`);
export const ENDS_FOREIGN = group(`${headings} b big blockquote body br center code dd div dl dt em embed head hr i
  img li listing menu meta nobr ol p pre ruby s small span strike strong sub sup table tt u ul var`);
const SVG_HOLDER = group("desc foreignobject title");
const MATH_HOLDER = group("mi mn mo ms mtext");

export const IN_SVG = group();
export const IN_MATH = group();
export const FOREIGN = IN_SVG | IN_MATH;
/** An integration point: a foreign element whose content is HTML. */
export const HOLDS_HTML = group();

// These have no rules, and are listed only so that their names are not sliced from the source.
group(`abbr audio canvas circle cite defs del g ins label legend line map mark path picture polygon polyline q rect
  stop symbol time use video`);

const LETTERS = "abcdefghijklmnopqrstuvwxyz123456-";
const TRIE_WIDTH = LETTERS.length + 1;
const letterOf = new Uint8Array(128);
for (const [index, letter] of [...LETTERS].entries()) {
  letterOf[letter.charCodeAt(0)] = letterOf[letter.toUpperCase().charCodeAt(0)] = index + 1;
}

// A trie of the known names. State 0 is the dead end, and state 1 the start.
const trie = new Uint16Array((names.join("").length + 2) * TRIE_WIDTH);
const tagOfState: Tag[] = [0, 0];
for (let tag = TEXT_NODE + 1; tag < names.length; tag++) {
  let state = 1;
  for (const letter of names[tag] as string) {
    const edge = state * TRIE_WIDTH + LETTERS.indexOf(letter) + 1;
    trie[edge] ||= tagOfState.push(0) - 1;
    state = trie[edge];
  }
  tagOfState[state] = tag;
}

const knownTags = new Map(names.map((name, tag) => [name, tag]));

/** MathML's `annotation-xml` when its encoding is HTML. Made after the trie, so that no name reads as it. */
export const HTML_ANNOTATION: Tag = names.push("annotation-xml") - 1;
flags.push(IN_MATH | HOLDS_HTML | SPECIAL | SCOPE | ITEM_SCOPE);

/** The tags of one page: the known ones, then its own. */
export class TagTable implements Names {
  readonly names: string[] = names.slice();
  readonly flags: number[] = flags.slice();
  private readonly unknown = new Map<string, Tag>();
  private readonly foreign = new Map<number, Tag>();
  /** For each tag from `HTML_ANNOTATION` on, the one that its name reads as. */
  private readonly plain: Tag[] = [ANNOTATION_XML];

  numberOf(name: string): Tag | undefined {
    return knownTags.get(name) ?? this.unknown.get(name);
  }

  /** The tag of the same name in HTML. */
  plainOf(tag: Tag): Tag {
    return tag < HTML_ANNOTATION ? tag : (this.plain[tag - HTML_ANNOTATION] as Tag);
  }

  read(source: string, start: number, end: number): Tag {
    let state = 1;
    for (let at = start; at < end; at++) {
      const code = codeOf(source, at);
      state = code < 128 ? (trie[state * TRIE_WIDTH + (letterOf[code] as number)] as number) : 0;
    }
    return tagOfState[state] || this.readUnknown(source.slice(start, end).toLowerCase());
  }

  flagsOf(tag: Tag): number {
    return this.flags[tag] as number;
  }

  /** The tag of the same name in SVG or MathML, to which none of HTML's rules apply. */
  inNamespace(tag: Tag, namespace: number): Tag {
    const key = tag * 2 + Number(namespace === IN_SVG);
    let twin = this.foreign.get(key);
    if (twin === undefined) {
      let twinFlags = namespace;
      if (this.flagsOf(tag) & (namespace === IN_SVG ? SVG_HOLDER : MATH_HOLDER)) twinFlags |= HOLDS_HTML;
      if (twinFlags & HOLDS_HTML || (tag === ANNOTATION_XML && namespace === IN_MATH)) {
        twinFlags |= SPECIAL | SCOPE | ITEM_SCOPE;
      }
      twin = this.add(this.names[tag] as string, twinFlags, this.plainOf(tag));
      this.foreign.set(key, twin);
    }
    return twin;
  }

  private readUnknown(name: string): Tag {
    let tag = this.unknown.get(name);
    if (tag === undefined) {
      tag = this.add(name, 0);
      this.unknown.set(name, tag);
    }
    return tag;
  }

  private add(name: string, tagFlags: number, plain = this.names.length): Tag {
    this.plain.push(plain);
    this.flags.push(tagFlags);
    return this.names.push(name) - 1;
  }
}
