/** The axes of the charts over a job's steps. */

import type { StepPoint } from "../../generated/wire";
import { roundStep, sizeLevels } from "../../shared/charts/grid";
import { duration, size, type Amount } from "../../shared/format";

export interface Axis {
  /** The grid lines, from the floor to the top. */
  levels: number[];
  isLogarithmic: boolean;
  label: (level: number) => string;
}

const MOST_INTERVALS = 5;
const STEP_LABEL_SPACING_PX = 70;
/** Beyond this ratio of the longest step to a typical one, a linear axis shows little but spikes. */
const MOST_LINEAR_RATIO = 10;

/** The first point holds the warm-up. If it is far above all others, it is left to overshoot. */
export function timeAxis(points: StepPoint[]): Axis {
  const [firstUs = 0, ...laterUs] = points.map((point) => point.longest_us);
  const mostLaterUs = Math.max(...laterUs, 0);
  const overshoots = mostLaterUs > 0 && firstUs > 2 * mostLaterUs;
  const mostUs = Math.max(overshoots ? 0 : firstUs, mostLaterUs, 1);
  const meansUs = points.map((point) => point.mean_us).sort((a, b) => a - b);
  const typicalUs = meansUs[(meansUs.length - 1) >> 1] ?? 0;
  const isLogarithmic = typicalUs > 0 && mostUs > MOST_LINEAR_RATIO * typicalUs;
  return {
    levels: isLogarithmic ? powersOfTen(typicalUs / 2, mostUs) : evenLevels(mostUs),
    isLogarithmic,
    label: (us) => roundText(duration(us)),
  };
}

export function sizeAxis(mostBytes: number): Axis {
  return {
    levels: [0, ...sizeLevels(mostBytes)],
    isLogarithmic: false,
    label: (bytes) => roundText(size(bytes)),
  };
}

/** How high a value lies, from 0 at the floor to 1 at the top. It stops at both. */
export function heightOn({ levels, isLogarithmic }: Axis, value: number): number {
  const scaled = isLogarithmic ? Math.log : (same: number) => same;
  const [floor, top] = [scaled(levels[0]!), scaled(levels.at(-1)!)];
  return Math.min(Math.max((scaled(value) - floor) / (top - floor), 0), 1);
}

/** Round numbers of steps that the job has, about a label's width apart. */
export function stepTicks(stepCount: number, widthPx: number): number[] {
  const stride = roundStep(Math.max((stepCount * STEP_LABEL_SPACING_PX) / widthPx, 1))!;
  return Array.from({ length: Math.ceil(stepCount / stride) }, (_, index) => index * stride);
}

function evenLevels(most: number): number[] {
  const stride = roundStep(most / MOST_INTERVALS)!;
  return Array.from({ length: Math.ceil(most / stride) + 1 }, (_, index) => index * stride);
}

function powersOfTen(least: number, most: number): number[] {
  const [first, last] = [Math.floor(Math.log10(least)), Math.ceil(Math.log10(most))];
  return Array.from({ length: last - first + 1 }, (_, index) => 10 ** (first + index));
}

function roundText({ number, unit }: Amount): string {
  return `${Number(number)} ${unit}`.trim();
}
