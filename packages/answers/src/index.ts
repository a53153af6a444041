export type { Agreement, Overruled } from "./agreement.ts";
export { type AnswersOptions, type LearnedFromAnswers, learnFromAnswers } from "./learn-from-answers.ts";
export { AnswerSample } from "./sample.ts";
