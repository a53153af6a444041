/** A fault in what the user gave. Its message is complete, so it needs no stack trace. */
export class WrapsmithError extends Error {
  override name = "WrapsmithError";
}
