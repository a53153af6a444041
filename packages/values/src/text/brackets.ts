const LONG_TEXT = 500;

/** Whether a short text has a bracket without its partner. */
export function isUnbalanced(text: string): boolean {
  if (text.length > LONG_TEXT) return false;
  const [open, close] = [text.indexOf("("), text.indexOf(")")];
  return open < 0 !== close < 0 || close < open || text.lastIndexOf(")") < text.lastIndexOf("(");
}
