import type { Overview } from "../../generated/wire";
import { Legend } from "../../shared/charts/PhaseBar";
import { StepStacks } from "../../shared/charts/StepStacks";
import { stepTime } from "../../shared/charts/stepTimes";
import { causeSegments } from "../../shared/critical/causes";
import { timeText } from "../../shared/format";

/** Each step's critical time by cause. With nothing selected, a bar is as long as the step time. */
export function CauseBars({ overview, isWholeStep }: { overview: Overview; isWholeStep: boolean }) {
  const { per_step: rows, critical } = overview;
  const steps = rows.map((row) =>
    stepTime(
      row.step,
      causeSegments((field) => row.critical?.[field] ?? 0),
    ),
  );
  const earlierUs = rows.reduce((us, row) => us + (row.earlier_wait_us ?? 0), 0) / rows.length;
  return (
    <div class="step-bars">
      <StepStacks
        label="causes of each step"
        steps={steps}
        outliers={overview.own_spread.critical?.outliers ?? []}
      />
      <Legend segments={causeSegments((field) => (critical?.[field] ?? 0) / rows.length)} />
      {isWholeStep && earlierUs > 0 && (
        <p class="hint">
          Left out: <b>{timeText(earlierUs)}</b> per step of waiting for work launched before
          recording.
        </p>
      )}
    </div>
  );
}
