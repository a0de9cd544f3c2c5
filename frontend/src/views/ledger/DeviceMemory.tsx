import type { Ledger } from "../../generated/wire";
import { sizeText } from "../../shared/format";
import { sizeAxis } from "./axes";
import { ChartOverSteps, type Plot } from "./ChartOverSteps";
import { stepNoun } from "./steps";

const HEIGHT_PX = 170;

/** The ledger must have at least one sample. */
export function DeviceMemory({ ledger }: { ledger: Ledger }) {
  const noun = stepNoun(ledger);
  const points = ledger.device_memory.map(({ step, allocated_bytes }) => ({
    first_step: step,
    steps: 1,
    bytes: allocated_bytes,
  }));
  const [first, last] = [points[0]!, points.at(-1)!];
  const draw = ({ xOf, yOf, floor }: Plot) => {
    const places = points.map(({ first_step, bytes }) => `${xOf(first_step + 0.5)} ${yOf(bytes)}`);
    const line = `M${places.join("L")}h0`; // the round cap makes a dot of a single sample
    return (
      <g class="allocated">
        <path class="area" d={`${line}V${floor}H${xOf(first.first_step + 0.5)}z`} />
        <path class="line" d={line} />
      </g>
    );
  };
  return (
    <section>
      <h2>
        Device memory <span class="hint">in tensors, at the end of a {noun}</span>
      </h2>
      <ChartOverSteps
        label="Device memory"
        heightPx={HEIGHT_PX}
        stepCount={Math.max(ledger.step_count, last.first_step + 1)}
        axis={sizeAxis(points.reduce((most, { bytes }) => Math.max(most, bytes), 1))}
        peakOf={({ bytes }) => bytes}
        details={({ bytes }) => [sizeText(bytes)]}
        {...{ noun, points, draw }}
      />
    </section>
  );
}
