import type { Ledger, StepPoint } from "../../generated/wire";
import { capitalised, counted, timeText } from "../../shared/format";
import { timeAxis } from "./axes";
import { ChartOverSteps, type Plot } from "./ChartOverSteps";
import { holds, stepNoun, type Stretch, stretchesOf, stretchText } from "./steps";

const HEIGHT_PX = 216;
const NARROWEST_BAR_PX = 1;
const NARROWEST_BAR_WITH_GAP_PX = 5;
const NARROWEST_MARK_PX = 3;
const MOST_NAMED_STRETCHES = 3;

export function StepTimes({ ledger }: { ledger: Ledger }) {
  const { step_times: points, step_count: stepCount, usual_step_us: usualUs } = ledger;
  const noun = stepNoun(ledger);
  const title = `Time of each ${noun}`;
  const [first] = points;
  if (!first) {
    return (
      <section>
        <h2>{title}</h2>
        <p class="hint">No {noun} has ended.</p>
      </section>
    );
  }
  const axis = timeAxis(points);
  const overshoots = first.longest_us > axis.levels.at(-1)!;
  const areMerged = first.steps > 1;
  const recorded = stretchesOf(ledger.steps);
  const recordedIn = (point: StepPoint) => ledger.steps.filter((step) => holds(point, step));
  const recordedPoints = points.filter((point) => recordedIn(point).length);

  const details = (point: StepPoint) => {
    const own = stretchesOf(recordedIn(point));
    if (point.steps === 1) return [timeText(point.mean_us), ...(own.length ? ["Recorded"] : [])];
    const times = `Mean ${timeText(point.mean_us)}, longest ${timeText(point.longest_us)}`;
    return [times, ...(own.length ? [`Recorded: ${listed(own, noun)}`] : [])];
  };
  const draw = (plot: Plot) => (
    <>
      {recorded.map((stretch) => (
        <RecordedMark key={stretch.first_step} {...{ stretch, plot }} />
      ))}
      {areMerged && <path class="longest" d={bars(points, "longest_us", plot)} />}
      <path class="mean" d={bars(points, "mean_us", plot)} />
      <path class="recorded" d={bars(recordedPoints, "mean_us", plot)} />
      {usualUs !== null && (
        <path class="usual" d={`M${plot.xOf(0)} ${plot.yOf(usualUs)}H${plot.xOf(stepCount)}`} />
      )}
    </>
  );
  return (
    <section>
      <h2>
        {title}{" "}
        <span class="hint">
          {counted(stepCount, noun)}
          {axis.isLogarithmic && ", on a logarithmic axis"}
        </span>
      </h2>
      <ChartOverSteps
        label={title}
        heightPx={HEIGHT_PX}
        peakOf={(point) => point.longest_us}
        {...{ stepCount, noun, axis, points, details, draw }}
      />
      <ul class="legend">
        {areMerged && <li class="swatch mean">mean of {counted(first.steps, noun)}</li>}
        {areMerged && <li class="swatch longest">longest of them</li>}
        {usualUs !== null && (
          <li class="swatch usual" title="The mean, without data, slow steps and the profiler.">
            usual {noun}: {timeText(usualUs)}
          </li>
        )}
        {recorded.length > 0 && <li class="swatch recorded">recorded: {listed(recorded, noun)}</li>}
        {overshoots && (
          <li>
            {areMerged
              ? `One of ${stretchText(first, noun)}`
              : capitalised(stretchText(first, noun))}{" "}
            is cut off: it took {timeText(first.longest_us)}.
          </li>
        )}
      </ul>
    </section>
  );
}

/** Three steps among a million are far thinner than a pixel, so a pointer stands above them. */
function RecordedMark({ stretch, plot }: { stretch: Stretch; plot: Plot }) {
  const { xOf, top, floor } = plot;
  const [start, end] = [xOf(stretch.first_step), xOf(stretch.first_step + stretch.steps)];
  const [middle, width] = [(start + end) / 2, Math.max(end - start, NARROWEST_MARK_PX)];
  return (
    <g class="recorded">
      <rect x={middle - width / 2} y={top} width={width} height={floor - top} />
      <path d={`M${middle} ${top - 1}l-6 -10h12z`} />
    </g>
  );
}

/** One path for all the bars, as a thousand elements would be slow to update. */
function bars(points: StepPoint[], figure: "mean_us" | "longest_us", plot: Plot): string {
  const { xOf, yOf, floor } = plot;
  const bar = (point: StepPoint) => {
    const left = xOf(point.first_step);
    const room = xOf(point.first_step + point.steps) - left;
    const width = room < NARROWEST_BAR_WITH_GAP_PX ? Math.max(room, NARROWEST_BAR_PX) : room - 1;
    return `M${left} ${floor}V${Math.min(yOf(point[figure]), floor - 1)}h${width}V${floor}z`;
  };
  return points.map(bar).join("");
}

function listed(stretches: Stretch[], noun: string): string {
  const named = stretches.slice(0, MOST_NAMED_STRETCHES).map((each) => stretchText(each, noun));
  return named.join(", ") + (stretches.length > named.length ? " and others" : "");
}
