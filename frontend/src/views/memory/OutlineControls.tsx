import { Button } from "../../shared/components/Button";
import type { ViewContext } from "../../shared/state/useResult";

interface Props {
  context: ViewContext;
  /** The depth that shows all modules. */
  deepest: number;
  disabled: boolean;
}

export function OutlineControls({ context: { choices, update }, deepest, disabled }: Props) {
  const { memoryDepth, unfoldsMemory } = choices;
  const depths = Array.from({ length: deepest }, (_, depth) => depth);
  if (memoryDepth !== null && memoryDepth >= deepest) depths.push(memoryDepth);
  return (
    <>
      <Button
        label="Fold repeats"
        icon="fold"
        isPressed={!unfoldsMemory}
        disabled={disabled}
        onClick={() => update({ unfoldsMemory: !unfoldsMemory })}
      />
      <select
        aria-label="Depth"
        disabled={disabled}
        value={memoryDepth ?? ""}
        onChange={({ currentTarget: { value } }) =>
          update({ memoryDepth: value === "" ? null : Number(value) })
        }
      >
        <option value="">All levels</option>
        {depths.map((depth) => (
          <option key={depth} value={depth}>
            Depth {depth}
          </option>
        ))}
      </select>
    </>
  );
}
