// General knowledge of schema.org, Open Graph and HTML.

/** Properties and captions that mark a subject's data, by the name that a field gets for them. */
const PROPERTIES: Readonly<Record<string, string>> = {
  title: "title headline name tit ttl",
  author: "author authors creator byline by written_by posted_by autor auteur autore",
  description: "description summary excerpt abstract snippet teaser desc",
  image: "image thumbnail thumbnail_url",
  date: "date date_published published published_time date_posted start_date pubdate posted",
  body: "body article_body",
  price: "price low_price preis prix precio prezzo preço prijs pris cena",
  old_price: "old_price was_price original_price compare_at_price rrp",
  currency: "currency price_currency",
  brand:
    "brand manufacturer producer vendor marke hersteller marque marca merk marka značka fabricant fabricante produttore producent výrobce výrobca brand_name varumärke tuotemerkki бренд производитель ブランド 브랜드",
  sku: `sku product_id retailer_item_id item_id product_code item_code product_number item_number item_no article_number
    article_no stock_no artikelnummer référence referencia reference ref réf asin item_num product_no product_sku prodid art_nr art_no
    artikel_nr artikelnr bestellnummer varenummer tuotenumero kód kod código codice riferimento артикул код 品番 商品コード 상품번호`,
  gtin: "gtin gtin8 gtin12 gtin13 gtin14 ean upc barcode",
  rating: "rating rating_value",
  reviews: "review_count rating_count",
  category: "category recipe_category article_section section",
  ingredients: "ingredient ingredients recipe_ingredient zutaten ingrédients ingredientes ingredienti ingrediënten",
  instructions: "instruction instructions recipe_instructions directions steps method preparation zubereitung",
  cuisine: "cuisine recipe_cuisine serves_cuisine",
  yield: "recipe_yield servings",
  phone: "phone telephone tel",
  address: "address street_address",
  company: "company hiring_organization",
  location: "location job_location",
  ...Object.fromEntries(
    "availability mpn isbn model color keywords prep_time cook_time total_time calories"
      .split(" ")
      .map((own) => [own, own]),
  ),
};

export const NAME_OF_PROPERTY: ReadonlyMap<string, string> = new Map(
  Object.entries(PROPERTIES).flatMap(([name, keys]) => keys.split(/\s+/).map((key) => [key, name] as const)),
);

export const KNOWN: ReadonlySet<string> = new Set(NAME_OF_PROPERTY.values());

/** The known name that a caption or a heading ends in, if any. */
export function knownName(text: string): string | undefined {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return NAME_OF_PROPERTY.get(words.slice(-2).join("_")) ?? NAME_OF_PROPERTY.get(words.at(-1) ?? "");
}

/** Those of the names that a subject has several values for. */
export const PLURAL = /^(?:author|body|ingredients|instructions|category|keywords)$/;

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** More words that name data where a class has them. */
export const DATA_NOUNS = setOf(
  `subtitle subheadline caption credit tag tags topic genre badge status user username artist director publisher
  editor seller store employer owner source site domain channel city country region state zip venue salary fee discount
  shipping delivery stock quantity unit size weight volume colour colors material condition year time duration score
  rank points votes likes views replies comments answers stars count language license version level email website
  avatar logo note notes quote bio role department team position breadcrumb breadcrumbs features specs id code number
  street cuisine beds bedrooms baths bathrooms area floor agent agency tenure distance mileage skills`,
);

/** Words that tell one price, date or person from another. */
export const QUALIFIERS = setOf(
  "old regular original sale was total unit min max updated modified created last latest start end due short full",
);

/** Types that describe the site or the page's frame, and properties that lead from the subject to something else. */
export const BESIDE_THE_SUBJECT =
  /^(?:WebSite|Organization|NewsMediaOrganization|BreadcrumbList|ImageObject|VideoObject|SiteNavigationElement|FAQPage|ItemList)\b|(?:^|\.)(?:publisher|reviews?|comment|video|isPartOf|potentialAction|logo|breadcrumb|mainEntityOfPage|itemListElement|seller|author\.(?!name)\w+|(?:step|recipeInstructions)\.(?:url|image)|isRelatedTo|isSimilarTo|acceptedAnswer|worstRating|bestRating)\b/;

/** Types that say what a page is about more closely than `Article` or `WebPage` beside them. */
export const THING = /^(?:Recipe|Product|Event|Book|Movie|Restaurant|Course|JobPosting)\b/;

/** Keys that only say how the value of the key before them is held. */
export const HOLDERS = setOf("name text url value content amount content_url secure_url src item_list_element");

/** Words of class names that speak of layout and looks. */
export const PRESENTATION = setOf(
  `col column row cell grid flex block inline wrap wrapper container inner outer box item items list card content text
  link links left right center top bottom middle small medium large big bold normal light dark primary secondary muted
  font base color gray grey white black blue red green hidden visible show active first last odd even main views
  field value label span div css btn button icon full auto none align justify start end clearfix clear relative
  absolute line clamp truncate rounded border hover group leading tracking semibold uppercase style styles styled
  component module element section body header footer meta info data result results search entry post product mobile
  desktop default wide lazy lazyload lazyloaded loaded img responsive fluid node type the and has with not only
  heading typography root object cover spacing margin padding nowrap overflow underline weight width height float grow
  shrink order background transparent fixed tiny mini micro reset print noprint divider frame layout external`,
);

const CALL_TO_ACTION =
  /^\W*(?:add to|see|view|read|show|browse|click|visit|write|sign|log ?in|share|compare|buy|get|learn more|more|find|be the first|back to|go to|print|jump to|skip)\b/i;

/** Whether it is the words of a button or a link, such as "See all" or "Add to basket". */
export const isCallToAction = (text: string): boolean => CALL_TO_ACTION.test(text);

/** The same for captions that say the same, as "Director" and "Directors" do, or "Brand" and "Manufacturer". */
export const meaningOf = (caption: string): string =>
  knownName(caption) ?? caption.toLowerCase().replace(/\(s\)$|s$/, "");
