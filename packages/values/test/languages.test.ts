import { execFileSync } from "node:child_process";
import {
  datesMentionedIn,
  dateTimesMentionedIn,
  learnDateFormat,
  learnDateTimeFormat,
  readDate,
  readDateTime,
  readDuration,
} from "@wrapsmith/values";
import { describe, expect, test } from "vitest";

const CLAIMED = "en de fr es it pt nl pl ru sv da nb fi cs tr ro hu el uk id ar hi he th vi ja ko zh".split(" ");
const REGIONAL = "en-GB en-IN en-CA fr-CA es-MX pt-PT de-AT de-CH ar-EG ar-SY ar-MA zh-TW".split(" ");
const STYLES = ["short", "medium", "long", "full"];
const excerpt = (text, language) => ({ text, before: "", after: "", language });
const MOMENTS = Array.from(
  { length: 24 },
  (_, hour) => new Date(Date.UTC(2020 + (hour % 3), hour % 12, 1 + hour, hour, 2 * hour)),
);
const EXAMPLE = new Date(Date.UTC(2022, 2, 24, 15, 30));

describe.each([...CLAIMED, ...REGIONAL])("what Intl writes in %s", (locale) => {
  const languages = CLAIMED.includes(locale) ? [locale, undefined] : [locale];

  test.each(STYLES)("%s dates", (dateStyle) => {
    const { format } = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" });
    const day = (moment) => moment.toISOString().slice(0, 10);
    // With no `lang`, nothing says that "24/3/65" is Thai, or which language's "mar" is meant.
    for (const language of locale === "th" && dateStyle === "short" ? [locale] : languages) {
      const [example, ...others] = [EXAMPLE, ...MOMENTS].map((moment) => excerpt(format(moment), language));
      expect(
        datesMentionedIn(example).flatMap(({ values }) => values),
        example.text,
      ).toContain(day(EXAMPLE));
      const learned = learnDateFormat([{ ...example, value: day(EXAMPLE) }], language ? [] : others);
      expect(others.map((other) => [other.text, readDate(other, learned)])).toEqual(
        MOMENTS.map((moment) => [format(moment), { value: day(moment) }]),
      );
    }
  });

  test.each([
    ["short", "short"],
    ["medium", "medium"],
    ["long", "long"],
    ["full", "short"],
  ])("%s dates with %s times", (dateStyle, timeStyle) => {
    const { format } = new Intl.DateTimeFormat(locale, { dateStyle, timeStyle, timeZone: "UTC" });
    const iso = (moment) => moment.toISOString().slice(0, 19) + (timeStyle === "long" ? "Z" : "");
    const example = excerpt(format(EXAMPLE), locale);
    expect(
      dateTimesMentionedIn(example).flatMap(({ values }) => values),
      example.text,
    ).toContain(iso(EXAMPLE));
    const learned = learnDateTimeFormat([{ ...example, value: iso(EXAMPLE) }], []);
    expect(MOMENTS.map((moment) => [format(moment), readDateTime(excerpt(format(moment), locale), learned)])).toEqual(
      MOMENTS.map((moment) => [format(moment), { value: iso(moment) }]),
    );
  });

  test.each(["long", "short"])("%s durations", (unitDisplay) => {
    const counted = (count, unit) => new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay }).format(count);
    for (const type of ["unit", "conjunction"]) {
      const text = new Intl.ListFormat(locale, { type }).format([counted(3, "hour"), counted(25, "minute")]);
      for (const language of unitDisplay === "long" ? languages : [locale])
        expect(readDuration(excerpt(text, language), {}), text).toEqual({ value: 205 });
    }
  });
});

test("a language that Intl does not know is not read as the host's", () => {
  const script = `import { datesMentionedIn } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    console.log(JSON.stringify(datesMentionedIn({ text: "5 ožujka 2020, 6 May 2020", before: "", after: "", language: "qq" }).map(({ values }) => values)));`;
  const env = { ...process.env, LC_ALL: "hr_HR.UTF-8", TZ: "Pacific/Kiritimati" };
  expect(JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], { env }))).toEqual([
    ["2020-05-06"],
  ]);
});
