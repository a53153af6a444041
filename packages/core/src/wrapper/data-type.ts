type Marked = { readonly $text: unknown } | { readonly $from: unknown } | { readonly $not: unknown };

/** The keys of any of the records. TypeScript adds a key as `undefined` to the examples that leave it out. */
type KeyOf<Records> = Records extends unknown ? keyof Records : never;
type ValueAt<Records, Key> = Records extends unknown ? (Key extends keyof Records ? Records[Key] : never) : never;
type RecordsIn<Labels> = Exclude<Extract<Labels, object>, Marked | readonly unknown[]>;
type ItemsIn<Labels> = Extract<Labels, readonly unknown[]>[number];

type Item<Labels> = [RecordsIn<Labels>] extends [never] ? string : Extracted<RecordsIn<Labels>>;

type Value<Labels> = [Extract<Labels, readonly unknown[]>] extends [never]
  ? [RecordsIn<Labels>] extends [never]
    ? string | null
    : Extracted<RecordsIn<Labels>> | Extract<Labels, null>
  : Item<ItemsIn<Labels>>[];

/** What a wrapper extracts, given the type of its examples' `data`. */
export type Extracted<Data> = unknown extends Data
  ? Record<string, unknown>
  : { [Key in KeyOf<Data>]: Value<ValueAt<Data, Key>> };
