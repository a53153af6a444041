// For tools that work on labels or inside a wrapper, as @wrapsmith/health and the studio do.

export { mergePageProfiles, profilePages } from "@wrapsmith/html";
export type { ValueProfile } from "@wrapsmith/values";
export { groupBy, mean, minBy, oddityOf, profileValues, resemblance } from "@wrapsmith/values";
export type { Label, Labelling, ListLabelling } from "./labels/labelling.ts";
export { AND_SO_ON, readLabelling } from "./labels/labelling.ts";
export { Locator, occurrenceNumber } from "./labels/locate.ts";
export { plainPath, readLabellingFor } from "./labels/typing.ts";
export type { ValueType } from "./language/conversion.ts";
export { lengthOf, MAX_UNLABELLED_PAGES, SAMPLE_SIZE, sampleWithin } from "./learn/examples.ts";
export { heeding } from "./learn/expectations.ts";
export { rounded } from "./odds.ts";
export { captionWords } from "./run/caption-profile.ts";
export type { Column } from "./run/column.ts";
export { allColumns, hasValue, readColumns } from "./run/column.ts";
export { DOUBTFUL, doubtAbout, isUnsure } from "./run/doubt.ts";
export { breachesIn } from "./run/expectation.ts";
export { fieldPath, findsOf, isUsual, ownFields, rulesOf } from "./run/field.ts";
export type { Inspection } from "./run/inspect.ts";
export { inspector, warningsOf } from "./run/inspect.ts";
export { entriesOfMap, isMap, KEY, VALUE } from "./run/map.ts";
export { dataOfField, matchesOf } from "./run/match.ts";
export { splitSchema, type WithSchema } from "./run/schema.ts";
export { widenContainers } from "./run/surroundings.ts";
export { backupFinds, readsAlike } from "./run/vote.ts";
export { toPage } from "./span/input.ts";
export { cellOf } from "./span/place.ts";
export { checking } from "./span/pulse.ts";
