import { collapse } from "../collapse.ts";
import { ADDRESSES } from "../display.ts";

/** An attribute's value, collapsed and trimmed. An address only loses its line breaks, as in a browser. */
export function attributeText(name: string, value: string): string {
  return (ADDRESSES.has(name) ? withoutBreaks(value) : collapse(value)).trim();
}

function withoutBreaks(address: string): string {
  return /[\t\n\r]/.test(address) ? address.replace(/[\t\n\r]/g, "") : address;
}
