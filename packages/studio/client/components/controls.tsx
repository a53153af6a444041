import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Path } from "../../src/protocol.ts";
import { colourOf } from "../fields.ts";

interface ButtonProps {
  readonly icon?: LucideIcon;
  /** The tooltip, and the name of a button that shows only its icon. */
  readonly title?: string;
  readonly shortcut?: string;
  readonly look?: "primary" | "quiet";
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly children?: ComponentChildren;
  onClick(): unknown;
}

export function Button({
  icon: Icon,
  title,
  shortcut,
  look,
  disabled,
  pressed,
  children,
  onClick,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${children ? (look ?? "") : "quiet icon"}`}
      title={title}
      aria-label={children ? undefined : title}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {Icon && <Icon size={15} aria-hidden />}
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}

interface SegmentsProps<T> {
  readonly options: readonly (readonly [T, string])[];
  readonly value: T;
  onChange(value: T): void;
}

export function Segments<T>({ options, value, onChange }: SegmentsProps<T>): VNode {
  return (
    <div class="segments">
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function Swatch({ path }: { readonly path: Path }): VNode {
  return <span class="swatch" style={{ background: colourOf(path) }} />;
}

/** A sentence of the library's, in which backticks stand around code. */
export function Prose({ text }: { readonly text: string }): VNode {
  return <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}

export function Spinner(): VNode {
  return <span class="spinner" aria-hidden />;
}

/** A ref for an input that takes the keyboard as soon as it appears. */
export function useFocus(): { current: HTMLInputElement | null } {
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}

interface RenameProps {
  readonly name: string;
  readonly action: string;
  /** Says whether the name was taken. */
  onSubmit(name: string): Promise<boolean>;
  onDone(): void;
}

export function RenameForm({ name, action, onSubmit, onDone }: RenameProps): VNode {
  const input = useFocus();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await onSubmit(input.current?.value.trim() ?? "")) onDone();
  };
  return (
    <form class="tools" onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && onDone()}>
      <input
        ref={input}
        required
        aria-label="New name"
        defaultValue={name}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}
