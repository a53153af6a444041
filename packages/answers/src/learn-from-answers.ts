import type { Field, FieldMessage, LabelledPage, Learned, LearnOptions, Page, Rule } from "@wrapsmith/core";
import { learn, Wrapper, WrapsmithError } from "@wrapsmith/core";
import { fieldPath, Locator, lengthOf, toPage, withBuiltIn } from "@wrapsmith/core/tools";
import { type Agreement, agreementOn, supportOf, withAgreement } from "./agreement.ts";
import { valuePairs } from "./compare.ts";
import { scoreOf } from "./disputes.ts";
import { type Lesson, labelsOf } from "./lessons.ts";
import { AnswerSample } from "./sample.ts";
import { type PlugIns, search, type Trial } from "./search.ts";
import { keyOf, type Shape, shapesOf, valueIn } from "./shape.ts";
import { Testimony } from "./testimony.ts";

export interface AnswersOptions extends PlugIns {
  /** Pages, each with data that may be wrong here and there. At most 50 are looked at. */
  readonly answers: readonly LabelledPage[];
}

export interface LearnedFromAnswers extends Pick<Learned<Data>, "wrapper" | "failures" | "notices"> {
  readonly agreement: readonly Agreement[];
  /** The few confirmed answers that the wrapper was learned from, as labels. */
  readonly examples: readonly { readonly page: Page; readonly name: string; readonly data: Data }[];
  /** The rules that those labels alone do not lead to, by the field's dotted name. */
  readonly rules: Readonly<Record<string, Rule>>;
}

type Data = Record<string, unknown>;
type Answer = LearnedFromAnswers["examples"][number];

/** A field of the page, which lies in the plain records `parents`. */
interface Subject {
  readonly parents: readonly string[];
  readonly testimony: Testimony;
  readonly trial: Trial;
}

/** The share of a field's answers that must be on their pages: as typed for a search, and at least reworded after it. */
const ON_THE_PAGES = { typed: 0.1, reworded: 1 / 3 };
const LABELLED_PAGES = 3;

/** Learns a wrapper from imperfect answers. A field that cannot be learned is left out, and is among the `failures`. */
export function learnFromAnswers({ answers: all, ...plugIns }: AnswersOptions): LearnedFromAnswers {
  const answers = sampleOf(all);
  const [failures, notices]: [FieldMessage[], FieldMessage[]] = [[], []];
  const [locator, conversions] = [new Locator(plugIns.bias), withBuiltIn(plugIns.conversions)];

  const subjectsOf = (shape: Shape, parents: readonly string[]): Subject[] => {
    const names = [...parents, shape.name];
    if (shape.fields && !shape.many) return shape.fields.flatMap((inner) => subjectsOf(inner, names));
    const said = answers.map(({ data, ...page }) => ({
      ...page,
      value: valueIn(
        parents.reduce((own, name) => Object(own[name]), data),
        shape,
      ),
    }));
    const whole = new Testimony(shape, said, locator).typed(conversions);
    const keeping = (own: Testimony, faultOf: (shape: Shape) => string | undefined): Testimony | undefined => {
      const faults = own.valueShapes
        .map((one) => ({ field: one.path, message: faultOf(one) ?? "" }))
        .filter(({ message }) => message);
      failures.push(...faults);
      return own.narrowed(({ path }) => !faults.some(({ field }) => field === path));
    };
    for (const own of whole.valueShapes)
      if (!whole.hasAnswers(own))
        notices.push({ field: own.path, message: "no answer has a value, so it is left out." });
    const answered = whole.narrowed((own) => whole.hasAnswers(own));
    const shown = answered && keeping(answered, (own) => absence(answered.placesOf(own).onPage, ON_THE_PAGES.typed));
    const trial = shown && search(shown, plugIns);
    const testimony = trial && keeping(shown, (own) => lackOfSupport(own, trial, shown));
    return testimony ? [{ parents, testimony, trial }] : [];
  };
  const subjects = shapesOf(
    answers.map(({ data }) => data),
    conversions,
  ).flatMap((shape) => subjectsOf(shape, []));
  if (subjects.length === 0 && failures.length === 0) throw new WrapsmithError("The answers hold no value.");
  if (subjects.length === 0)
    return { wrapper: new Wrapper([]), agreement: [], examples: [], rules: {}, failures, notices };

  const { learned, examples, rules } = learnConfirmed(subjects, answers, plugIns);
  const agreement: Agreement[] = [];
  const judge = (fields: readonly Field[], parent: string): Field[] =>
    fields.map((field) => {
      const path = fieldPath(parent, field.name);
      const { testimony } = subjects.find((own) => own.testimony.shape.path === path) ?? {};
      if (!testimony) return { ...field, fields: judge(field.fields, path) };
      const byPage = testimony.beside(field);
      agreement.push(...testimony.valueShapes.map((own) => agreementOn(own.path, byPage, testimony)));
      return withAgreement(field, byPage, testimony);
    });
  return {
    ...{ examples, rules, agreement },
    wrapper: new Wrapper(judge(learned.wrapper.fields, ""), learned.wrapper.pages),
    failures: [...failures, ...learned.failures],
    notices: [...notices, ...learned.notices],
  };
}

function sampleOf(all: readonly LabelledPage[]): Answer[] {
  const usable = [...all.entries()].filter(([, { data }]) => typeof data === "object" && data !== null);
  if (usable.length === 0) throw new WrapsmithError("There are no answers to learn from.");
  const sample = new AnswerSample<Answer>();
  const seen = new Set<string>();
  for (const turn of sample.turns(usable.length)) {
    const [index, answer] = usable[turn] as (typeof usable)[number];
    const page = toPage(answer);
    // Two examples of one page would have to agree.
    if (seen.size < seen.add(page.source).size)
      sample.add(
        index,
        { page, name: answer.name ?? `answer ${index + 1}`, data: answer.data as Data },
        lengthOf(page),
      );
  }
  return sample.answers;
}

function absence(onPage: number, needed: number): string | undefined {
  if (onPage >= needed) return undefined;
  return `its answers are not on the pages (${Math.round(100 * onPage)}% are), so no rule can read them.`;
}

function lackOfSupport({ path }: Shape, { byPage, failure }: Trial, testimony: Testimony): string | undefined {
  const { answers, shown, given } = supportOf(path, byPage, testimony);
  const absent = absence(shown / answers, ON_THE_PAGES.reworded);
  if (absent || (2 * given >= shown && given >= Math.min(2, shown))) return absent;
  return (
    failure ?? `no rule gives most of its answers. The best gives ${given} of the ${shown} that are on their pages.`
  );
}

/** Learns all the fields at once, from the search's lessons and a few more confirmed answers. */
function learnConfirmed(
  subjects: readonly Subject[],
  answers: readonly Answer[],
  plugIns: PlugIns,
): Pick<LearnedFromAnswers, "examples" | "rules"> & { learned: Learned<Data> } {
  const taught = new Set(subjects.flatMap(({ trial }) => trial.lessons.map(({ at }) => at)));
  const order = [...new Set([...taught, ...answers.keys()])];
  const withConfirmed = ({ lessons, byPage }: Trial): Lesson[] => {
    const others = order.filter((at) => !lessons.some((lesson) => lesson.at === at));
    const confirmed = others.filter((at) => valuePairs(byPage[at] ?? []).some(({ verdict }) => verdict === "same"));
    const more = confirmed.slice(0, Math.max(0, LABELLED_PAGES - lessons.length));
    return [...lessons, ...more.map((at) => ({ at, pairs: byPage[at] ?? [] }))];
  };
  const learnPinning = (pinned: readonly Subject[]): ReturnType<typeof learnConfirmed> => {
    const labels = new Map<number, Data>();
    for (const subject of subjects) {
      const { parents, testimony, trial } = subject;
      for (const lesson of pinned.includes(subject) ? trial.lessons : withConfirmed(trial)) {
        const own = labelsOf(lesson, testimony);
        if (own !== undefined)
          labels.set(lesson.at, merged(labels.get(lesson.at), [...parents, keyOf(testimony.shape)], own));
      }
    }
    const examples = [...labels].map(([at, data]) => ({ ...(answers[at] as Answer), data }));
    const rules = Object.fromEntries(pinned.flatMap(({ testimony, trial }) => rulesOf(trial.field, testimony.shape)));
    const unlabelled = answers.filter((_, at) => !labels.has(at)).map(({ page }) => page);
    const options: LearnOptions<Data> = { ...plugIns, examples, unlabelled, rules, partial: true };
    return { learned: learn(options) as Learned<Data>, examples, rules };
  };

  const free = learnPinning([]);
  const worse = subjects.filter(({ parents, testimony, trial }) => {
    const inner = (own: Pick<Field, "fields"> | undefined, name: string): Field | undefined =>
      own?.fields.find((field) => field.name === name);
    const field = inner(
      parents.reduce<Pick<Field, "fields"> | undefined>(inner, free.learned.wrapper),
      testimony.shape.name,
    );
    return scoreOf(testimony.beside(field)) < scoreOf(testimony.beside(trial.field));
  });
  return worse.length > 0 ? learnPinning(worse) : free;
}

function merged(data: Data | undefined, [name = "", ...rest]: readonly string[], labels: unknown): Data {
  return { ...data, [name]: rest.length > 0 ? merged(data?.[name] as Data | undefined, rest, labels) : labels };
}

function rulesOf(field: Field | undefined, { path, fields = [] }: Shape): [string, Rule][] {
  const inner = fields.flatMap((own) =>
    rulesOf(
      field?.fields.find(({ name }) => name === own.name),
      own,
    ),
  );
  return field?.rule ? [[path, field.rule.toJSON()], ...inner] : inner;
}
