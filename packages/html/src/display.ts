const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));

/** Elements that begin and end a line. */
export const BLOCKS = names(
  "address article aside blockquote body br caption center dd details dialog dir div dl dt fieldset figcaption " +
    "figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li listing main menu nav ol optgroup option " +
    "p plaintext pre search section select summary table tbody td textarea tfoot th thead tr ul xmp",
);

export const NEVER_SHOWN = names("datalist desc head iframe noembed noframes noscript rp script style template title");

/** A browser draws these itself. Their content is for one that cannot. */
export const FALLBACK_HOLDERS = names("audio canvas video");

export const PREFORMATTED = names("listing plaintext pre script textarea xmp");

/** Elements whose text has no entities. */
export const RAW_TEXT = names("iframe noembed noframes plaintext script style xmp");

/** Attributes in which a run of spaces is part of the value. */
export const ADDRESSES = names("action href src");

export const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;

/** Elements that have no end tag. */
export const VOID_TAGS: ReadonlySet<string> = new Set(
  "area base br col embed hr img input link meta source track wbr".split(" "),
);
