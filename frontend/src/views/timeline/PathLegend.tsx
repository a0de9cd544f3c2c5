import { CAUSE_NAME_VALUES } from "../../generated/wire";
import { CAUSE_LABELS } from "../../shared/critical/causes";

/** Without the profiler's cost the tree's path can run elsewhere, such as on the device. */
export function PathLegend({ isTreeCorrected }: { isTreeCorrected: boolean }) {
  return (
    <ul class="legend path-legend" aria-label="Causes">
      <li>The line follows what the step waits for:</li>
      {CAUSE_NAME_VALUES.map((cause) => (
        <li key={cause} class={`swatch ${cause}`}>
          {CAUSE_LABELS[cause]}
        </li>
      ))}
      {isTreeCorrected && (
        <li>This is the recorded path. The tree's, without the profiler's cost, can differ.</li>
      )}
    </ul>
  );
}
