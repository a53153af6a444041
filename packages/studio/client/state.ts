import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type {
  Choice,
  DoubtView,
  Edit,
  Edited,
  FieldView,
  Highlight,
  Overview,
  PageLabels,
  Question,
  Value,
} from "../src/protocol.ts";
import { follow, get, post } from "./api.ts";
import { dotted, flatten } from "./fields.ts";

/** What the user has pointed at, and where on the screen that is. */
export interface Pick {
  readonly anchor: DOMRect;
  readonly choices: readonly Choice[];
  /** The marks and predictions under the pointer. If there are any, they are dealt with first. */
  readonly highlights: readonly Highlight[];
  /** Picks the element around this one instead, keeping what has been typed. */
  readonly widen?: ((typed: string) => void) | undefined;
  /** What was typed before the card could open. */
  readonly typed?: string | undefined;
}

const NO_LABELS: PageLabels = { highlights: [], omitted: [], verdicts: [], reaches: [] };

export const overview = signal<Overview | undefined>(undefined);
export const isConnected = signal(true);
export const page = signal(Math.max(0, Number.parseInt(location.hash.slice(1), 10) - 1 || 0));
export const labels = signal(NO_LABELS);
export const doubts = signal<readonly DoubtView[]>([]);
export const questions = signal<readonly Question[]>([]);
/** What the pointer or the card is about, as it is outlined on the page. */
export const outlined = signal<readonly Value[]>([]);
/** The record whose row was clicked, until its page shows it. */
export const wantedRecord = signal<{ list: string; index: number } | undefined>(undefined);
/** The dotted name of the field that the next click on the page is for, wherever that is. */
export const pointingFor = signal<string | undefined>(undefined);
/** After a click on the page that picked nothing. What is typed then was meant as a name, and is no shortcut. */
export const isAimless = signal(false);
export const pick = signal<Pick | undefined>(undefined);
/** From a click until the server has said what it may mean: the start of the name, whose letters are no shortcuts. */
export const typedAhead = signal<string | undefined>(undefined);
/** The highlight that was last reached by a key. Only on its card are letters shortcuts; on any other they are a name. */
export const steppedTo = signal<Highlight | undefined>(undefined);
/** The dotted name of the field that the keyboard acts on. */
export const selectedName = signal<string | undefined>(undefined);
export const message = signal<{ text: string; isError: boolean; offersUndo?: boolean } | undefined>(undefined);
export const pendingEdits = signal(0);
export const view = signal({ remote: false, plain: false });
export const sidePanel = signal<"fields" | "find">("fields");
export const tableSize = signal<"closed" | "open" | "full">("open");
export const isHelpOpen = signal(false);

export const fields = computed(() => flatten(overview.value?.fields ?? []));
export const selected = computed((): FieldView | undefined =>
  fields.value.find(({ path }) => dotted(path) === selectedName.value),
);
const stamp = computed(() => overview.value?.stamp);
const isLearned = computed(() => overview.value?.phase === "filling" || overview.value?.phase === "idle");

/** Overviews come as events and with the answer to an edit, and either may overtake the other. */
function takeOverview(next: Overview): void {
  const earlier = overview.value;
  if (earlier && earlier.serial >= next.serial) return;
  batch(() => {
    // The page on show may have another number now.
    if (earlier && earlier.edition !== next.edition) return location.reload();
    overview.value = next;
    if (earlier?.problem && !next.problem) message.value = undefined;
    if (page.value >= next.pageCount) page.value = 0;
    // Another tab may have renamed or deleted the field whose card is open.
    const names = fields.value.map(({ path }) => dotted(path));
    if (pick.value?.highlights.some(({ path }) => !names.includes(dotted(path)))) pick.value = undefined;
  });
}

export function connect(): void {
  follow<Overview>("events", (next) => {
    isConnected.value = next !== undefined;
    if (next) takeOverview(next);
  });

  // An error is about what was done before, and not about the value that is picked next.
  effect(() => {
    if (typedAhead.value !== undefined && message.peek()?.isError) message.value = undefined;
  });

  let [asked, shown] = [0, 0];
  effect(() => {
    if (stamp.value === undefined) return;
    const [number, turn] = [page.value, ++asked];
    const show = (answer: PageLabels): void => {
      if (turn > shown && number === page.peek()) [shown, labels.value] = [turn, answer];
    };
    // The page's own view says why it cannot be read.
    get<PageLabels>(`pages/${number}/labels`).then(show, () => show(NO_LABELS));
  });

  // Doubt is the whole wrapper's, so it waits for that, and never holds up the first highlights.
  effect(() => {
    doubts.value = [];
    questions.value = [];
    if (!stamp.value || !isLearned.value) return;
    let isCurrent = true;
    const load = async <T>(list: Signal<readonly T[]>, path: string): Promise<void> => {
      const answer = await get<T[]>(path).catch(() => []);
      if (isCurrent) list.value = answer;
    };
    void load(doubts, `pages/${page.value}/doubts`);
    if (fields.peek().some(({ failure }) => failure)) void load(questions, "questions");
    return () => {
      isCurrent = false;
    };
  });
}

export function openPage(number: number): void {
  if (number === page.value || !(number >= 0 && number < (overview.value?.pageCount ?? 0))) return;
  history.replaceState(null, "", `#${number + 1}`);
  batch(() => {
    [page.value, labels.value, pick.value, message.value] = [number, NO_LABELS, undefined, undefined];
    [outlined.value, pointingFor.value, wantedRecord.value] = [[], undefined, undefined];
  });
}

let visited: number[] = [];

/** Goes to the most doubtful page that has not been gone to yet. */
export function checkNext(): void {
  const others = overview.value?.suggestions.filter((suggestion) => suggestion.page !== page.value) ?? [];
  if (others.every((suggestion) => visited.includes(suggestion.page))) visited = [];
  const next = others.find((suggestion) => !visited.includes(suggestion.page));
  if (next) {
    visited.push(next.page);
    openPage(next.page);
    selectedName.value = next.field;
  }
  message.value = { text: next?.reason ?? "No other page is in doubt.", isError: false };
}

export function fail(error: unknown): void {
  message.value = { text: error instanceof Error ? error.message : String(error), isError: true };
}

let lastEdit: Promise<unknown> = Promise.resolve();

/** Sends an edit after those before it, and says whether it was taken. `done` tells the user of one that is easily missed. */
export function edit(change: Edit, done?: string): Promise<boolean> {
  batch(() => {
    pendingEdits.value++;
    [pick.value, message.value, outlined.value, pointingFor.value] = [undefined, undefined, [], undefined];
  });
  const sent = lastEdit
    .then(() => post<Edited & { overview: Overview }>("edits", change))
    .then(
      (edited) => {
        takeOverview(edited.overview);
        // What is undone on a page out of sight would be lost unnoticed.
        if (edited.page !== undefined) openPage(edited.page);
        const text = edited.replaced ? `Replaced the label ${edited.replaced}.` : (edited.removed ?? done);
        // Undo takes back the last edit, which this one no longer is if another is on its way.
        if (text) message.value = { text, isError: false, offersUndo: pendingEdits.value === 1 };
        return true;
      },
      (error: unknown) => {
        fail(error);
        return false;
      },
    )
    .finally(() => pendingEdits.value--);
  lastEdit = sent;
  return sent;
}
