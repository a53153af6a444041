import { effect, signal, useSignal } from "@preact/signals";
import { Check, Download, Keyboard, Moon, Redo2, Sun, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import type { Overview } from "../../src/protocol.ts";
import { download, pendingReads } from "../api.ts";
import { baseName, dotted, innermostLists } from "../fields.ts";
import icon from "../icon.svg";
import { showHelp } from "../keyboard.ts";
import { edit, fail, fields, pendingEdits } from "../state.ts";
import { Button, Spinner } from "./controls.tsx";

const preference = matchMedia("(prefers-color-scheme: dark)");
const isDark = signal(sessionStorage.theme ? sessionStorage.theme === "dark" : preference.matches);
preference.addEventListener("change", () => {
  isDark.value = preference.matches;
});
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

function switchTheme(): void {
  isDark.value = !isDark.value;
  sessionStorage.theme = document.documentElement.dataset.theme;
}

const PHASES = { learning: "Learning", checking: "Weighing the other pages", filling: "Filling the table" };

export function Header({ state }: { readonly state: Overview }): VNode {
  const { file, isSaved, phase, canUndo, canRedo } = state;
  const work = pendingEdits.value > 0 ? "Saving" : phase !== "idle" && PHASES[phase];
  return (
    <header>
      <h1>
        <img src={icon} alt="" width={24} height={24} /> wrapsmith <span>studio</span>
      </h1>
      <code class="file" title={file}>
        {baseName(file)}
      </code>
      <output class="status" aria-busy={Boolean(work) || pendingReads.value > 0}>
        {work ? <Spinner /> : isSaved && !state.problem && <Check size={14} />}
        {work ? `${work}…` : state.problem ? "" : isSaved ? "Saved" : "No labels yet"}
      </output>
      <Button icon={Undo2} title="Undo (Ctrl+Z)" disabled={!canUndo} onClick={() => edit({ type: "undo" })} />
      <Button icon={Redo2} title="Redo (Ctrl+Shift+Z)" disabled={!canRedo} onClick={() => edit({ type: "redo" })} />
      <span class="divider" />
      <Button
        icon={isDark.value ? Sun : Moon}
        title={isDark.value ? "Light theme" : "Dark theme"}
        onClick={switchTheme}
      />
      <Button icon={Keyboard} title="Keyboard shortcuts (?)" onClick={showHelp} />
      <Downloads state={state} />
    </header>
  );
}

function Downloads({ state }: { readonly state: Overview }): VNode {
  const isBusy = useSignal(false);
  const stem = baseName(state.file).replace(/([.-]examples)?\.\w+$/, "");
  // A CSV file has rows for one list, so lists side by side get a file each.
  const lists = innermostLists(fields.value);
  const item = (title: string, name: string, ...request: [string, Record<string, string | undefined>?]): VNode => {
    const start = async (): Promise<void> => {
      isBusy.value = true;
      await download(name, ...request).catch(fail);
      isBusy.value = false;
    };
    return (
      <button key={name} type="button" popovertarget="downloads" popovertargetaction="hide" onClick={start}>
        {title} <code>{name}</code>
      </button>
    );
  };
  return (
    <>
      <button
        type="button"
        class="button primary"
        popovertarget="downloads"
        disabled={!state.hasWrapper}
        title={state.setbacks[0] && `Mend ${dotted(state.setbacks[0].path)} first`}
      >
        {isBusy.value ? <Spinner /> : <Download size={15} />} Download
      </button>
      <div id="downloads" class="menu" popover="auto">
        {item("Wrapper", `${stem}.wrapper.json`, "wrapper")}
        {lists.map((rows) =>
          item("Table as CSV", `${lists.length > 1 ? rows : stem}.csv`, "table", { format: "csv", rows }),
        )}
        {lists.length > 0
          ? item("CSV with a row for each page", `${stem}.pages.csv`, "table", { format: "csv", rows: "$page" })
          : item("Table as CSV", `${stem}.csv`, "table", { format: "csv" })}
        {item("Table as JSON lines", `${stem}.jsonl`, "table", { format: "jsonl" })}
      </div>
    </>
  );
}
