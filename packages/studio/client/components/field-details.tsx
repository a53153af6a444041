import { useSignal } from "@preact/signals";
import { List, Pencil, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { FieldView, Verdict } from "../../src/protocol.ts";
import { actOnField, highlightsIn, highlightsOf } from "../actions.ts";
import { dotted, holdsFields, isList, isMap, isPartOfMap, KIND_NAMES, withoutFullStops } from "../fields.ts";
import { focusOn } from "../frame/stage.ts";
import { edit, labels, selectedName } from "../state.ts";
import { Button, Prose, RenameForm } from "./controls.tsx";
import { FieldReadAs } from "./read-as.tsx";
import { Rules } from "./rules.tsx";

const SHOWN_VALUES = 100;
export const LOW_CONFIDENCE = 0.75;

interface Props {
  readonly field: FieldView;
}

export function verdictOn({ path }: FieldView): Verdict | undefined {
  return labels.value.verdicts.find((own) => dotted(own.path) === dotted(path))?.verdict;
}

export function FieldDetails({ field, onAdd }: Props & { onAdd(): void }): VNode {
  const { path, kind, notice } = field;
  const isRenaming = useSignal(false);
  const rename = async (typed: string): Promise<boolean> => {
    const name = withoutFullStops(typed);
    const isTaken = await edit({ type: "rename", path, name });
    if (isTaken) selectedName.value = dotted(path.with(-1, name.replace(/\s*\[\]/, "")));
    return isTaken;
  };
  const value = highlightsOf(field).find(({ state }) => state !== "rejected");
  return (
    <div class="details">
      {isRenaming.value ? (
        <RenameForm name={field.name} action="Rename" onSubmit={rename} onDone={() => (isRenaming.value = false)} />
      ) : (
        !isPartOfMap(field) && (
          <div class="tools">
            <span>{isMap(field) ? "Map" : KIND_NAMES[kind]}</span>
            {holdsFields(field) && !isMap(field) && <Button icon={Plus} title="Add a field inside" onClick={onAdd} />}
            {!isMap(field) && (
              <Button
                icon={List}
                title={isList(field) ? "Make it single" : "Make it a list"}
                onClick={() => edit({ type: "toggleList", path })}
              />
            )}
            <Button icon={Pencil} title="Rename" onClick={() => (isRenaming.value = true)} />
            <Button icon={Trash2} title="Delete the field" onClick={() => edit({ type: "remove", path })} />
          </div>
        )
      )}
      {!holdsFields(field) && <FieldReadAs path={path} valueKey={value?.key} />}
      {notice && (
        <p class="hint">
          Note: <Prose text={notice} />
        </p>
      )}
      {field.confidence !== undefined && field.confidence < LOW_CONFIDENCE && (
        <p class="hint caution">
          Its rule may well be wrong on other pages. Label another page or item to make it surer.
        </p>
      )}
      <OnThisPage field={field} />
      <Rules field={field} />
    </div>
  );
}

function OnThisPage({ field }: Props): VNode {
  const values = highlightsOf(field)
    .filter(({ state }) => state !== "record")
    .sort((a, b) => a.first - b.first);
  const verdict = verdictOn(field);
  const hasPredictions = highlightsIn(field).some(({ state }) => state === "predicted");
  const hasItems = highlightsOf(field).some(({ state }) => state !== "rejected");
  const action = (type: Parameters<typeof actOnField>[0], text: string, title: string): VNode => (
    <Button title={title} onClick={() => actOnField(type, field)}>
      {text}
    </Button>
  );
  return (
    <>
      <h3>On this page</h3>
      {values.length > 0 && (
        <div class="values">
          {values.slice(0, SHOWN_VALUES).map((value) => (
            <button
              key={value.key}
              type="button"
              class={`sample ${value.state}`}
              onClick={({ currentTarget }) => focusOn(value, currentTarget.getBoundingClientRect())}
            >
              {value.text}
            </button>
          ))}
          {values.length > SHOWN_VALUES && <span class="hint">and {values.length - SHOWN_VALUES} more</span>}
        </div>
      )}
      {!verdict && !field.rule && field.fields.length === 0 && (
        <p class="hint">Click its value on the page to label it.</p>
      )}
      <div class="buttons">
        {hasPredictions && action("accept", "Accept all", "Every prediction of this field is right")}
        {isList(field) &&
          hasItems &&
          verdict !== "complete" &&
          action("complete", "Complete", "The highlighted items are the whole list (C)")}
        {isList(field) &&
          verdict === "partial" &&
          hasPredictions &&
          action("completeAsMarked", "Only mine", "The items that I marked are the whole list")}
        {verdict === "complete" && action("reopen", "Not complete", "The list may have more items")}
        {verdict !== "absent" && action("absent", "Absent", "The field has no value here (X)")}
        {verdict && action("clear", "Clear", "Remove its labels from this page")}
      </div>
    </>
  );
}
