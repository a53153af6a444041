// css-tree's parser would add 50 kB to every bundle. Its tokenizer has an entry of its own, but no types.
declare module "css-tree/tokenizer" {
  export function tokenize(source: string, onToken: (type: number, start: number, end: number) => void): void;
}
