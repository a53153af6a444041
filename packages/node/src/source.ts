/** A page that has been found but not yet decoded. It is plain data, so it can be handed to a worker. */
export type PageSource = FileSource | UrlSource | BytesSource | FailedSource;

interface Named {
  /** What the output and messages call the page: its path or its address. */
  readonly name: string;
}

interface FileSource extends Named {
  readonly kind: "file";
}

interface UrlSource extends Named {
  readonly kind: "url";
}

/** A page that is yet to be decoded, with what is known of it. */
export interface PageBytes {
  readonly bytes: Uint8Array;
  readonly url?: string | undefined;
  readonly contentType?: string | undefined;
}

/** A page from standard input or from an archive. */
interface BytesSource extends Named, PageBytes {
  readonly kind: "bytes";
  /** The path of the archive that it is in. */
  readonly archive?: string | undefined;
}

/** Something that was named as a page and is none. It keeps its place in the order. */
export interface FailedSource extends Named {
  readonly kind: "failed";
  readonly error: string;
}
