const DECLARATION = /<!ENTITY\s+([\w.:-]+)\s+(?:"([^"<]*)"|'([^'<]*)')\s*>/g;
/** A CDATA section is matched so that it is passed over. */
const REFERENCE = /<!\[CDATA\[.*?(?:\]\]>|$)|&([\w.:-]+);/gs;
/** Entities may nest, so a small page could otherwise grow without bound. */
const MAX_GROWTH = 1_000_000;

/** XML with the text entities of its own DOCTYPE written out. External ones, and those that hold markup, stay as they are. */
export function withOwnEntities(source: string): string {
  const prolog = source.slice(0, source.search(/<[^!?]|$/));
  const entities = new Map<string, string>();
  let room = MAX_GROWTH;
  const expand = (text: string): string =>
    text.replace(REFERENCE, (written, name: string) => {
      const value = entities.get(name);
      if (value === undefined || value.length > room) return written;
      room -= value.length;
      return value;
    });
  for (const [, name = "", double, single = ""] of prolog.matchAll(DECLARATION)) {
    // A quote would end an attribute's value.
    const value = (double ?? single).replaceAll('"', "&quot;").replaceAll("'", "&apos;");
    if (!entities.has(name)) entities.set(name, expand(value));
  }
  return entities.size === 0 ? source : prolog + expand(source.slice(prolog.length));
}
