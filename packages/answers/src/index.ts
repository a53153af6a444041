export type { Agreement, Overruled } from "./agreement.ts";
export { type Answer, type KnownField, KnownValues } from "./known.ts";
export { type AnswersOptions, type LearnedFromAnswers, learnFromAnswers } from "./learn-from-answers.ts";
export { AnswerSample } from "./sample.ts";
export { learnWithinLimit, WORK_LIMIT } from "./work.ts";
