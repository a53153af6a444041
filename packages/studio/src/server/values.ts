// What the studio says about a page's values, beyond their labels.

import { Hono } from "hono";
import * as v from "valibot";
import { dataOn } from "../labels/edits.ts";
import { readMarks } from "../labels/marks.ts";
import { keysIn } from "../overview.ts";
import type { Session } from "../session.ts";
import { doubtViews } from "../values/doubts.ts";
import { resultAs, resultIn } from "../values/result.ts";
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
      const marks = readMarks(dataOn(number, session.draft.file, library), open);
      const keyOf = keysIn(session);
      return context.json(doubtViews(trainer.wrapper, open, marks, (field) => keyOf(field).split(".")));
    })
    .post("/pages/:page/result", async (context) => {
      const { key, part, ending, path } = v.parse(RESULT, await context.req.json());
      const open = await library.open(v.parse(NUMBER, context.req.param("page")));
      const whole = open.spanFor(key);
      const span = (part && whole.slice(...part)) ?? whole;
      const learned = path && resultIn(trainer.match(open.page, session.draft.schema), path, span);
      return context.json(learned ?? (ending ? resultAs(span, ending, session.conversions) : null));
    });
}
