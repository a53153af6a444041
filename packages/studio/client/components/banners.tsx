import { CircleAlert, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import type { Overview, SetbackView } from "../../src/protocol.ts";
import { dotted } from "../fields.ts";
import { edit } from "../state.ts";
import { Button, Prose } from "./controls.tsx";

/** What keeps the table from being that of the file, until it is mended. */
export function Banners({ state: { problem, setbacks } }: { readonly state: Overview }): VNode {
  return (
    <div class="banners">
      {problem && (
        <div class="banner" role="alert">
          <CircleAlert size={16} />
          <p>
            <Prose text={problem} />
          </p>
        </div>
      )}
      {setbacks.map((setback) => (
        <Setback key={dotted(setback.path)} setback={setback} />
      ))}
    </div>
  );
}

function Setback({ setback: { path, message, broken, isUndoable } }: { readonly setback: SetbackView }): VNode {
  const waive = (keyword: string): Promise<boolean> =>
    edit({ type: "waive", path, keyword }, `The "${keyword}" of ${dotted(path)} is no longer expected.`);
  return (
    <div class="banner" role="alert">
      <CircleAlert size={16} />
      <p>
        <b>The table keeps {path[0]} as it was,</b> since {path.length > 1 ? dotted(path) : "it"} cannot be learned now:{" "}
        <Prose text={message} />
      </p>
      {broken && <Button onClick={() => waive(broken)}>Stop expecting "{broken}"</Button>}
      {isUndoable && (
        <Button icon={Undo2} onClick={() => edit({ type: "undo" })}>
          Undo
        </Button>
      )}
    </div>
  );
}
