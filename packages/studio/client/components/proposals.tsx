import { computed, effect, signal, useSignal } from "@preact/signals";
import { Check, Pencil, Sparkles, X } from "lucide-preact";
import type { VNode } from "preact";
import type { Proposal, Proposals, Value } from "../../src/protocol.ts";
import { get } from "../api.ts";
import { plural, withoutFullStops, written } from "../fields.ts";
import { stage } from "../frame/stage.ts";
import { edit, fail, openPage, outlined, overview, page } from "../state.ts";
import { Button, RenameForm, Spinner } from "./controls.tsx";

/** The address has the studio's token, so what was dropped outlasts a reload and not a restart. */
const STORED = `dropped ${location.pathname}`;
const dropped = signal<readonly number[]>(JSON.parse(sessionStorage.getItem(STORED) ?? "[]"));
effect(() => sessionStorage.setItem(STORED, JSON.stringify(dropped.value)));

export const offered = computed(
  () => overview.value?.proposals.fields.filter(({ id }) => !dropped.value.includes(id)) ?? [],
);

let pointedAt: Proposal | undefined;

function drop(proposals: readonly Proposal[]): void {
  void point(undefined);
  dropped.value = [...dropped.value, ...proposals.map(({ id }) => id)];
}

/** Goes to the page that gets the labels, so that they are seen. */
async function adopt(proposals: readonly Proposal[], name?: string): Promise<boolean> {
  void point(undefined);
  const isTaken = await edit({ type: "adopt", fields: proposals.map(({ id }) => ({ id, name })) });
  if (isTaken && proposals[0]) openPage(proposals[0].page);
  return isTaken;
}

/** Outlines a proposal's first value, if that is on the open page. */
async function point(proposal: Proposal | undefined, scrolls = false): Promise<void> {
  pointedAt = proposal;
  const value = proposal?.page === page.value ? await get<Value | null>(`proposals/${proposal.id}`).catch(fail) : null;
  if (pointedAt !== proposal) return;
  if (value && scrolls) stage.value?.reveal(value);
  outlined.value = value ? [value] : [];
}

export function ProposalList({ proposals }: { readonly proposals: Proposals }): VNode | null {
  const { isSearching, problem, fields } = proposals;
  const [shown, hidden] = [offered.value, fields.length - offered.value.length];
  if (isSearching || problem) {
    return (
      <p class="hint searching">
        {problem ? (
          `No fields could be suggested: ${problem}`
        ) : (
          <>
            <Spinner /> Looking for fields to suggest…
          </>
        )}
      </p>
    );
  }
  if (fields.length === 0) return null;
  return (
    <section class="proposals" aria-label="Suggested fields">
      {shown.length > 0 && (
        <h2>
          <Sparkles size={14} /> <span>Suggested</span>
          <Button look="quiet" onClick={() => drop(shown)}>
            Drop all
          </Button>
          <Button onClick={() => adopt(shown)}>
            {shown.length === 1 ? "Accept it" : `Accept all ${shown.length}`}
          </Button>
        </h2>
      )}
      <ul>
        {shown.map((proposal) => (
          <ProposalRow key={proposal.id} proposal={proposal} />
        ))}
      </ul>
      {hidden > 0 && (
        <Button look="quiet" onClick={() => (dropped.value = [])}>
          Bring back {plural(hidden, "dropped suggestion")}
        </Button>
      )}
    </section>
  );
}

function ProposalRow({ proposal }: { readonly proposal: Proposal }): VNode {
  const isRenaming = useSignal(false);
  const { steps, samples } = proposal;
  const name = written(steps);
  const show = (): void => {
    openPage(proposal.page);
    void point(proposal, true);
  };
  return (
    <li onMouseEnter={() => point(proposal)} onMouseLeave={() => point(undefined)}>
      {isRenaming.value ? (
        <RenameForm
          name={steps.at(-1)?.name ?? ""}
          action="Accept"
          onSubmit={(typed) => adopt([proposal], withoutFullStops(typed))}
          onDone={() => (isRenaming.value = false)}
        />
      ) : (
        <>
          <button type="button" class="about" aria-label={`Show ${name}`} title={samples.join("\n")} onClick={show}>
            <b>{name}</b>
            <span class="samples">{samples.join(" · ")}</span>
          </button>
          <Button icon={Check} title={`Accept ${name}`} onClick={() => adopt([proposal])} />
          <Button icon={Pencil} title={`Rename and accept ${name}`} onClick={() => (isRenaming.value = true)} />
          <Button icon={X} title={`Drop ${name}`} onClick={() => drop([proposal])} />
        </>
      )}
    </li>
  );
}
