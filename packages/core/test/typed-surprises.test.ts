import { learn, load } from "@wrapsmith/core";
import * as run from "@wrapsmith/core/run";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";

const bias = defaultBias();
const WARNS = "null, with a warning";

/** A text may start with its page's language, as in "de|1,5". */
function shows(written) {
  const [text, language] = written.split("|").reverse();
  return `<html${language ? ` lang="${language}"` : ""}><body><h1>A thing</h1><div class="value">${text}</div><p>Footer</p></body></html>`;
}
const learnFrom = (key, ...pairs) =>
  learn({ bias, examples: pairs.map(([text, label]) => ({ page: shows(text), data: { [key]: label } })) }).wrapper;

function expectValues(wrapper, expected) {
  const saved = load(JSON.parse(JSON.stringify(wrapper)), bias);
  const read = (text) => {
    const { data, warnings } = saved.extract(shows(text));
    if (warnings.length === 0) return data.value;
    return data.value === null && warnings[0].kind === "conversion" ? WARNS : [data.value, warnings];
  };
  expect(Object.fromEntries(Object.keys(expected).map((text) => [text, read(text)]))).toEqual(expected);
}
const cases = (key, rows) =>
  test.each(rows)("%s as %j", (text, label, expected) => expectValues(learnFrom(key, [text, label]), expected));

describe("numbers", () => {
  cases("value", [
    [
      "de|1.299,50 €",
      1299.5,
      {
        "en|€1,299": 1299,
        "en|€12.50": 12.5,
        "en|12,50 €": 12.5,
        "fr|1 299,5 €": 1299.5,
        "en|1.299 €": WARNS,
        "de-AT|1.299 €": 1299,
      },
    ],
    ["1.299,50 €", 1299.5, { "en|€1,299": WARNS, "1.299 €": 1299, "qq|1.299 €": 1299 }],
    ["en|1,299.50 €", 1299.5, { "de|1.299 €": 1299, "de|1,299 €": WARNS, "de_DE|3,50 €": 3.5, "en|3 € EUR": 3 }],
    ["de|12.50 kg", 12.5, { "fr|1.299 kg": WARNS, "de|1.299 kg": 1.299 }],
    ["de|14,50 €", 14.5, { "de|-,99 €": 0.99, "de|€ –,50": 0.5, "de|-0,99 €": -0.99, "de|-,99": WARNS }],
    ["de|-,99 €", 0.99, { "de|3,50 €": 3.5 }],
    ["CHF 12.50", 12.5, { "CHF –.50": 0.5, "CHF 12.–": 12, "CHF -0.50": -0.5, "EUR 3.50": WARNS }],
    [
      "$8.50",
      8.5,
      {
        "C$12.50": WARNS,
        "$12.50 CAD": WARNS,
        "R$ 16.00": WARNS,
        "AU $3": WARNS,
        "CAD $3": WARNS,
        "3 $ CA": WARNS,
        "<i>HK$</i>3": WARNS,
      },
    ],
    ["$8.50", 8.5, { "RRP $3": 3, "$3 OFF": 3, "-$.50": -0.5, "$-.50": -0.5 }],
    ["US $8.50", 8.5, { US$3: 3, "$3 USD": 3, "C $3": WARNS }],
    [
      "en|₹950",
      950,
      { "en|₹1.5 L": WARNS, "en|₹2 Lac": WARNS, "en|₹3 लाख": WARNS, "en|₹1,50,000": 150000, "en|₹5 each": 5 },
    ],
    ["id|Rp 950", 950, { "id|Rp 2 jt": WARNS }],
    ["▲ 0.75", 0.75, { "▼ 1.25": WARNS, "1.25 ↓": WARNS, "<i>▼</i> 1.25": WARNS, "▼ -1.25": -1.25, "▲ 2.5": 2.5 }],
    ["▼ 0.75", -0.75, { "▼ 1.25": -1.25, "▲ 2.5": 2.5 }],
    ["▼ 180.5", 180.5, { "▼ 179.25": 179.25 }],
  ]);

  test("examples may be in languages with different marks", () =>
    expectValues(learnFrom("value", ["en|1,299.50", 1299.5], ["de|2.400,10", 2400.1]), {
      "en|1,500": 1500,
      "de|1.500": 1500,
    }));

  test("data is written alike in every language", () => {
    const declares = (weight, language) =>
      `<html lang="${language}"><meta name="weight" content="${weight}"><h1>Flour</h1>`;
    const { wrapper } = learn({ bias, examples: [{ page: declares("2.5", "en"), data: { weight: 2.5 } }] });
    expect(wrapper.extract(declares("1.250", "de"))).toEqual({ data: { weight: 1.25 }, warnings: [] });
  });

  test("a format of version 1 reads as it did", () => {
    const file = JSON.parse(JSON.stringify(learnFrom("value", ["en|$8.50", 8.5])));
    Object.assign(file.fields[0].conversion, { version: 1, format: { decimal: ".", units: ["$"] } });
    expectValues(load(file, bias), { "en|C$12.50": 12.5, "en|▼ $2": 2, "de|$1.299": 1.299 });
  });
});

describe("a number in parts", () => {
  test.each([
    (whole, cents) => `€ ${whole}<sup>${cents}</sup>`,
    (whole, cents) => `<span class="a">$</span><span class="b">${whole}</span><span class="c">${cents}</span>`,
    (whole, cents) => `<span>$</span>\n <span>${whole}</span>\n <span>${cents}</span>`,
    (whole, cents) => `<span>${whole}</span><span>,</span><span>${cents}</span> zł`,
    (whole, cents) => `<span>${whole}</span> <span>.</span> <span>${cents}</span>`,
    (whole, cents) => `${whole}<sup>€${cents}</sup>`,
    (whole, cents) => `<div>${whole}</div><div>${cents}</div>`,
    (whole, cents) => `<b>${whole}</b><sup>${cents}</sup> <i>kr</i>`,
  ])("%s", (price) => {
    const expected = { [price(3, "05")]: 3.05, [price(139, "00")]: 139, [price("1 299", 50)]: 1299.5 };
    expectValues(learnFrom("value", [price(24, 95), 24.95]), expected);
    expectValues(learnFrom("value", [price(24, "00"), 24]), expected);
  });

  cases("value", [
    [
      "€ 24<sup>95</sup>",
      24.95,
      { "€ 1.299<sup>00</sup>": 1299, "€ 1.299": 1299, "€ 7": 7, "€ 7<sup>-</sup>": 7, "€ 7<sup>1</sup>": WARNS },
    ],
    ["€ 24", 24, { "€ 7<sup>12</sup>": WARNS }],
  ]);

  test("in records", () => {
    const list = (...rows) =>
      `<ul>${rows.map(([name, whole, cents]) => `<li><h3>${name}</h3><p><span>$</span><span>${whole}</span><sup>${cents}</sup></p>`).join("")}</ul>`;
    const page = list(["Wok", 24, 95], ["Pan", 8, "00"], ["Pot", 12, 50]);
    const { wrapper } = learn({
      bias,
      examples: [{ page, data: { items: [{ name: "Wok", price: 24.95 }, { name: "Pan", price: 8 }, "..."] } }],
    });
    expect(wrapper.extract(page).data.items.map(({ price }) => price)).toEqual([24.95, 8, 12.5]);
  });
});

describe("dates", () => {
  const several = [
    "14 & 15 Mar 2021",
    "Fri 14 and Sat 15 Mar 2021",
    "14th and 15th March 2021",
    "14, 15 Mar 2021",
    "14/15 Mar 2021",
    "14 to 16 Mar 2021",
    "28 Feb & 1 Mar 2021",
    "14. und 15. Mar 2021",
  ];
  cases("value", [
    [
      "en-US|03/14/2021",
      "2021-03-14",
      {
        "en-GB|03/04/2021": "2021-04-03",
        "de|03.04.2021": "2021-04-03",
        "en-US|03/04/2021": "2021-03-04",
        "03/04/2021": "2021-03-04",
      },
    ],
    [
      "en-US|03/14/2021",
      "2021-03-14",
      { "de|03/04/2021": WARNS, "de|03/24/2021": "2021-03-24", "fr|4 août 2021": "2021-08-04" },
    ],
    [
      "de|14.03.2021",
      "2021-03-14",
      { "en|03/04/2021": WARNS, "en-US|03/04/2021": "2021-03-04", "fr|03/04/2021": "2021-04-03" },
    ],
    ["03/14/2021", "2021-03-14", { "en-GB|03/04/2021": WARNS }],
    ["pl|4 listopada 2021", "2021-11-04", { "hr|4. listopada 2021.": "2021-10-04" }],
    ["4 Mar 2021", "2021-03-04", Object.fromEntries(several.map((text) => [text, WARNS]))],
    ["4 Mar 2021", "2021-03-04", { "Issue 3, 15 Mar 2021": "2021-03-15", "Room 2 on 15 Mar 2021": "2021-03-15" }],
    ["4 มีนาคม 2565", "2022-03-04", { "29 ก.พ. 2567": "2024-02-29", "1 มกราคม ค.ศ. 2020": "2020-01-01" }],
    ["14/03/2021", "2021-03-14", { "th|14/03/2565": "2022-03-14", "14/03/2565": WARNS, "fa|۱۴۰۰/۱۲/۱۳": WARNS }],
    ["14/03/2565", "2022-03-14", { "15/04/2566": "2023-04-15" }],
    ["ngày 4 tháng 3 năm 2022", "2022-03-04", { "5 Th12 2021": "2021-12-05" }],
    [
      "hi|4 मार्च 2022",
      "2022-03-04",
      { "hi|5 फरवरी 2021": "2021-02-05", "hi|5 अक्टूबर 2021": "2021-10-05", "hi|5 दिसम्बर 2021": "2021-12-05" },
    ],
  ]);
  cases("value:date", [["4 มีนาคม 2565", "4 มีนาคม 2565", { "5 เมษายน 2566": "2023-04-05" }]]);

  test("examples may be in languages with different orders", () =>
    expectValues(learnFrom("value", ["en-US|03/14/2021", "2021-03-14"], ["en-GB|15/03/2021", "2021-03-15"]), {
      "en-US|01/02/2021": "2021-01-02",
      "en-GB|01/02/2021": "2021-02-01",
    }));
});

describe(":datetime", () => {
  cases("value:datetime", [
    [
      "Mar 4, 2021 at 3:30 pm",
      "2021-03-04T15:30:00",
      {
        "May 1, 2020 12:05 a.m.": "2020-05-01T00:05:00",
        "9 PM, May 1, 2020": "2020-05-01T21:00:00",
        "May 1, 2020, 12 noon": "2020-05-01T12:00:00",
        "May 1, 2020 9:00 pm EDT": "2020-05-01T21:00:00-04:00",
        "May 1, 2020 21:00 (GMT+5:30)": "2020-05-01T21:00:00+05:30",
        "Fri, 01 May 2020 21:00:07 -0700": "2020-05-01T21:00:07-07:00",
        "May 1, 2020 <b>9:15</b> <i>pm</i>": "2020-05-01T21:15:00",
        "May 1, 2020": WARNS,
        "May 1, 2020 10:00-11:00": WARNS,
        "May 1, 2020, 7-9 pm": WARNS,
        "May 1, 2020 25:00": WARNS,
        "–": null,
      },
    ],
    [
      "2021-03-04T15:30:00+01:00",
      "2021-03-04T15:30:00+01:00",
      { "2020-05-01T09:00:00.250Z": "2020-05-01T09:00:00Z", "2020-05-01T09:00-05:00": "2020-05-01T09:00:00-05:00" },
    ],
    [
      "2021-03-04T15:30:00.000Z",
      "2021-03-04T15:30:00.000Z",
      { "2020-05-01T09:00:00.250Z": "2020-05-01T09:00:00.250Z" },
    ],
    ["4 Mar 2021 15:30 UTC", "2021-03-04T15:30+00:00", { "1 May 2020 09:00 GMT": "2020-05-01T09:00+00:00" }],
    [
      "de|24.03.2021, 15.30 Uhr",
      "24.03.2021, 15.30 Uhr",
      { "de|01.05.2020, 9 Uhr MESZ": "2020-05-01T09:00:00+02:00", "de|12:30 am 01.05.2020": "2020-05-01T12:30:00" },
    ],
    ["fr|4 mars 2021 à 15h30", "2021-03-04T15:30:00", { "fr|1er mai 2020 à 9 h": "2020-05-01T09:00:00" }],
    [
      "<p>4 Mar 2021</p><p>15:30</p>",
      "2021-03-04T15:30:00",
      { "<p>1 May 2020</p><p>09:00</p>": "2020-05-01T09:00:00" },
    ],
  ]);
  cases("value", [["4 Mar 2021 15:30", "2021-03-04T15:30", { "1 May 2020 09:00": "2020-05-01T09:00" }]]);
});

describe(":minutes", () => {
  cases("value:minutes", [
    [
      "1 hr 15 mins",
      75,
      {
        "45 mins": 45,
        "2 hours": 120,
        "1 hour and 5 minutes": 65,
        "1h30": 90,
        "1h 5m": 65,
        "1½ hours": 90,
        "1 1/2 hrs": 90,
        "1.5 h": 90,
        "1/2 hour": 30,
        "90 sec": 1.5,
      },
    ],
    [
      "1 hr 15 mins",
      75,
      {
        "1 day, 2 hours": 1560,
        "1,200 minutes": 1200,
        "About 20 min.": 20,
        "1:15:30": 75.5,
        "3:45 min": 3.75,
        "1 Std. 5 Min.": 65,
        "–": null,
        "45 minutes mins": 45,
      },
    ],
    [
      "1 hr 15 mins",
      75,
      {
        "10-15 mins": WARNS,
        "1 hr to 2 hrs": WARNS,
        "1 hr plus 20 mins chilling": WARNS,
        "an hour and 5 mins": WARNS,
        "1 hour and a half": WARNS,
        "1:15": WARNS,
        45: WARNS,
        Overnight: WARNS,
        "2 months": WARNS,
      },
    ],
    ["PT1H15M", "75", { P0DT2H30M: 150, PT45M: 45, P1D: 1440, "P0Y0M0DT0H35M0.000S": 35, PT0S: 0, P1M: WARNS }],
    ["45 mins", 45, { "1 hr 15 mins": 75 }],
    ["Total: 1 hr 15 mins", "1 hr 15 mins", { "Total: 20 mins": 20 }],
    ["1:15", 75, { "0:40": 40 }],
    ["3:45", 3.75, { "10:30": 10.5 }],
    ["45", 45, { 20: 20, "1 hr": 60 }],
    ["<b>45</b> <i>mins</i>", 45, { "<b>1</b> <i>hr</i> <b>15</b> <i>mins</i>": 75 }],
    [
      'Cook <span class="m">45 mins</span>',
      45,
      { 'Cook <span class="h">1 hr</span> <span class="m">15 mins</span>': 75 },
    ],
  ]);

  test("a plain number's failure suggests it", () => {
    for (const markup of ["", '<img src="/pie.jpg?q=75">'])
      expect(() => learnFrom("value", [`1 hr 15 mins${markup}`, 75])).toThrow(
        /"1 hr 15 mins" as that, end the key in :minutes/,
      );
  });
});

test("the new conversions load without the learner", () => {
  const data = { "time:minutes": 75, "at:datetime": "2021-03-04T15:30:00" };
  const page = shows("<p>1 hr 15 mins</p><time>4 Mar 2021 15:30</time>");
  const file = learn({ bias, examples: [{ page, data }] }).wrapper.toJSON();
  expect(run.load(file, bias, [run.minutesConversion, run.datetimeConversion]).extract(page).data).toEqual({
    time: 75,
    at: "2021-03-04T15:30:00",
  });
});
