import { discover, learn } from "wrapsmith";

const MENU = ["Home", "New arrivals", "Kitchen", "Garden", "Lighting", "Gifts", "Sale", "About us", "Help", "Stores"];

export const framed = (content: string, head = "") => `<html><head>${head}</head><body>
  <nav><ul>${MENU.map((name, at) => `<li><a href="/c/${at}">${name}</a></li>`).join("")}</ul></nav>
  <div class="filters">${MENU.map((name, at) => `<label><a href="?f=${at}">${name}</a> <i>(${at + 3})</i></label>`).join("")}</div>
  <main>${content}</main>
  <footer><p>Made up for a test. Every word of this footer is the same on each page of the site.</p></footer></body></html>`;

export const GOODS = [
  ["Copper kettle with whistle", "$49.00"],
  ["Cast iron frying pan", "$32.50"],
  ["Walnut chopping board", "$27.00"],
  ["Linen apron in slate", "$18.25"],
  ["Stoneware mixing bowl", "$22.00"],
  ["Bread knife, serrated", "$41.75"],
].map(([title, price], at) => ({ title, price, url: `/p/${at + 11}` }));

export const cards = (goods = GOODS, pager = "") =>
  framed(
    `<h1>Kitchen</h1><div class="grid">${goods
      .map(
        ({ title, price, url }) =>
          `<div class="card"><a href="${url}"><img src="/img${url}.jpg"></a><h3><a href="${url}">${title}</a></h3>
           <span class="amount">${price}</span><button>Add to basket</button></div>`,
      )
      .join("")}</div>${pager}`,
  );

export const BOOKS = [
  { title: "The Salt Road", author: "Ines Varga", isbn: "978-1-0000-1111-2", price: "$14.00" },
  { title: "Winter Orchards", author: "Tom Okafor", isbn: "978-1-0000-2222-9", price: "$21.50" },
  { title: "A Map of Small Rivers", author: "Mei Lindqvist", isbn: "978-1-0000-3333-6", price: "$9.99" },
];

export const book = ({ title, author, isbn, price }) =>
  framed(`<h1>${title}</h1><p class="price">${price}</p>
    <dl><dt>Author</dt><dd>${author}</dd><dt>ISBN</dt><dd>${isbn}</dd><dt>Binding</dt><dd>Paperback</dd></dl>`);

/** What the wrapper that is learned from the proposal gives on `page`. */
export function extracted(options, page = options.pages[0]) {
  return learn({ examples: discover(options).examples, unlabelled: options.pages }).wrapper.extract(page).data;
}
