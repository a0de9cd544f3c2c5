/** What the charts over a job's steps share: the axes, and a cursor for the pointer and the keys. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../shared/format";
import { useWidth } from "../../shared/state/useWidth";
import { type Axis, heightOn, stepTicks } from "./axes";
import { nearestTo, type Stretch, stretchText } from "./steps";

/** Places in pixels. A step reaches from its own `xOf` to that of the next. */
export interface Plot {
  xOf: (step: number) => number;
  yOf: (value: number) => number;
  top: number;
  floor: number;
}

interface Props<Point> {
  label: string;
  heightPx: number;
  stepCount: number;
  noun: string;
  axis: Axis;
  /** In order, and at least one. */
  points: Point[];
  /** The pointer takes the highest point within its reach, so that a thin spike can be hit. */
  peakOf: (point: Point) => number;
  details: (point: Point) => string[];
  draw: (plot: Plot) => ComponentChildren;
}

const MARGINS_PX = { left: 56, right: 16, top: 20, bottom: 22 };
const POINTER_REACH_PX = 2;

export function ChartOverSteps<Point extends Stretch>(props: Props<Point>) {
  const { label, heightPx, stepCount, noun, axis, points, peakOf } = props;
  const [element, widthPx] = useWidth<HTMLDivElement>();
  // A step and not an index, because a growing job merges its points.
  const [cursorStep, setCursorStep] = useState<number>();

  const { left, top } = MARGINS_PX;
  const [plotPx, floor] = [widthPx - left - MARGINS_PX.right, heightPx - MARGINS_PX.bottom];
  const xOf = (step: number) => left + (step / stepCount) * plotPx;
  const yOf = (value: number) => floor - heightOn(axis, value) * (floor - top);

  const index = nearestTo(points, cursorStep ?? 0);
  const point = points[index]!;
  const cursorPx = xOf(point.first_step + point.steps / 2);
  const [heading, details] = [capitalised(stretchText(point, noun)), props.details(point)];

  const onPointerMove = ({ clientX }: PointerEvent) => {
    const x = clientX - element.current!.getBoundingClientRect().left - left;
    const indexAt = (px: number) => nearestTo(points, Math.floor((px / plotPx) * stepCount));
    const inReach = points.slice(indexAt(x - POINTER_REACH_PX), indexAt(x + POINTER_REACH_PX) + 1);
    const under = points[indexAt(x)]!;
    setCursorStep(inReach.reduce((a, b) => (peakOf(b) > peakOf(a) ? b : a), under).first_step);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") return setCursorStep(undefined);
    const places = placesFor(event, points.length);
    if (!places) return;
    event.preventDefault();
    setCursorStep(points[Math.min(Math.max(index + places, 0), points.length - 1)]!.first_step);
  };

  return (
    <div
      ref={element}
      class="job-chart"
      style={{ height: `${heightPx}px` }}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={stepCount - 1}
      aria-valuenow={point.first_step}
      aria-valuetext={[heading, ...details].join(". ")}
      onFocus={() => setCursorStep(point.first_step)}
      onBlur={() => setCursorStep(undefined)}
      onPointerLeave={() => setCursorStep(undefined)}
      {...{ onPointerMove, onKeyDown }}
    >
      {plotPx > 0 && (
        <svg aria-hidden="true">
          {axis.levels.map((level) => (
            <g key={level} class="level">
              <path d={`M${left} ${Math.round(yOf(level)) + 0.5}h${plotPx}`} />
              <text x={left - 8} y={yOf(level) + 4}>
                {axis.label(level)}
              </text>
            </g>
          ))}
          {stepTicks(stepCount, plotPx).map((step) => (
            <g key={step} class="tick">
              <path d={`M${xOf(step + 0.5)} ${floor}v4`} />
              <text x={xOf(step + 0.5)} y={floor + 17}>
                {step ? step.toLocaleString("en") : `${noun} 0`}
              </text>
            </g>
          ))}
          {props.draw({ xOf, yOf, top, floor })}
          {cursorStep !== undefined && <path class="cursor" d={`M${cursorPx} ${top}V${floor}`} />}
        </svg>
      )}
      {cursorStep !== undefined && (
        <div class="hover" style={{ top: `${top}px`, ...beside(cursorPx, widthPx) }}>
          <b>{heading}</b>
          {details.map((line) => (
            <div key={line}>{line}</div>
          ))}
        </div>
      )}
    </div>
  );
}

/** How far a key moves the cursor. With a modifier it is the browser's, as Alt+Left is. */
function placesFor(event: KeyboardEvent, points: number): number | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const tenth = Math.ceil(points / 10);
  const places = { ArrowLeft: -1, ArrowRight: 1, PageUp: -tenth, PageDown: tenth };
  return { ...places, Home: -points, End: points }[event.key];
}

function beside(x: number, widthPx: number) {
  return x < widthPx / 2 ? { left: `${x + 12}px` } : { right: `${widthPx - x + 12}px` };
}
