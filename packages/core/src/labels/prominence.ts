const ASSET = /\.(?:jpe?g|png|gif|webp|avif|svg|css|js)\b|[?&](?:w|width|quality)=/i;
const ADDRESS = /^(?:https?:|\.{0,2}\/|\?)\S*$/;

/**
 * Whether some digits are a value of their own in a text: a word, the count in "PT20M", or a whole step or parameter of a link.
 * Those in a hash, a timestamp, an escape such as "%20" or the address of an image are not.
 */
export function standsAlone(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 4), start), text.slice(end, end + 8)];
  if (ASSET.test(text)) return false;
  if (ADDRESS.test(text)) return /[/=]$/.test(before) && /^(?:$|[/&?#]|\.html?)/.test(after);
  return (
    /^P[T\d]/.test(text) ||
    (/(?:^|[\s(\p{Sc}])$/u.test(before) && /^(?:[.,]0+)?(?:$|[\s)%/]|[.,](?!\d)|\p{L}{1,4}(?![\p{L}\d]))/u.test(after))
  );
}
