import { useSignal } from "@preact/signals";
import { PinOff } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Difference, FieldView, RuleView } from "../../src/protocol.ts";
import { get } from "../api.ts";
import { dotted, plural } from "../fields.ts";
import { edit, fail, openPage, overview } from "../state.ts";
import { Button, Prose, Spinner } from "./controls.tsx";

export function Rules({ field }: { readonly field: FieldView }): VNode {
  const { path, rule, runnersUp, isPinned } = field;
  const isOpen = useSignal(false);
  return (
    <>
      {(rule || isPinned) && <h3>{isPinned ? "Pinned rule" : "Rule"}</h3>}
      {rule && <Rule rule={rule} />}
      {isPinned && (
        <Button icon={PinOff} onClick={() => edit({ type: "unpin", path })}>
          Let the learner choose
        </Button>
      )}
      {runnersUp.length > 0 && (
        <details open={isOpen.value} onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
          <summary>{runnersUp.length === 1 ? "1 runner-up" : `${runnersUp.length} runners-up`}</summary>
          {isOpen.value && <RunnersUp field={field} />}
        </details>
      )}
    </>
  );
}

function RunnersUp({ field: { path, runnersUp } }: { readonly field: FieldView }): VNode {
  const differences = useSignal<readonly Difference[]>([]);
  useLayoutEffect(() => {
    let isCurrent = true;
    differences.value = [];
    get<Difference[]>("runners-up", { field: dotted(path) }).then((answer) => {
      if (isCurrent) differences.value = answer;
    }, fail);
    return () => {
      isCurrent = false;
    };
  }, [overview.value?.stamp]);
  return (
    <>
      {runnersUp.map((other, index) => (
        <Rule key={JSON.stringify(other.rule)} rule={other}>
          <Button onClick={() => edit({ type: "pin", path, rule: other.rule })}>Use this rule</Button>
          <Changes difference={differences.value[index]} />
        </Rule>
      ))}
    </>
  );
}

function Changes({ difference }: { readonly difference: Difference | undefined }): VNode {
  if (!difference) return <Spinner />;
  const { pagesCompared, pagesChanged, changes } = difference;
  return (
    <div class="changes">
      {pagesChanged === 0 ? "Changes nothing on" : `Changes ${pagesChanged} of`} {plural(pagesCompared, "page")}
      {changes.map(({ page, name, from, to }) => (
        <button key={page} type="button" onClick={() => openPage(page)}>
          {name}: <del>{from}</del> → <ins>{to}</ins>
        </button>
      ))}
    </div>
  );
}

function Rule({ rule, children }: { readonly rule: RuleView; readonly children?: ComponentChildren }): VNode {
  return (
    <div class="rule">
      <p>
        <Prose text={rule.description} />
      </p>
      {rule.builders.map((builder) => (
        <span key={builder} class="tag" title="The builder that made this rule">
          {builder}
        </span>
      ))}
      {children}
    </div>
  );
}
