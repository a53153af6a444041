export { type Accuracy, type FieldAccuracy, type Mistake, measureAccuracy } from "./accuracy.ts";
export { check, type FieldHealth, type Health, HealthCheck, type Trouble } from "./check.ts";
export { type Diff, diff } from "./diff/diff.ts";
export { diffRules, type RuleChange } from "./diff/rules.ts";
export { diffValues, type ValueChange } from "./diff/values.ts";
export { PageToLabel } from "./page-to-label.ts";
export { type Repaired, type RepairOptions, repair } from "./repair/repair.ts";
export type { FieldRepair, RepairSource } from "./repair/report.ts";
export { type Doubt, doubtsOn, type PlacedDoubt, type Reading, type Suggestion, suggest } from "./suggest.ts";
