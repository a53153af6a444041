import { CircleHelp } from "lucide-preact";
import type { VNode } from "preact";
import type { DoubtView, ReadingView } from "../../src/protocol.ts";
import { dotted, isList, plural, stepsTo } from "../fields.ts";
import { stage } from "../frame/stage.ts";
import { edit, overview, page } from "../state.ts";
import { Button, Prose, Swatch } from "./controls.tsx";

/** A field that may be wrong on this page, with a button for each thing that could be right. */
export function Doubt({ doubt }: { readonly doubt: DoubtView }): VNode {
  const { path, message, isUnconverted, scope, readings } = doubt;
  const steps = stepsTo(overview.value?.fields ?? [], path);
  const [step, isInRecords] = [steps.at(-1), steps.slice(0, -1).some(({ kind }) => kind === "records")];
  const noun = step && isList(step) ? (step.kind === "list" ? "item" : "record") : undefined;
  const settle = (keys?: readonly string[]): void => {
    stage.value?.outline(undefined);
    void edit(
      { type: "settle", page: page.value, path, reading: keys && { scope, keys } },
      `Labelled ${dotted(path)} here.`,
    );
  };
  const hasRivals = readings.length > 1;
  const isEmpty = readings[0]?.keys.length === 0;
  const mayBeRight = !hasRivals && !isUnconverted && (isInRecords || !isEmpty);
  // With no rival to show, a doubt in records is about all of them, and "here" would be no one place.
  const mayBeAbsent = isEmpty ? !hasRivals && !isInRecords : !noun && (hasRivals || isUnconverted || !isInRecords);
  // A value that does not convert cannot be a label.
  const offered = readings.slice(isUnconverted ? 1 : 0);
  return (
    <section class="doubt" aria-label={`Doubt about ${dotted(path)}`}>
      <h3>
        <Swatch path={path} /> <span class="name">{dotted(path)}</span>
        <small class="question">
          <CircleHelp size={13} /> {hasRivals ? "Which is right?" : "Is this right?"}
        </small>
      </h3>
      {(!hasRivals || isUnconverted) && (
        <p class="hint">
          <Prose text={message} />
        </p>
      )}
      {hasRivals &&
        offered.map((reading) => (
          <Reading key={reading.rule} reading={reading} noun={noun} onChoose={() => settle(reading.keys)} />
        ))}
      <div class="buttons">
        {mayBeRight && <Button onClick={() => settle(isEmpty && noun ? [] : undefined)}>Right as it is</Button>}
        {mayBeAbsent && <Button onClick={() => settle([])}>No value here</Button>}
      </div>
    </section>
  );
}

interface ReadingProps {
  readonly reading: ReadingView;
  /** What the field is a list of, if it is one. */
  readonly noun: string | undefined;
  onChoose(): void;
}

function Reading({ reading: { rule, keys, values }, noun, onChoose }: ReadingProps): VNode {
  const texts = values.map(({ text }) => text).join(" · ");
  const show = (): void => {
    if (values[0]) stage.value?.reveal(values[0]);
    stage.value?.outline(values[0]);
  };
  const hide = (): void => stage.value?.outline(undefined);
  return (
    <button
      type="button"
      class="reading"
      onClick={onChoose}
      onMouseEnter={show}
      onMouseLeave={hide}
      onFocus={show}
      onBlur={hide}
    >
      <b>{keys.length === 0 ? "No value here" : noun ? `${plural(keys.length, noun)}, with ${texts}` : texts}</b>
      {rule && (
        <small>
          <Prose text={rule} />
        </small>
      )}
    </button>
  );
}
