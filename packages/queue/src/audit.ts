import { WrapsmithError } from "@wrapsmith/core";
import type { Connection } from "./connection.ts";
import type { Submission } from "./ledger.ts";
import type { Receipt } from "./receipt.ts";

export interface AuditOptions {
  /** Tells of pages that are missing once more, as a notice, and no longer expects them. */
  readonly forgetMissing?: boolean | undefined;
  readonly onNotice?: ((message: string) => void) | undefined;
}

const REMEDY = "Run submit again to fill the gap, or collect with --forget-missing to go on without.";

/** Throws unless a queue that has nothing left has given a result for every page. Gives false if it has more after all. */
export async function audit(
  connection: Connection,
  { receipt, hadResults }: { readonly receipt: Receipt | undefined; readonly hadResults: boolean },
  { forgetMissing, onNotice }: AuditOptions,
): Promise<boolean> {
  const { ledger } = connection;
  const last = await ledger.lastSubmission();
  const noted = receipt?.submission;
  const isSetBack = noted !== undefined && noted.time > (last?.time ?? "");
  if (!isSetBack) await connection.refuseUnknown();

  const gaps: string[] = [];
  if (isSetBack) gaps.push(`Redis has lost the submit of ${described(noted)}, which was not collected to its end.`);
  const { count, example } = await ledger.owed();
  if (count > 0) gaps.push(`Redis has lost ${pages(count)} that it was given${example ? `, such as ${example}` : ""}.`);
  for (const first of await ledger.openSubmits())
    gaps.push(`The submit that began with ${first} did not get to its end, so its later pages are missing.`);

  const hasRestarted = last !== undefined && (await ledger.mayHaveGoneBack());
  if (hasRestarted && !isSetBack) {
    const doubt = `Redis has restarted, and the last submit that it remembers is of ${described(last)}. Any later one is lost.`;
    // With nothing to collect, what the user came for is most likely that later one.
    if (hadResults || noted) onNotice?.(doubt);
    else gaps.push(doubt);
  }

  if (gaps.length > 0) {
    // A submit may have begun since the queue was found empty, and its pages would pass for lost.
    if (!(await connection.isDrained())) return false;
    if (!forgetMissing) throw new WrapsmithError([...gaps, REMEDY].join(" "));
    onNotice?.(gaps.join(" "));
    await ledger.forgetMissing();
  }
  if (hasRestarted) await ledger.acceptRestart();
  await ledger.forgetOrder();
  await receipt?.clear();
  return true;
}

function described(submission: Submission): string {
  return `${pages(submission.pages)} at ${submission.time}`;
}

function pages(count: number): string {
  return `${count} page${count === 1 ? "" : "s"}`;
}
