import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SHORTCUTS } from "../keyboard.ts";
import { isHelpOpen } from "../state.ts";
import { Button } from "./controls.tsx";

const OTHERS = [
  { keys: ["Enter"], does: "Accept the prediction that you clicked" },
  { keys: ["Ctrl+Z", "Ctrl+Shift+Z"], does: "Undo or redo" },
  { keys: ["Alt+↑"], does: "While naming, take the element around it" },
  { keys: ["Alt+↓"], does: "While naming, take its link, image or other reading" },
  { keys: ["Esc"], does: "Close" },
];

export function Help(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const isOpen = isHelpOpen.value;
  useEffect(() => (isOpen ? dialog.current?.showModal() : dialog.current?.close()), [isOpen]);
  const close = (): void => {
    isHelpOpen.value = false;
  };
  return (
    <dialog ref={dialog} class="help" aria-label="Keyboard shortcuts" onClose={close}>
      <h2>
        Keyboard shortcuts <Button icon={X} title="Close" onClick={close} />
      </h2>
      <dl>
        {[...SHORTCUTS, ...OTHERS].map(({ keys, does }) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{/^[A-Z]$/.test(key) ? `Shift+${key}` : key.length === 1 ? key.toUpperCase() : key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}
