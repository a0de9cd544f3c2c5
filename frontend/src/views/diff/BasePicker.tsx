import type { ListedRecording } from "../../generated/wire";
import { marked, printable } from "../../shared/format";

interface Props {
  others: ListedRecording[];
  /** Without one, the list asks for a choice. */
  base: ListedRecording | undefined;
  onChoose: (id: string) => void;
}

export function BasePicker({ others, base, onChoose }: Props) {
  return (
    <div class="toolbar spaced picker">
      <label for="base">Compare with</label>
      <select
        id="base"
        class="wide"
        value={base?.id ?? ""}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        {!base && (
          <option value="" disabled>
            Choose a base…
          </option>
        )}
        {others.map((other) => (
          <option key={other.id} value={other.id}>
            {marked(
              printable(`${other.run} · ${other.worker} · cycle ${other.cycle}`),
              other.is_unreadable,
            )}
          </option>
        ))}
      </select>
    </div>
  );
}
