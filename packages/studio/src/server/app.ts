import { fileURLToPath } from "node:url";
import type { HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Wrapper, WrapsmithError } from "@wrapsmith/core";
import { formatWrapper } from "@wrapsmith/node";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { type SSEStreamingApi, streamSSE } from "hono/streaming";
import * as v from "valibot";
import type { StudioOptions } from "../options.ts";
import { overviewOf } from "../overview.ts";
import { choicesAt } from "../pages/choices.ts";
import type { OpenPage } from "../pages/open-page.ts";
import { savedResourcesReader } from "../pages/resources.ts";
import { emptyFrame, framePolicy, shownPage } from "../pages/sanitise.ts";
import { search } from "../pages/search.ts";
import type { ShownPage } from "../protocol.ts";
import type { Session } from "../session.ts";
import { rowsOf } from "../table.ts";
import { wordingFor } from "../wording.ts";
import { guard } from "./guard.ts";
import { CLICK, EDIT, NUMBER, ROWS, SEARCH, TABLE, VIEW } from "./requests.ts";
import { valuesApi } from "./values.ts";

const CLIENT = fileURLToPath(new URL("../client", import.meta.url));
const MAX_BODY_BYTES = 1_000_000;
/** The least time between two reports of the table's progress. */
const PROGRESS_MS = 150;

type App = Hono<{ Bindings: HttpBindings }>;

export function createApp(session: Session, token: string, options: StudioOptions): App {
  const app: App = new Hono();
  app.use(guard(token), bodyLimit({ maxSize: MAX_BODY_BYTES }));
  app.route(`/${token}/api`, createApi(session, options));
  app.get(`/${token}`, (context) => context.redirect(`/${token}/`));
  app.get(`/${token}/*`, serveStatic({ root: CLIENT, rewriteRequestPath: (path) => path.slice(token.length + 1) }));
  app.onError((error, context) => {
    const isExpected = error instanceof WrapsmithError || v.isValiError(error) || error instanceof SyntaxError;
    if (error instanceof HTTPException) return error.getResponse();
    if (!isExpected) console.error(error);
    return context.json({ error: wordingFor(session)(error.message) }, isExpected ? 400 : 500);
  });
  return app;
}

function createApi(session: Session, { formatTable }: StudioOptions): Hono {
  const { library, trainer } = session;
  const numberIn = (context: Context): number => v.parse(NUMBER, context.req.param("page"));
  const savedWith = savedResourcesReader();
  const pageIn = (context: Context): Promise<OpenPage> => {
    // To open a page that could not be fetched is to try it again.
    library.downloads.forgive(library.entry(numberIn(context)).source.name);
    return library.open(numberIn(context));
  };

  /** A download is what the command line makes of the file, so that has to be up to date. */
  const settled = (stage: "learned" | "filled"): Promise<Wrapper> => session.flush().then(() => trainer.settled(stage));

  return new Hono()
    .route("/", valuesApi(session))
    .get("/events", (context) => streamSSE(context, (stream) => report(session, stream)))
    .post("/edits", async (context) => {
      const edited = await session.edit(v.parse(EDIT, await context.req.json()));
      return context.json({ ...edited, overview: overviewOf(session) });
    })
    .get("/rows", (context) => context.json(rowsOf(session, v.parse(ROWS, context.req.query()))))
    .get("/pages/:page", async (context) => {
      const open = await pageIn(context);
      const saved = await savedWith(library.entry(numberIn(context)).source);
      const shown = shownPage(open.page, v.parse(VIEW, context.req.query()), saved);
      setImmediate(() => open.warmUp());
      trainer.warmUp(numberIn(context));
      session.proposer.start(session.draft);
      return context.json({ ...shown, name: library.shortName(numberIn(context)) } satisfies ShownPage);
    })
    .get("/pages/:page/frame", async (context) => {
      context.header("Content-Security-Policy", framePolicy(v.parse(VIEW, context.req.query())));
      return context.html(emptyFrame((await pageIn(context)).page));
    })
    .get("/pages/:page/labels", async (context) => context.json(await session.labelsOn(numberIn(context))))
    .post("/pages/:page/choices", async (context) => {
      const { places, element } = v.parse(CLICK, await context.req.json());
      return context.json(choicesAt(await pageIn(context), places, element));
    })
    .get("/pages/:page/search", async (context) => {
      const { area, query } = v.parse(SEARCH, context.req.query());
      return context.json(search(await pageIn(context), area, query));
    })
    .get("/wrapper", async (context) => context.text(formatWrapper(await settled("learned"))))
    .get("/table", async (context) => {
      const options = v.parse(TABLE, context.req.query());
      const wrapper = await settled("filled");
      const results = trainer.surveys.map(({ result }) => result);
      return context.text(await formatTable(wrapper, results, options));
    });
}

/** Sends the overview now and after each change, until the browser goes. */
async function report(session: Session, stream: SSEStreamingApi): Promise<void> {
  const { trainer, listeners } = session;
  let [sentStamp, sentAt] = [-1, 0];
  const send = (): void => {
    const isProgress = trainer.phase === "filling" && trainer.stamp === sentStamp;
    if (isProgress && performance.now() - sentAt < PROGRESS_MS) return;
    [sentStamp, sentAt] = [trainer.stamp, performance.now()];
    void stream.writeSSE({ data: JSON.stringify(overviewOf(session)) });
  };
  send();
  listeners.add(send);
  await new Promise<void>((resolve) => stream.onAbort(resolve));
  listeners.delete(send);
}
