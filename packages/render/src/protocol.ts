// What Node asks of the script in `client`, which runs in the page before the page's own.

/** The name of the `Probe` on `window`. */
export const PROBE = "__wrapsmith";

export interface Probe {
  /** Waits until the page has drawn what it has, and says how it stands. */
  look(timers: TimerQuery): Promise<Look>;
  /** The page as HTML, with the rows that its lists have let go. `marks` are attributes for the root. */
  snapshot(marks: Readonly<Record<string, string>>): string;
  /** From now on, follows the page's lists and keeps it from leaving. False if `button` is no valid selector. `passedOver` names buttons. */
  watchLists(button: string | null, passedOver: readonly string[]): boolean;
  /** Scrolls a step on, and says whether anything moved. */
  scroll(): Promise<boolean>;
  /** Chooses the next button to press, if one is left. */
  chooseButton(): Button | null;
  press(): void;
  /** The chosen button brought rows, or none. */
  judgeButton(hasWorked: boolean): void;
}

export interface TimerQuery {
  /** The longest delay that is waited for, in milliseconds. */
  readonly longest: number;
  /** Whether a timer that fires over and over is waited for each time. */
  readonly countsRoutine: boolean;
  /** The data has grown since the last look, so such a timer may be what brings it. */
  readonly hasGrown: boolean;
}

export interface Look {
  readonly url: string;
  /** Counts every change to the document. */
  readonly version: number;
  /** Counts those to its elements and text. */
  readonly edits: number;
  readonly nodes: number;
  readonly isLoading: boolean;
  /** It has next to no text, or says that it is busy. */
  readonly isShell: boolean;
  /** It has a timer or a script yet to run. */
  readonly isWorking: boolean;
  /** How many rows have come since `watchLists`. */
  readonly newRows: number;
  /** The last press took rows away. */
  readonly hasLostRows: boolean;
}

export interface Button {
  /** The same when the page is loaded again. */
  readonly name: string;
  readonly label: string;
  /** The user named it, or it has brought rows. */
  readonly isTrusted: boolean;
  /** Its name says that it loads more. */
  readonly isLikely: boolean;
  /** Why it must not be pressed. */
  readonly refusal?: string | undefined;
}
