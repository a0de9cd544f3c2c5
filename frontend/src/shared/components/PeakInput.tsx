import type { Choices, Update } from "../state/choices";
import { usablePeak } from "../state/peaks";
import { NumberInput } from "./NumberInput";

const PEAKS = {
  peakTflops: ["Peak TFLOP/s", "The device's peak for your data type, in place of its known ones"],
  peakGbps: ["Peak GB/s", "The bandwidth of the device's memory, in place of its known one"],
} as const;

interface Props {
  peak: keyof typeof PEAKS;
  choices: Choices;
  update: Update;
}

export function PeakInput({ peak, choices, update }: Props) {
  const [label, hint] = PEAKS[peak];
  return (
    <label class="pager hint" title={hint}>
      {label}
      <NumberInput
        min={0}
        step="any"
        value={choices[peak]}
        onCommit={(typed) => update({ [peak]: usablePeak(typed) })}
      />
    </label>
  );
}
