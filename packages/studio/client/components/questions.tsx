import type { VNode } from "preact";
import type { Question } from "../../src/protocol.ts";
import { dotted } from "../fields.ts";
import { edit } from "../state.ts";
import { Asking } from "./doubts.tsx";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** What a conversion needs to be told. */
export function QuestionBox({ question }: { readonly question: Question }): VNode {
  const { path, page, value, meanings } = question;
  if (meanings !== "address") {
    return (
      <Asking path={path} label="Question" question="Which is meant?">
        <p class="hint">“{value.text}” can be read in more than one way.</p>
        {meanings.map((meant) => (
          <button
            key={meant}
            type="button"
            class="reading"
            onClick={() =>
              edit({ type: "mean", page, path, key: value.key, value: meant }, `Labelled ${dotted(path)} as ${meant}.`)
            }
          >
            <b>{typeof meant === "string" && /^\d{4}-\d\d-\d\d$/.test(meant) ? DAY.format(new Date(meant)) : meant}</b>
          </button>
        ))}
      </Asking>
    );
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const url = String(new FormData(event.currentTarget as HTMLFormElement).get("url"));
    void edit({ type: "address", url }, "Saved the address. To extract from files, give it again as `--base-url`.");
  };
  return (
    <Asking path={path} label="Question" question="Which site is this?">
      <p class="hint">“{value.text}” is a relative link. Give the address that this page was saved from.</p>
      <form class="address" onSubmit={submit}>
        <input name="url" required aria-label="The site's address" placeholder="https://shop.example/" />
        <button type="submit" class="button primary">
          Save
        </button>
      </form>
    </Asking>
  );
}
