import { expect, test } from "vitest";
import { project } from "./helpers.ts";

const page = `<h1>Fog</h1><div class="story"><p>No ferry sails today.</p><figure><img src="q.jpg"><figcaption>The quay at dawn</figcaption></figure>
<div class="ad">Buy rope</div><p>Try again tomorrow.</p><div class="share">Post it</div></div>`;

test("learn prints what it leaves out between a label's ends, until the label keeps it", async () => {
  const learned = async (more) => {
    const data = { "body:text": { $from: "No ferry", $to: "tomorrow.", ...more } };
    const { run } = project({ "a.html": page, "e.json": { examples: [{ page: "a.html", data }] } });
    return (await run("learn", "e.json", "-o", "w.json")).stderr;
  };
  const told = await learned({});
  expect(told).toMatch(
    /body +figure +1 +by its looks +"The quay at dawn"\nbody +div.ad +1 +marked as no content +"Buy rope"/,
  );
  expect(told).not.toContain("Post it");
  expect(await learned({ $keep: ["at dawn", "Buy rope"] })).not.toContain("Left out");
});
