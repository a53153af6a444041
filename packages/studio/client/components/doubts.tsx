import { useSignal } from "@preact/signals";
import { CircleHelp } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { DoubtView, Path, ReadingView, Value } from "../../src/protocol.ts";
import { pointAt } from "../actions.ts";
import { dotted, isList, plural, stepsTo } from "../fields.ts";
import { stage } from "../frame/stage.ts";
import { edit, outlined, overview, page } from "../state.ts";
import { Button, Prose, Swatch } from "./controls.tsx";

/** A box in which the studio asks something about a field. */
export function Asking(props: { path: Path; label: string; question: string; children: ComponentChildren }): VNode {
  const { path, label, question, children } = props;
  return (
    <section class="doubt" aria-label={`${label} about ${dotted(path)}`}>
      <h3>
        <Swatch path={path} /> <span class="name">{dotted(path)}</span>
        <small class="question">
          <CircleHelp size={13} /> {question}
        </small>
      </h3>
      {children}
    </section>
  );
}

/** A field that may be wrong in this page or in one of its records. Each answer labels what the box shows, and no more. */
export function Doubt({ doubt }: { readonly doubt: DoubtView }): VNode {
  const { path, message, broken, scope, record, own, mayBeRight, rivals } = doubt;
  const isChoosingWrong = useSignal(false);
  const step = stepsTo(overview.value?.fields ?? [], path).at(-1);
  const noun = step && isList(step) ? (step.kind === "list" ? "item" : "record") : undefined;
  const values = own?.values ?? [];
  const settle = (chosen: readonly Value[], waives?: string): void => {
    const keys = chosen.map(({ key }) => key);
    const done = `Labelled ${dotted(path)} here.${waives ? ` Its "${waives}" is no longer expected.` : ""}`;
    void edit({ type: "settle", page: page.value, path, scope: scope.key, keys, waives }, done);
  };
  const reject = ({ key }: Value): void => {
    const type = step?.kind === "records" ? "rejectRecord" : "reject";
    void edit({ type, page: page.value, path, key }, `Rejected it as ${dotted(path)}.`);
  };
  const sayNo = (): void => {
    if (values.length > 1) isChoosingWrong.value = true;
    else reject(values[0] as Value);
  };
  if (isChoosingWrong.value)
    return <Sorting path={path} values={values} onKeep={settle} onBack={() => (isChoosingWrong.value = false)} />;
  const hasRivals = rivals.length > 0;
  const offersOwn = hasRivals && mayBeRight;
  return (
    <Asking path={path} label="Doubt" question={hasRivals ? "Which is right?" : "Is this right?"}>
      {record && (
        <button type="button" class="which" onClick={() => show([scope])} {...showing([scope])}>
          <b>
            Record {record.number} of {record.count}
          </b>{" "}
          {scope.text}
        </button>
      )}
      {(!offersOwn || broken) && (
        <p class="hint">
          <Prose text={message} />
          {broken && mayBeRight && ` If that is right, "${broken}" is no longer expected.`}
        </p>
      )}
      {own && <Reading reading={own} noun={noun} onChoose={offersOwn ? () => settle(values, broken) : undefined} />}
      {rivals.map((reading) => (
        <Reading key={reading.rule} reading={reading} noun={noun} onChoose={() => settle(reading.values)} />
      ))}
      <div class="buttons">
        {mayBeRight && !hasRivals && (
          <Button onClick={() => settle(values, broken)}>{values[0] ? "Right as it is" : "No value here"}</Button>
        )}
        {values[0] && (
          <Button title={noun ? `Choose the ${noun}s that do not belong` : "This is the wrong value"} onClick={sayNo}>
            No
          </Button>
        )}
        <Button onClick={() => pointAt(path, scope)}>Point at the right one</Button>
        {(values[0] || !mayBeRight) && <Button onClick={() => settle([])}>No value here</Button>}
      </div>
    </Asking>
  );
}

interface SortingProps {
  readonly path: Path;
  readonly values: ReadingView["values"];
  onKeep(values: readonly Value[]): void;
  onBack(): void;
}

/** Labels a list without its wrong items. A rejection alone would also be met by a rule that finds nothing on the page. */
function Sorting({ path, values, onKeep, onBack }: SortingProps): VNode {
  const kept = useSignal(values);
  const isKept = ({ key }: Value): boolean => kept.value.some((own) => own.key === key);
  const toggle = ({ key }: Value): void => {
    kept.value = values.filter((own) => isKept(own) !== (own.key === key));
  };
  return (
    <Asking path={path} label="Doubt" question="Which do not belong?">
      {disputedFirst(values).map((value) => (
        <label key={value.key} class="sorted" {...showing([value])}>
          <input type="checkbox" checked={!isKept(value)} onChange={() => toggle(value)} />
          <span>{value.text}</span>
        </label>
      ))}
      <div class="buttons">
        <Button
          look="primary"
          disabled={[0, values.length].includes(kept.value.length)}
          onClick={() => onKeep(kept.value)}
        >
          Label the rest
        </Button>
        <Button onClick={onBack}>Back</Button>
      </div>
    </Asking>
  );
}

/** A long list scrolls, so what is in doubt comes first. Each value is numbered by its place in the list. */
function disputedFirst(values: ReadingView["values"]): (ReadingView["values"][number] & { number: number })[] {
  return values
    .map((value, at) => ({ ...value, number: at + 1 }))
    .sort((a, b) => Number(b.isDisputed) - Number(a.isDisputed));
}

function show(values: readonly (Value & { isDisputed?: boolean })[]): void {
  const first = values.find(({ isDisputed }) => isDisputed) ?? values[0];
  if (first) stage.value?.reveal(first);
  outlined.value = values;
}

/** The handlers of a control that outlines values on the page while it is pointed at. */
function showing(values: readonly Value[]): Record<string, () => void> {
  const hide = (): void => {
    outlined.value = [];
  };
  return { onMouseEnter: () => show(values), onFocus: () => show(values), onMouseLeave: hide, onBlur: hide };
}

interface ReadingProps {
  readonly reading: ReadingView;
  /** What the field is a list of, if it is one. */
  readonly noun?: string | undefined;
  /** Without it, the reading is only shown. */
  readonly onChoose?: (() => void) | undefined;
}

function Reading({ reading: { rule, values }, noun, onChoose }: ReadingProps): VNode {
  const content = (
    <>
      <b>
        {values.length === 0
          ? onChoose
            ? "No value here"
            : "Nothing"
          : noun
            ? plural(values.length, noun)
            : values[0]?.text}
      </b>
      {noun && (
        <span class="items">
          {disputedFirst(values).map(({ key, text, isDisputed, number }) => (
            <span key={key} class={isDisputed ? "disputed" : ""} data-number={number}>
              {text}
            </span>
          ))}
        </span>
      )}
      {rule && onChoose && (
        <small>
          <Prose text={rule} />
        </small>
      )}
    </>
  );
  return onChoose ? (
    <button type="button" class="reading" onClick={onChoose} {...showing(values)}>
      {content}
    </button>
  ) : (
    <div class="reading" {...showing(values)}>
      {content}
    </div>
  );
}
