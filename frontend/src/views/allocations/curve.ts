import type { Curve } from "../../generated/wire";
import type { TimeRange } from "../../shared/charts/timeRange";

/** The highest point within reach of an instant, so that a click lands on a spike. Else the instant. */
export function momentNear(curve: Curve, us: number, reachUs: number): number {
  let best: number | undefined;
  curve.time_us.forEach((time, index) => {
    const isHigher = best === undefined || curve.allocated[index]! > curve.allocated[best]!;
    if (Math.abs(time - us) <= reachUs && isHigher) best = index;
  });
  return best === undefined ? Math.min(Math.max(us, 0), curve.whole_us[1]) : curve.time_us[best]!;
}

/** An SVG path of levels that each hold until the next point. Empty without points. */
export function staircase(
  times: number[],
  heights: number[],
  [from, to]: TimeRange,
  width: number,
): string {
  const xOf = (us: number) =>
    Math.min(Math.max(((us - from) / (to - from)) * width, -9), width + 9);
  const stairs = times.map((us, index) =>
    index === 0 ? `M${xOf(us)} ${heights[index]}` : `H${xOf(us)}V${heights[index]}`,
  );
  return stairs.length ? `${stairs.join("")}H${width}` : "";
}
