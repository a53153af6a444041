import { useSignal } from "@preact/signals";
import { CornerDownRight, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Path, Result } from "../../src/protocol.ts";
import { post } from "../api.ts";
import { dotted, joinKey, splitKey } from "../fields.ts";
import { edit, overview, page, selectedName } from "../state.ts";
import { Segments } from "./controls.tsx";

/** A key's endings that have a button. The others are typed. */
const ENDINGS = [
  ["", "As is"],
  ["number", "Number"],
  ["date", "Date"],
  ["url", "URL"],
  ["text", "Long text"],
  ["map", "Map"],
] as const;

interface Props {
  readonly ending: string;
  readonly offersMap?: boolean;
  onChange(ending: string): void;
}

export function ReadAs({ ending, offersMap, onChange }: Props): VNode {
  return (
    <fieldset class="read-as" aria-label="Read as">
      <Segments<string> options={offersMap ? ENDINGS : ENDINGS.slice(0, -1)} value={ending} onChange={onChange} />
    </fieldset>
  );
}

/** Changes how a field is read, by the ending of its key, and shows what that makes of one of its values. */
export function FieldReadAs({ path, valueKey }: { readonly path: Path; readonly valueKey?: string }): VNode | null {
  const { name, ending } = splitKey(path.at(-1) ?? "");
  const change = async (next: string): Promise<void> => {
    const key = joinKey(name, next);
    if (await edit({ type: "rename", path, name: key })) selectedName.value = dotted(path.with(-1, key));
  };
  // A map's keys and values are always text.
  if (name.startsWith("$")) return null;
  return (
    <>
      <ReadAs ending={ending} onChange={change} />
      {valueKey && <ResultOf question={{ key: valueKey, ending, path }} />}
    </>
  );
}

interface Question {
  readonly key: string;
  readonly part?: readonly [number, number];
  readonly ending: string;
  /** The field, if it is there already. */
  readonly path?: Path;
}

/** What a value comes out as, unless that is just its text. */
export function ResultOf({ question }: { readonly question: Question }): VNode | null {
  const answer = useSignal<{ asked: string; result: Result | null } | undefined>(undefined);
  const asked = JSON.stringify(question);
  useEffect(() => {
    if (!question.ending) return;
    let isCurrent = true;
    const show = (result: Result | null): void => {
      if (isCurrent) answer.value = { asked, result };
    };
    post<Result | null>(`pages/${page.value}/result`, question).then(show, ({ message }: Error) =>
      show({ problem: message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [asked, overview.value?.stamp]);
  const result = answer.value?.asked === asked && answer.value.result;
  if (!result) return null;
  const isDone = "text" in result;
  return (
    <output class={isDone ? "outcome" : "outcome caution"} aria-label="Result">
      {isDone ? <CornerDownRight size={14} /> : <TriangleAlert size={14} />}
      <span>{isDone ? result.text : result.problem}</span>
    </output>
  );
}
