/** Least times and the measured times that go with them. These can be added up over rows. */

import {
  type Limit,
  type ModuleRow,
  NOTABLY_ASSUMED_PERCENT,
  type PhaseName,
  type TreeTotal,
} from "../../generated/wire";
import { percentage } from "../format";

const FIELDS = [
  "least_us",
  "compute_bound_us",
  "memory_bound_us",
  "formula_us",
  "headroom_us",
] as const;

/** Of one module in one phase, as means per step. */
export interface RoofTimes extends Record<(typeof FIELDS)[number], number> {
  phase: PhaseName;
  measured_us: number;
}

export interface RoofShare {
  /** The least time, as a share of the measured one. */
  percent: number;
  /** Whether operators without a formula take so long that the true share may be well below. */
  isAtMost: boolean;
}

export interface RoofTotal extends RoofShare {
  leastUs: number;
  headroomUs: number;
  formulaPercent: number;
  bound: Limit;
}

/** Empty without the device's peaks. */
export function roofTimesOf(
  row: ModuleRow,
  steps: number,
  phases: readonly PhaseName[],
): RoofTimes[] {
  return phases.flatMap((phase) => {
    const times = row[phase];
    if (typeof times.least_us !== "number") return [];
    const means = Object.fromEntries(FIELDS.map((field) => [field, times[field]! / steps]));
    const measured_us = (times.device_us ?? times.host_us!) / steps;
    return { ...means, phase, measured_us } as RoofTimes;
  });
}

/** Null if no operator among them has a least time. */
export function roofTotal(parts: RoofTimes[]): RoofTotal | null {
  const sum = (field: Exclude<keyof RoofTimes, "phase">) =>
    parts.reduce((total, times) => total + times[field], 0);
  const [leastUs, measuredUs] = [sum("least_us"), sum("measured_us")];
  if (!sum("formula_us") || !measuredUs) return null;
  const [computeUs, memoryUs] = [sum("compute_bound_us"), sum("memory_bound_us")];
  const assumedPercent = (100 * (leastUs - computeUs - memoryUs)) / measuredUs;
  return {
    ...roofShare((100 * leastUs) / measuredUs, assumedPercent),
    leastUs,
    headroomUs: sum("headroom_us"),
    formulaPercent: Math.min((100 * sum("formula_us")) / measuredUs, 100),
    bound: computeUs > memoryUs ? "compute" : "memory",
  };
}

export function roofShare(percent: number, assumedPercent: number): RoofShare {
  return { percent, isAtMost: assumedPercent >= NOTABLY_ASSUMED_PERCENT };
}

export function roofShareText({ percent, isAtMost }: RoofShare): string {
  const share = percentage(percent, 100);
  return isAtMost ? `≤${share.replace("<", "")}` : share;
}

export function mfuText({ mfu_percent, is_mfu_a_lower_bound }: TreeTotal): string | null {
  if (mfu_percent === null) return null;
  return `MFU ${is_mfu_a_lower_bound ? "at least " : ""}${percentage(mfu_percent, 100)}`;
}
