import { CircleAlert, Info, Unplug, X } from "lucide-preact";
import type { VNode } from "preact";
import { isConnected, message, overview, sidePanel, tableSize } from "../state.ts";
import { Banners, Undo } from "./banners.tsx";
import { Button, Prose, Segments, Spinner } from "./controls.tsx";
import { FieldsPanel } from "./fields-panel.tsx";
import { FindPanel } from "./find-panel.tsx";
import { Header } from "./header.tsx";
import { Help } from "./help.tsx";
import { PageView } from "./page-view.tsx";
import { Picker } from "./picker.tsx";
import { Table } from "./table.tsx";

const PANELS = [
  ["fields", "Fields"],
  ["find", "Find in page data"],
] as const;

export function App(): VNode {
  const state = overview.value;
  if (!isConnected.value) {
    return (
      <div class="notice" role="alert">
        <Unplug size={32} />
        <h2>The studio has stopped</h2>
        <p>
          {state?.isSaved && `Your labels are in ${state.file}. `}Run <code>wrapsmith studio</code> again, and open the
          new address that it prints.
        </p>
      </div>
    );
  }
  if (!state) {
    return (
      <div class="notice">
        <Spinner />
      </div>
    );
  }
  return (
    <div class={`app table-${tableSize.value}`}>
      <Header state={state} />
      <Banners state={state} />
      <main>
        <PageView state={state} />
        <Table state={state} />
      </main>
      <aside>
        <Segments options={PANELS} value={sidePanel.value} onChange={(panel) => (sidePanel.value = panel)} />
        {sidePanel.value === "fields" ? <FieldsPanel state={state} /> : <FindPanel />}
      </aside>
      <Picker />
      <Toast />
      <Help />
    </div>
  );
}

function Toast(): VNode | null {
  if (!message.value) return null;
  const { text, isError, offersUndo } = message.value;
  return (
    <div class={`toast ${isError ? "error" : ""}`} role={isError ? "alert" : "status"}>
      {isError ? <CircleAlert size={16} /> : <Info size={16} />}
      <span>
        <Prose text={text} />
      </span>
      {offersUndo && <Undo />}
      <Button icon={X} title="Dismiss" onClick={() => (message.value = undefined)} />
    </div>
  );
}
