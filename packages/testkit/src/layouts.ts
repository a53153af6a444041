/** A record of a generated site. */
export interface Item {
  readonly name: string;
  readonly price: string;
  readonly group: string;
  /** Picks among the ways in which one site's records differ, from 0 to 5. */
  readonly variant: number;
}

export interface Layout {
  render(items: readonly Item[]): string;
  /** The tag that each item has one of, if any. */
  readonly record?: string;
  readonly fields: readonly ("name" | "price" | "group")[];
  readonly isText?: boolean;
}

const EMPHASES = [
  ["", ""],
  ["<b>", "</b>"],
  ['<a href="/more">', "</a>"],
  ["<i><b>", "</b></i>"],
  ['<span class="new" style="font-weight:bold;color:red">', "</span>"],
  ["<strong>", "</strong><span hidden>sold</span>"],
] as const;

const stress = (text: string, variant: number): string => (EMPHASES[variant] ?? EMPHASES[0]).join(text);
const each = (items: readonly Item[], write: (item: Item, opensGroup: boolean) => string): string =>
  items.map((item, index) => write(item, item.group !== items[index - 1]?.group)).join("\n");
const product = ({ name, price, variant }: Item): object => ({
  "@type": variant === 5 ? "Book" : "Product",
  name,
  offers: { price: variant === 4 ? `${price} net` : price },
});

/** The kinds of page that laws are checked on. */
export const LAYOUTS: readonly Layout[] = [
  {
    record: "li",
    fields: ["name", "price"],
    render: (items) =>
      `<ul class="items">${each(
        items,
        ({ name, price, variant }) =>
          `<li class="item${variant % 2 ? " hot" : ""}"><span class="name">${stress(name, variant)}</span> costs $${price}${variant > 3 ? " (net)" : ""}`,
      )}</ul>`,
  },
  {
    record: "tr",
    fields: ["name", "price", "group"],
    render: (items) =>
      `<table><tr><th>Name<th>Price<th>Stock${each(
        items,
        ({ name, price, group, variant }, opensGroup) =>
          `${opensGroup ? `<tr><th colspan=3>${group}` : ""}<tr><td>${stress(name, variant)}<td${variant === 2 ? " colspan=2" : ""}>${price}${variant === 2 ? "" : "<td>yes"}`,
      )}</table>`,
  },
  {
    record: "tr",
    fields: ["name", "price", "group"],
    render: (items) =>
      `<table><thead><tr><th>Aisle<th>Name<th>Price<tbody>${each(
        items,
        ({ name, price, group, variant }, opensGroup) => {
          const rows = items.filter((other) => other.group === group).length;
          return `<tr>${opensGroup ? `<td rowspan=${rows}>${group}` : ""}<td>${name}<td>${stress(price, variant)}`;
        },
      )}</table>`,
  },
  {
    record: "dl",
    fields: ["name", "price"],
    render: (items) =>
      each(items, ({ name, price, variant }) => {
        const rows = [`<dt>Name:<dd>${stress(name, variant)}`, `<dt>${variant === 3 ? "Cost" : "Price"}:<dd>${price}`];
        return `<dl>${(variant % 2 ? rows.reverse() : rows).join("")}</dl>`;
      }),
  },
  {
    record: "section",
    fields: ["name", "price"],
    render: (items) =>
      each(
        items,
        ({ name, price, variant }) =>
          `<section><h2>Offer</h2><p>Try <em>${stress(name, variant)}</em> &amp; more.<br>Price: ${price}${variant % 2 ? "," : ""} today</section>`,
      ),
  },
  {
    record: "article",
    fields: ["name", "price"],
    render: (items) =>
      each(
        items,
        ({ name, price, variant }) =>
          `<article><img ${variant === 3 ? "title" : "alt"}="${name}"><a href="/buy?at=${price}${variant % 2 ? "&amp;new" : ""}">Buy</a></article>`,
      ),
  },
  {
    fields: ["name", "price"],
    render: (items) =>
      `<script type="application/ld+json">${JSON.stringify({ "@graph": items.map(product) })}</script><p>See the shop`,
  },
  {
    fields: ["name", "price"],
    isText: true,
    render: (items) =>
      `PRICE LIST\n\n${each(items, ({ name, price, variant }) => `${variant % 2 ? "*" : "-"} ${name}   Price: ${price}`)}\n`,
  },
];
