// General knowledge of schema.org, Open Graph and HTML.

/** Properties that hold a subject's data, by the name that a field gets for them. */
const PROPERTIES: Readonly<Record<string, string>> = {
  title: "title headline name",
  author: "author authors creator byline",
  description: "description summary excerpt abstract snippet",
  image: "image thumbnail thumbnail_url",
  date: "date date_published published published_time date_posted start_date pubdate",
  body: "body article_body",
  price: "price low_price",
  currency: "currency price_currency",
  brand: "brand manufacturer producer",
  sku: "sku product_id retailer_item_id",
  gtin: "gtin gtin8 gtin12 gtin13 gtin14 ean",
  rating: "rating rating_value",
  reviews: "review_count rating_count",
  category: "category recipe_category article_section section",
  ingredients: "ingredient ingredients recipe_ingredient",
  instructions: "instruction instructions recipe_instructions directions steps",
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
  Object.entries(PROPERTIES).flatMap(([name, keys]) => keys.split(" ").map((key) => [key, name] as const)),
);

/** Types that describe the site or the page's frame, and properties that lead from the subject to something else. */
export const BESIDE_THE_SUBJECT =
  /^(?:WebSite|Organization|NewsMediaOrganization|BreadcrumbList|ImageObject|VideoObject|SiteNavigationElement|FAQPage|ItemList)\b|(?:^|\.)(?:publisher|reviews?|comment|video|isPartOf|potentialAction|logo|breadcrumb|mainEntityOfPage|itemListElement|seller)\b/;

/** Types that say what a page is about more closely than `Article` or `WebPage` beside them. */
export const THING = /^(?:Recipe|Product|Event|Book|Movie|Restaurant|Course|JobPosting)\b/;

/** Keys that only say how the value of the key before them is held. */
export const HOLDERS: ReadonlySet<string> = new Set(
  "name text url value content amount content_url secure_url src item_list_element".split(" "),
);

/** Words of class names that speak of layout and looks. */
export const PRESENTATION: ReadonlySet<string> = new Set(
  `col column row cell grid flex block inline wrap wrapper container inner outer box item items list card content text
  link links left right center top bottom middle small medium large big bold normal light dark primary secondary muted
  font size base color gray grey white black blue red green hidden visible show active first last odd even main views
  field value label span div css btn button icon full auto none align justify start end clearfix clear relative
  absolute line clamp truncate rounded border hover group leading tracking semibold uppercase style styles styled
  component module element section body header footer meta info data result results search entry post product mobile
  desktop default wide lazy lazyload lazyloaded loaded img responsive fluid node type the and has with not only
  heading typography root object cover spacing margin padding nowrap overflow underline weight width height`.split(
    /\s+/,
  ),
);
