/** The stretch of time that a chart shows: zooming, panning and the ruler. */

import { roundStep } from "./grid";

export type TimeRange = [startUs: number, endUs: number];

const SHORTEST_RANGE_US = 0.05;
const TICK_SPACING_PX = 110;

/** `anchor` is the fraction of the range that stays in place. */
export function zoomed(
  [start, end]: TimeRange,
  factor: number,
  anchor: number,
  bounds: TimeRange,
): TimeRange {
  const length = Math.max((end - start) * factor, SHORTEST_RANGE_US);
  const from = start + (end - start - length) * anchor;
  return keptWithin([from, from + length], bounds);
}

export function panned([start, end]: TimeRange, fraction: number, bounds: TimeRange): TimeRange {
  const shift = (end - start) * fraction;
  return keptWithin([start + shift, end + shift], bounds);
}

/** With a margin on each side, as a fraction of its length. */
export function padded([start, end]: TimeRange, margin: number): TimeRange {
  const padding = Math.max((end - start) * margin, (SHORTEST_RANGE_US - end + start) / 2);
  return [start - padding, end + padding];
}

export function keptWithin([start, end]: TimeRange, [least, most]: TimeRange): TimeRange {
  const length = Math.min(end - start, most - least);
  const from = Math.min(Math.max(start, least), most - length);
  return [from, from + length];
}

/** Round times about a label's width apart, with as many digits as tell them apart. */
export function ticks([start, end]: TimeRange, widthPx: number): { us: number; label: string }[] {
  const step = roundStep(((end - start) * TICK_SPACING_PX) / widthPx);
  if (!step || !Number.isFinite(step)) return [];
  const digits = Math.max(3 - Math.floor(Math.log10(step) + 1e-9), 0);
  const first = Math.max(Math.ceil(start / step), 0);
  return Array.from({ length: Math.max(Math.floor(end / step) - first + 1, 0) }, (_, index) => {
    const us = (first + index) * step;
    return { us, label: `${(us / 1000).toFixed(digits)} ms` };
  });
}
