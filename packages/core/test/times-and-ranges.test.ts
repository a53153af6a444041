import { learn, load } from "@wrapsmith/core";
import { defaultBias } from "@wrapsmith/preset";
import { describe, expect, test } from "vitest";

const bias = defaultBias();
const WARNS = "null, with a warning";
const html = (text) =>
  `<html lang="en"><body><h1>A thing</h1><div class="value">${text}</div><p>Footer</p></body></html>`;
const feed = (text) =>
  `<?xml version="1.0"?><rss><channel><title>News</title><pubDate>${text}</pubDate></channel></rss>`;

const cases = (key, rows, page = html) =>
  test.each(rows)("%s as %j", (text, label, expected) => {
    const { wrapper } = learn({ bias, examples: [{ page: page(text), data: { [key]: label } }] });
    const saved = load(JSON.parse(JSON.stringify(wrapper)), bias);
    const read = (own) => {
      const { data, warnings } = saved.extract(page(own));
      return data.value === null && warnings[0]?.kind === "conversion" ? WARNS : data.value;
    };
    expect(Object.fromEntries(Object.keys(expected).map((own) => [own, read(own)]))).toEqual(expected);
  });
/** Times on one day, which the table leaves out. */
const onMayDay = (times) =>
  Object.fromEntries(
    Object.entries(times).map(([text, time]) => [`May 1, 2020 ${text}`, time === WARNS ? time : `2020-05-01T${time}`]),
  );

describe("words beside a time are read, or give a warning", () => {
  cases("value:datetime", [
    [
      "Mar 4, 2021 at 3:30 pm",
      "2021-03-04T15:30",
      onMayDay({
        "7:30p": "19:30",
        "12:05a": "00:05",
        "3:30 (pm)": "15:30",
        "3:30 de la tarde": "15:30",
        "7:30 Uhr abends": "19:30",
        "7:30 tonight": "19:30",
        "at 7:30": "07:30",
        "9:30 Eastern Time": "09:30",
        "9:30 pm by Ann": "21:30",
        "19:30 jioni": "19:30",
        "7:30 jioni": WARNS,
        "07:30 nm": WARNS,
        "jioni 7:30": WARNS,
        "10:30 Evening Star": WARNS,
        "half past 3 pm": WARNS,
        "ten past 3 pm": WARNS,
        "3点半": WARNS,
      }),
    ],
    [
      "4 Mar 2021 15:30",
      "2021-03-04T15:30",
      {
        ...onMayDay({ "09:30 updated": "09:30", "9:30 h": "09:30", "9:30 · news": "09:30", "7:30 jioni": WARNS }),
        "9:30 on Friday, 1 May 2020": "2020-05-01T09:30",
        "7:30 jioni, 1 May 2020": WARNS,
      },
    ],
    [
      "4 Mar 2021 15:30 in Hall B",
      "2021-03-04T15:30",
      onMayDay({ "9:30 in the yard": "09:30", "9:30 in the evening": "21:30" }),
    ],
  ]);
});

describe("zones", () => {
  cases("value:datetime", [
    [
      "4 Mar 2021 15:30 UTC",
      "2021-03-04T15:30Z",
      {
        ...onMayDay({
          "15:30 GMT + 8": "15:30+08:00",
          "15:30 UTC - 3": "15:30-03:00",
          "15:30 (UTC - 3:30)": "15:30-03:30",
          "15:30 UTC+5.30": "15:30+05:30",
          "15:30 GMT+0545": "15:30+05:45",
          "15:30 utc+2h": "15:30+02:00",
          "15:30": "15:30",
          "15:30 UTC+5.5": WARNS,
          "15:30 GMT+25": WARNS,
          "15:30 EST+1": WARNS,
          "15:30 +8": WARNS,
          "15:30 UTC - 3 Buenos Aires": WARNS,
          "10:00 GMT - 11:00 GMT": WARNS,
          "10:00 GMT - 11:00": WARNS,
          "15:30 CST": WARNS,
          "15:30 IST": WARNS,
          "15:30 (Pacific Time)": WARNS,
        }),
        "3:30 pm, 1 May 2020 EST": "2020-05-01T15:30-05:00",
        "3:30 pm IST, 1 May 2020": WARNS,
        "3:30 pm on 1 May 2020": "2020-05-01T15:30",
        "Tue, 05 Nov 2024 06:45:00 CST": "2024-11-05T06:45-06:00",
      },
    ],
    ["4 Mar 2021 15:30 UTC - 2 comments", "2021-03-04T15:30Z", onMayDay({ "15:30 UTC - 3 comments": "15:30Z" })],
    [
      "4 Mar 2021 15:30",
      "2021-03-04T15:30",
      onMayDay({ "15:30 IST": "15:30", "9:30 ET": "09:30", "15:30 <b>+5</b>": "15:30" }),
    ],
  ]);
  cases(
    "value:datetime",
    [
      [
        "05 Nov 2024 06:45 CST",
        "2024-11-05T06:45:00-06:00",
        {
          "Fri, 12 Jul 2024 09:30:00 CDT": "2024-07-12T09:30:00-05:00",
          "12 Jul 2024 09:30:00 UT": "2024-07-12T09:30:00Z",
          "Fri, 12 Jul 2024 09:30:00 IST": WARNS,
        },
      ],
    ],
    feed,
  );
});

describe("ISO 8601's other forms", () => {
  const forms = {
    "2021-03-15t15:30:00z": "2021-03-15T15:30:00Z",
    "20210315T153000Z": "2021-03-15T15:30:00Z",
    "20210315T0930-0500": "2021-03-15T09:30:00-05:00",
    "2021-12-31T24:00:00Z": "2022-01-01T00:00:00Z",
  };
  const others = { ...forms, "2021-12-31T24:00:01Z": WARNS };
  cases("value:datetime", [
    ["2021-03-04T15:30:00+01:00", "2021-03-04T15:30:00+01:00", others],
    ...Object.entries(forms).map((form) => [...form, others]),
  ]);
  cases("value:minutes", [
    ["PT45M", 45, { "-PT15M": -15, "PT-15M": -15, "-15 mins": -15, "Prep - 15 mins": 15, "Prep -15 mins": 15 }],
    ["-PT15M", -15, { PT1H: 60, "-P1D": -1440 }],
  ]);
});

describe("a range gives its start or its end, as labelled", () => {
  const ranges = {
    "7–13 July 2025": ["2025-07-07", "2025-07-13"],
    "30 August – 1 September 2025": ["2025-08-30", "2025-09-01"],
    "Fri 14th to Sun 16th March 2025": ["2025-03-14", "2025-03-16"],
    "March 14–16, 2025": ["2025-03-14", "2025-03-16"],
    "May 29 — June 2, 2025": ["2025-05-29", "2025-06-02"],
    "30 Dec – 2 Jan 2025": ["2024-12-30", "2025-01-02"],
    "30 Dec 2024 – 2 Jan 2025": ["2024-12-30", "2025-01-02"],
    "14.–16.03.2025": ["2025-03-14", "2025-03-16"],
    "28.02.–16.03.2025": ["2025-02-28", "2025-03-16"],
    "2025年3月14日～16日": ["2025-03-14", "2025-03-16"],
    "2025-03-14 – 2025-04-01": ["2025-03-14", "2025-04-01"],
    "2025-03-14/2025-03-16": ["2025-03-14", "2025-03-16"],
    "March 14 @ 9:00 am - March 16, 2025 @ 5:00 pm": ["2025-03-14", "2025-03-16"],
    "Friday, March 14, 2025 7pm – Sunday, March 16, 2025 5pm": ["2025-03-14", "2025-03-16"],
    "From 21 June 2025": ["2025-06-21", WARNS],
    "21 June 2025 onwards": ["2025-06-21", WARNS],
    "21 June 2025": ["2025-06-21", "2025-06-21"],
    "21 June 2025 – 10:00": ["2025-06-21", "2025-06-21"],
    "21 June 2025 – present": ["2025-06-21", WARNS],
    "until 21 June 2025": [WARNS, "2025-06-21"],
    "14 & 16 March 2025": [WARNS, WARNS],
    "30–2 June 2025": [WARNS, WARNS],
  };
  const side = (at) => Object.fromEntries(Object.entries(ranges).map(([text, days]) => [text, days[at]]));
  cases("value", [
    [
      "14–16 May 2025, 10:00",
      "2025-05-14T10:00",
      { "1–2 June 2025, 9:00": "2025-06-01T09:00", "March 14 @ 9:00 am - March 16, 2025 @ 5:00 pm": WARNS },
    ],
    [
      "14 May 2025 10:00 – 16 May 2025 12:00",
      "2025-05-16T12:00",
      { "1 June 2025 9:00 – 2 June 2025 17:30": "2025-06-02T17:30" },
    ],
    ["14–16 March 2025", "2025-03-14", side(0)],
    ["14–16 March 2025", "2025-03-16", side(1)],
    ["March 14-16, 2025", "2025-03-16", side(1)],
    ["30 Dec 2023 – 2 Jan 2024", "2023-12-30", side(0)],
    ["30 Dec 2023 – 2 Jan 2024", "2024-01-02", side(1)],
    ["4 Mar 21", "2021-03-04", { "March 14-16, 2025": WARNS, "14–16 March 2025": WARNS }],
  ]);
});
