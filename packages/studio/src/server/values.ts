// What the studio says about a page's values, beyond their labels.

import { Hono } from "hono";
import * as v from "valibot";
import { dataOn } from "../labels/edits.ts";
import { readMarks } from "../labels/marks.ts";
import { keysIn, overviewOf } from "../overview.ts";
import type { Session } from "../session.ts";
import { doubtViews } from "../values/doubts.ts";
import { questionsAbout } from "../values/questions.ts";
import { resultAs, resultIn } from "../values/result.ts";
import { wordingFor } from "../wording.ts";
import { NUMBER, RESULT } from "./requests.ts";

export function valuesApi(session: Session): Hono {
  const { library, trainer, proposer } = session;
  return new Hono()
    .get("/proposals/:id", async (context) =>
      context.json(await proposer.locate(v.parse(NUMBER, context.req.param("id")))),
    )
    .get("/pages/:page/doubts", async (context) => {
      const number = v.parse(NUMBER, context.req.param("page"));
      if (library.sourceNow(number).kind === "failed") return context.json([]);
      const open = await library.open(number);
      if (!trainer.wrapper) return context.json([]);
      const { file, schema } = session.draft;
      const marks = readMarks(dataOn(number, file, library), open, trainer.match(open.page, schema));
      const [keyOf, reword] = [keysIn(session), wordingFor(session)];
      const doubts = doubtViews(trainer.wrapper, open, marks, (field) => keyOf(field).split("."));
      // A field that is set back has a question of its own to answer first.
      const asked = doubts.filter(({ path: [top = ""] }) => !trainer.setbacks.has(trainer.fieldName(top)));
      return context.json(asked.map((doubt) => ({ ...doubt, message: reword(doubt.message) })));
    })
    .get("/questions", async (context) => context.json(await questionsAbout(overviewOf(session).fields, session)))
    .get("/runners-up", async (context) => {
      const differences = await trainer.compareRunnersUp(trainer.fieldName(context.req.query("field") ?? ""));
      const named = differences.map(({ changes, ...counts }) => ({
        ...counts,
        changes: changes.map((change) => ({ ...change, name: library.shortName(change.page) })),
      }));
      return context.json(named);
    })
    .post("/pages/:page/result", async (context) => {
      const { key, part, ending, path } = v.parse(RESULT, await context.req.json());
      const open = await library.open(v.parse(NUMBER, context.req.param("page")));
      const whole = open.spanFor(key);
      const span = (part && whole.slice(...part)) ?? whole;
      const learned = path && resultIn(trainer.match(open.page, session.draft.schema), path, span);
      const result = learned ?? (ending ? resultAs(span, ending, session.conversions) : null);
      return context.json(result && "problem" in result ? { problem: wordingFor(session)(result.problem) } : result);
    });
}
