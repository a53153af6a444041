import { CircleAlert, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import type { Overview, SetbackView } from "../../src/protocol.ts";
import { dotted } from "../fields.ts";
import { edit, fields } from "../state.ts";
import { Button, Prose } from "./controls.tsx";

/** What keeps the table from being that of the file, until it is mended. */
export function Banners({ state: { problem, setbacks, canUndo } }: { readonly state: Overview }): VNode {
  return (
    <div class="banners">
      {problem && (
        <div class="banner" role="alert">
          <CircleAlert size={16} />
          <p>
            <Prose text={problem} />
          </p>
          {canUndo && <Undo />}
        </div>
      )}
      {setbacks.map((setback) => (
        <Setback key={dotted(setback.path)} setback={setback} />
      ))}
    </div>
  );
}

function Setback({ setback: { path, message, broken, isUndoable } }: { readonly setback: SetbackView }): VNode {
  const isKept = fields.value.some((field) => field.path[0] === path[0] && field.rule);
  const waive = (keyword: string): Promise<boolean> =>
    edit({ type: "waive", path, keyword }, `The "${keyword}" of ${dotted(path)} is no longer expected.`);
  return (
    <div class="banner" role="alert">
      <CircleAlert size={16} />
      <p>
        <b>The table {isKept ? `keeps ${path[0]} as it was` : `leaves out ${path[0]}`},</b> since{" "}
        {path.length > 1 ? dotted(path) : "it"} cannot be learned now: <Prose text={message} />
      </p>
      {broken && <Button onClick={() => waive(broken)}>Stop expecting "{broken}"</Button>}
      {isUndoable && <Undo />}
    </div>
  );
}

export function Undo(): VNode {
  return (
    <Button icon={Undo2} onClick={() => edit({ type: "undo" })}>
      Undo
    </Button>
  );
}
