// What a conversion cannot tell from the page, and the user can: which day a date is, and where a link starts from.

import { WrapsmithError } from "@wrapsmith/core";
import { shownAt } from "@wrapsmith/core/tools";
import type { ExamplesFile } from "@wrapsmith/node";
import { dataOn } from "../labels/edits.ts";
import { labelsAt, readMarks } from "../labels/marks.ts";
import type { Library } from "../pages/library.ts";
import type { FieldView, Question } from "../protocol.ts";
import type { Session } from "../session.ts";

/** At most one for each field that has a conversion and could not be learned. */
export async function questionsAbout(fields: readonly FieldView[], session: Session): Promise<Question[]> {
  const questions: Question[] = [];
  for (const field of fields) {
    const question = field.failure && field.fields.length === 0 && (await questionAbout(field, session));
    questions.push(...(question ? [question] : await questionsAbout(field.fields, session)));
  }
  return questions;
}

async function questionAbout({ name, path }: FieldView, session: Session): Promise<Question | undefined> {
  const { draft, library, trainer } = session;
  for (const page of new Set(draft.file.examples.flatMap((example) => library.numberOf(example) ?? []))) {
    // A page that cannot be read says so when it is opened.
    const open = await library.open(page).catch(() => undefined);
    const conversion = open?.conversionOf(name);
    if (!open || !conversion) continue;
    const marks = readMarks(dataOn(page, draft.file, library), open, trainer.match(open.page, draft.schema));
    for (const { label, span } of labelsAt(marks, path)) {
      if (!span || conversion.parseLabel(label.value ?? label.text) !== undefined) continue;
      const [{ values = [] } = {}] = conversion.mentions(shownAt(span));
      const asked = { path, page, value: open.publish(span) };
      if (values.length > 1) return { ...asked, meanings: values.filter((value) => typeof value !== "boolean") };
      if (conversion.name === "url" && values.length === 0 && !open.page.url) return { ...asked, meanings: "address" };
    }
  }
  return undefined;
}

/** The file with the site's address in each example whose page has none. */
export function withAddress(file: ExamplesFile, typed: string, library: Library): ExamplesFile {
  const address = URL.parse(typed.includes("://") ? typed.trim() : `https://${typed.trim()}`);
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password)
    throw new WrapsmithError("Give a web address with no password in it, such as https://shop.example/.");
  const examples = file.examples.map((example) => {
    const isFile = library.entries[library.numberOf(example) ?? -1]?.source.kind === "file";
    return isFile && !example.url ? { ...example, url: address.href } : example;
  });
  return { ...file, examples };
}
