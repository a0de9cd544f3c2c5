/** The geometry of the timeline. */

import type { Range, Track } from "../api/views";

export const RULER_PX = 38;
export const LANE_PX = 17;
export const HEADING_PX = 20;
const BAND_GAP_PX = 4;
const SHORTEST_RANGE_US = 0.05;
const TICK_SPACING_PX = 110;

export interface Rows {
  headings: { label: string; top: number; isClosed: boolean }[];
  /** A hidden lane lies on the one lane that its closed track shows. */
  lanes: { top: number; isModules: boolean; isShown: boolean }[];
  height: number;
}

/** A closed track keeps only its outermost calls. */
export function placeTracks(tracks: Track[], closed: ReadonlySet<string>): Rows {
  const rows: Rows = { headings: [], lanes: [], height: RULER_PX };
  for (const { label, module_lanes, call_lanes } of tracks) {
    const isClosed = closed.has(label);
    rows.headings.push({ label, top: rows.height, isClosed });
    rows.height += HEADING_PX + BAND_GAP_PX;
    for (let lane = 0; lane < module_lanes + call_lanes; lane++) {
      const isShown = !isClosed || lane === module_lanes;
      if (lane && lane === module_lanes && !isClosed) rows.height += BAND_GAP_PX;
      rows.lanes.push({ top: rows.height, isModules: lane < module_lanes, isShown });
      if (!isClosed) rows.height += LANE_PX;
    }
    if (isClosed) rows.height += LANE_PX;
    rows.height += BAND_GAP_PX;
  }
  return rows;
}

/** Where the names are drawn: each stays below the ruler for as long as its track is in sight. */
export function pinnedHeadings({ headings }: Rows, scrollTop: number): Rows["headings"] {
  return headings.map((heading, index) => {
    const lowest = (headings[index + 1]?.top ?? Infinity) - HEADING_PX;
    return { ...heading, top: Math.min(Math.max(heading.top, scrollTop + RULER_PX), lowest) };
  });
}

/** The track whose name is in sight at that height. */
export function trackAt(rows: Rows, top: number, scrollTop: number): string | undefined {
  if (top < scrollTop + RULER_PX) return undefined;
  return pinnedHeadings(rows, scrollTop).find((it) => it.top <= top && top < it.top + HEADING_PX)
    ?.label;
}

/** `anchor` is the fraction of the range that stays in place. */
export function zoomed([start, end]: Range, factor: number, anchor: number, bounds: Range): Range {
  const length = Math.max((end - start) * factor, SHORTEST_RANGE_US);
  const from = start + (end - start - length) * anchor;
  return within([from, from + length], bounds);
}

export function panned([start, end]: Range, fraction: number, bounds: Range): Range {
  const shift = (end - start) * fraction;
  return within([start + shift, end + shift], bounds);
}

/** With a margin on each side, as a fraction of its length. */
export function padded([start, end]: Range, margin: number): Range {
  const padding = Math.max((end - start) * margin, (SHORTEST_RANGE_US - end + start) / 2);
  return [start - padding, end + padding];
}

/** Round times about a label's width apart, with as many digits as tell them apart. */
export function ticks([start, end]: Range, widthPx: number): { us: number; label: string }[] {
  const least = ((end - start) * TICK_SPACING_PX) / widthPx;
  const power = Math.floor(Math.log10(least));
  const step = [1, 2, 5, 10].map((it) => it * 10 ** power).find((it) => it >= least);
  if (!step || !Number.isFinite(step)) return [];
  const digits = Math.max(3 - Math.floor(Math.log10(step) + 1e-9), 0);
  const first = Math.max(Math.ceil(start / step), 0);
  return Array.from({ length: Math.max(Math.floor(end / step) - first + 1, 0) }, (_, index) => {
    const us = (first + index) * step;
    return { us, label: `${(us / 1000).toFixed(digits)} ms` };
  });
}

export function rangeFromText(text: string): Range | null {
  const [start = NaN, end = NaN] = text.split(",").map(Number);
  return Math.abs(start) < 1e14 && end < 1e14 && start < end ? [start, end] : null;
}

export function within([start, end]: Range, [least, most]: Range): Range {
  const length = Math.min(end - start, most - least);
  const from = Math.min(Math.max(start, least), most - length);
  return [from, from + length];
}
