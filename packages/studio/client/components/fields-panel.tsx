import { useSignal } from "@preact/signals";
import { Braces, CheckCheck, CircleAlert, Layers, List, MousePointerClick, Pin, Plus, Type } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { FieldKind, FieldView, Overview, Path } from "../../src/protocol.ts";
import { actOnField, highlightsOf } from "../actions.ts";
import { colourOf, dotted, isMap, KIND_NAMES, parseSteps, plural } from "../fields.ts";
import { doubts, edit, fields, labels, overview, questions, selectedName } from "../state.ts";
import { Button, Prose, useFocus } from "./controls.tsx";
import { Doubt } from "./doubts.tsx";
import { FieldDetails, LOW_CONFIDENCE, verdictOn } from "./field-details.tsx";
import { offered, ProposalList } from "./proposals.tsx";
import { QuestionBox } from "./questions.tsx";

const ICONS = { text: Type, list: List, record: Braces, records: Layers };

export function FieldsPanel({ state }: { readonly state: Overview }): VNode {
  const adding = useSignal<Path | undefined>(undefined);
  const hasPredictions = labels.value.highlights.some((highlight) => highlight.state === "predicted");
  return (
    <>
      <div class="scroller">
        {state.fields.length === 0 && (offered.value.length > 0 ? <Invitation /> : <Welcome />)}
        <ul class="tree" aria-label="Fields">
          {fields.value.map((field) => (
            <FieldRow key={dotted(field.path)} field={field} onAdd={() => (adding.value = field.path)} />
          ))}
        </ul>
        <ProposalList proposals={state.proposals} />
      </div>
      {doubts.value.length + questions.value.length > 0 && (
        <div class="doubts">
          {questions.value.map((question) => (
            <QuestionBox key={dotted(question.path)} question={question} />
          ))}
          {doubts.value.map((doubt) => (
            <Doubt key={dotted(doubt.path) + doubt.scope.key} doubt={doubt} />
          ))}
        </div>
      )}
      {adding.value && <AddField key={adding.value} parent={adding.value} onDone={() => (adding.value = undefined)} />}
      <footer>
        {state.fields.length > 0 && (
          <p class="legend">
            <span class="sample marked">Your label</span> <span class="sample predicted">Predicted</span>
            <span class="sample rejected">Rejected</span>
          </p>
        )}
        <div class="buttons">
          <Button icon={Plus} onClick={() => (adding.value = [])}>
            Add field
          </Button>
          <Button
            icon={CheckCheck}
            disabled={!hasPredictions}
            title="Every prediction on this page is right (Shift+A)"
            onClick={() => actOnField("accept", undefined)}
          >
            Accept this page
          </Button>
        </div>
      </footer>
    </>
  );
}

function Invitation(): VNode {
  return (
    <p class="invitation">
      <MousePointerClick size={20} />
      <span>
        <b>Click a value on the page</b> and name it, or start from these suggestions.
      </span>
    </p>
  );
}

function Welcome(): VNode {
  return (
    <div class="welcome">
      <MousePointerClick size={30} />
      <h2>Click a value on the page</h2>
      <ol>
        <li>
          <b>Point at what you want.</b> Click a title, a price or a link, or drag over part of a text.
        </li>
        <li>
          <b>Give it a name.</b> For a list, mark one item, and the others light up.
        </li>
        <li>
          <b>Watch the table fill in.</b> Where a page comes out wrong, open it and click the right value.
        </li>
      </ol>
    </div>
  );
}

function FieldRow({ field, onAdd }: { readonly field: FieldView; onAdd(): void }): VNode {
  const { name, kind, path, failure, isPinned, confidence } = field;
  const isSelected = selectedName.value === dotted(path);
  const Icon = ICONS[kind];
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isSelected) row.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);
  return (
    <li
      ref={row}
      class={isSelected ? "selected" : ""}
      style={{ "--colour": colourOf(path), "--depth": path.length - 1 }}
    >
      <button
        type="button"
        class="field"
        aria-label={`Field ${dotted(path)}`}
        aria-expanded={isSelected}
        onClick={() => (selectedName.value = isSelected ? undefined : dotted(path))}
      >
        <span class="kind" title={KIND_NAMES[kind]}>
          <Icon size={13} />
        </span>
        <b>{name}</b>
        {isPinned && <Pin size={12} aria-label="Its rule is pinned" />}
        <span class="summary">{summaryOf(field)}</span>
        {confidence !== undefined && <Confidence value={confidence} />}
        {failure && <CircleAlert class="danger" size={15} aria-label="It could not be learned" />}
      </button>
      {failure && (
        <p class="failure">
          Not learned: <Prose text={failure} />
        </p>
      )}
      {isSelected && <FieldDetails field={field} onAdd={onAdd} />}
    </li>
  );
}

function Confidence({ value }: { readonly value: number }): VNode {
  return (
    <span
      class={value < LOW_CONFIDENCE ? "confidence low" : "confidence"}
      title="Confidence: how likely its rule is to be right on pages like these"
    >
      {value.toFixed(2)}
    </span>
  );
}

/** What the field has on this page, in a few words. */
function summaryOf(field: FieldView): string {
  const values = highlightsOf(field).filter(({ state }) => state !== "rejected");
  if (field.kind === "record") return "";
  if (values.length === 0) {
    if (verdictOn(field) === "absent") return "absent";
    // Records have no highlights until they are learned, so their fields say whether they have labels.
    return field.rule ? "none here" : field.failure || field.fields.length > 0 ? "" : "no label yet";
  }
  if (field.kind === "text" && values.length === 1) return values[0]?.text ?? "";
  const count = plural(values.length, isMap(field) ? "pair" : field.kind === "records" ? "record" : "value");
  return verdictOn(field) === "complete" ? `${count}, complete` : count;
}

function AddField({ parent, onDone }: { readonly parent: Path; onDone(): void }): VNode {
  const input = useFocus();
  const kind = useSignal<FieldKind>("text");
  const add = async (event: Event): Promise<void> => {
    event.preventDefault();
    const steps = parseSteps(dotted([...parent, input.current?.value ?? ""]), overview.value?.fields ?? [], kind.value);
    if (!(await edit({ type: "add", steps }))) return;
    selectedName.value = dotted(steps.map(({ name }) => name));
    onDone();
  };
  return (
    <form class="add-field" onSubmit={add} onKeyDown={({ key }) => key === "Escape" && onDone()}>
      <input
        ref={input}
        required
        aria-label="New field's name"
        placeholder={parent.length > 0 ? `Field in ${dotted(parent)}` : "Field name"}
      />
      <select
        aria-label="New field's kind"
        onChange={({ currentTarget }) => (kind.value = currentTarget.value as FieldKind)}
      >
        {Object.entries(KIND_NAMES).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      <button type="submit" class="button primary">
        Add
      </button>
      <Button onClick={onDone}>Cancel</Button>
    </form>
  );
}
