import { bracket } from "@wrapsmith/builder-bracket";
import { format } from "@wrapsmith/builder-format";
import { json } from "@wrapsmith/builder-json";
import { label } from "@wrapsmith/builder-label";
import { landmark } from "@wrapsmith/builder-landmark";
import { cutin, grid } from "@wrapsmith/builder-table-cutin";
import { tagpath } from "@wrapsmith/builder-tagpath";
import { and, compose } from "@wrapsmith/core";
import { checkBuilder } from "@wrapsmith/testkit";
import { expect, test } from "vitest";

const simple = [tagpath(), bracket(), label(), json(), grid(), cutin(), landmark(), format()];
const combined = [
  compose(tagpath(), bracket()),
  compose(tagpath(), landmark()),
  compose(tagpath(), format()),
  compose(label(), bracket()),
  compose(json(), bracket()),
  compose(grid(), bracket()),
  and(tagpath(), bracket()),
  and(tagpath(), format()),
  and(tagpath(), cutin()),
  and(grid(), cutin()),
  and(label(), landmark()),
  compose(and(tagpath(), cutin()), bracket()),
  compose(tagpath(), and(bracket(), landmark())),
  and(compose(tagpath(), bracket()), landmark()),
  compose(compose(tagpath(), tagpath()), bracket()),
];
const named = (builders, runs) => builders.map((builder) => [builder.name, builder, runs]);

test.each([...named(simple, 150), ...named(combined, 80)])(
  "%s obeys the laws",
  (_, builder, runs) => expect(checkBuilder(builder, { runs }).lggs).toBeGreaterThan(0),
  60_000,
);

// The laws compare a loaded rule's refinements with the original's, which shows nothing unless there are some.
test.each([and(tagpath(), bracket()), compose(tagpath(), bracket())])(
  "$name refines a rule that was loaded",
  (builder) => {
    const page = '<ul><li class="new"><b>Oak</b>, red</li><li><b>Elm</b>, tan</li><li><b>Ash</b>, jet</li></ul>';
    const lessons = [{ pages: [{ page, values: ["Oak", "Elm", "Ash"] }] }];
    expect(checkBuilder(builder, { lessons, runs: 0 }).refinements).toBeGreaterThan(0);
  },
);
