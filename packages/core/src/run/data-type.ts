import type { Conversion } from "../language/conversion.ts";

type Marked = { readonly $text: unknown } | { readonly $from: unknown } | { readonly $not: unknown };

interface Types {
  string: string;
  number: number;
  boolean: boolean;
}
type BuiltIn =
  | Conversion<"number" | "minutes", "number">
  | Conversion<"boolean", "boolean">
  | Conversion<"date" | "datetime" | "url", "string">;
type AnyCase<Name extends string> = Name | Uppercase<Name> | Capitalize<Name>;
/** The type that each conversion's name asks for. A name that is only known to be a string says nothing. */
type Endings<Own extends Conversion> = {
  [One in Own | BuiltIn as string extends One["name"] ? never : AnyCase<One["name"]>]: Types[One["type"]];
};

/** The keys of any of the records. TypeScript adds a key as `undefined` to the examples that leave it out. */
type KeyOf<Records> = Records extends unknown ? keyof Records : never;
type NameOf<Key, Ends> = Key extends `${infer Name}:${keyof Ends & string}` ? Name : Key;
type KeysNamed<Name, Ends> = Name | `${Name & string}:${keyof Ends & string}`;
type ValueAt<Records, Key> = Records extends unknown ? (Key extends keyof Records ? Records[Key] : never) : never;
type RecordsIn<Labels> = Exclude<Extract<Labels, object>, Marked | readonly unknown[]>;
type ItemsIn<Labels> = Extract<Labels, readonly unknown[]>[number];

/** The type that one of a field's keys asks for, or never. */
type Asked<Name, Keys, Ends> = {
  [End in keyof Ends]: `${Name & string}:${End & string}` extends Keys ? Ends[End] : never;
}[keyof Ends];
type Written<Label> = Label extends { readonly $text: infer Text } ? Text : Label;
type Claimed<Label> = Label extends number ? number : Label extends boolean ? boolean : never;
type Or<Type, Otherwise> = [Type] extends [never] ? Otherwise : Type;
type Leaf<Labels, Type> = Or<Type, Or<Claimed<Written<Labels>>, string>>;
type Nullable<Type> = Type extends boolean ? boolean : Type | null;

type Item<Labels, Type, Own extends Conversion> = [RecordsIn<Labels>] extends [never]
  ? Leaf<Labels, Type>
  : Extracted<RecordsIn<Labels>, Own>;

type MapLabel =
  { readonly "...": string } | { readonly "…": string } | readonly ({ readonly $key: unknown } | string)[];
type Value<Labels, Type, Own extends Conversion> = [Exclude<Extract<Labels, MapLabel>, readonly string[]>] extends [
  never,
]
  ? PlainValue<Labels, Type, Own>
  : Record<string, string>;

type PlainValue<Labels, Type, Own extends Conversion> = [Extract<Labels, readonly unknown[]>] extends [never]
  ? [RecordsIn<Labels>] extends [never]
    ? Nullable<Leaf<Labels, Type>>
    : Extracted<RecordsIn<Labels>, Own> | Extract<Labels, null>
  : Item<ItemsIn<Labels>, Type, Own>[];

/** What a wrapper extracts, given the type of its examples' `data` and of any conversions of the user's own. */
export type Extracted<Data, Own extends Conversion = never> = unknown extends Data
  ? Record<string, unknown>
  : {
      [Name in NameOf<KeyOf<Data>, Endings<Own>>]: Value<
        ValueAt<Data, KeysNamed<Name, Endings<Own>>>,
        Asked<Name, KeyOf<Data>, Endings<Own>>,
        Own
      >;
    };
