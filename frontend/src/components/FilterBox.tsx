import { useRef } from "preact/hooks";
import { useShortcuts } from "../state/useShortcuts";
import { Icon } from "./Icon";

export function FilterBox({ text, onInput }: { text: string; onInput: (text: string) => void }) {
  const box = useRef<HTMLInputElement>(null);
  useShortcuts({ "/": () => box.current?.focus() });
  return (
    <div class="search">
      <Icon name="search" />
      <input
        ref={box}
        type="search"
        aria-label="Filter by name"
        placeholder="Filter by name"
        spellcheck={false}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={(event) => ["Escape", "Enter"].includes(event.key) && box.current!.blur()}
      />
      <kbd aria-hidden="true">/</kbd>
    </div>
  );
}
