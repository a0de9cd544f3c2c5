/** FLOPs and the times that go with them. Unlike a rate, these can be added up over rows. */

import {
  type ModuleRow,
  PHASE_NAME_VALUES,
  type PhaseName,
  type WorkClock,
} from "../../generated/wire";
import { perStep } from "../perStep";

type WorkField = "flops" | "host_us" | "device_us" | "counted_device_us";
export interface Work extends Record<WorkField, number> {
  /** Null where the host only launched the work, on a device whose time was not recorded. */
  counted_host_us: number | null;
}
/** Means per step. Null where FLOPs are unknown. */
export type WorkByPhase = Record<PhaseName, Work> | null;

const NO_WORK: Work = { ...byField(() => 0), counted_host_us: 0 };

export interface Rate {
  clock: WorkClock;
  perSecond: number;
  /** The fraction of the time that is in counted operators. */
  covered: number;
}

/** The other phases count as empty. */
export function workOf(
  row: ModuleRow,
  steps: number,
  phases: readonly PhaseName[] = PHASE_NAME_VALUES,
): WorkByPhase {
  if (phases.some((phase) => row[phase].flops === null)) return null;
  return byPhase((phase) =>
    phases.includes(phase)
      ? {
          ...byField((field) => (row[phase][field] ?? 0) / steps),
          counted_host_us: perStep(row[phase].counted_host_us, steps),
        }
      : NO_WORK,
  );
}

export function sumWork(parts: WorkByPhase[]): WorkByPhase {
  if (!parts.length || parts.includes(null)) return null;
  return byPhase((phase) => added(parts.map((work) => work![phase])));
}

export function totalWork(
  work: WorkByPhase,
  phases: readonly PhaseName[] = PHASE_NAME_VALUES,
): Work | null {
  return work && added(phases.map((phase) => work[phase]));
}

/** Over the device's time, unless the counted work ran on the host. */
export function rateOf(work: Work | null): Rate | null {
  const clock = work?.counted_device_us ? "device" : "host";
  if (!work?.flops) return null;
  const [us, countedUs] = [work[`${clock}_us`], work[`counted_${clock}_us`]];
  if (!us || countedUs === null) return null;
  const covered = Math.min(countedUs / us, 1);
  return { clock, perSecond: (1e6 * work.flops) / us, covered };
}

function added(parts: Work[]): Work {
  const sum = (field: keyof Work) => parts.reduce((sum, work) => sum + (work[field] ?? 0), 0);
  const isTimed = parts.every((work) => work.counted_host_us !== null);
  return { ...byField(sum), counted_host_us: isTimed ? sum("counted_host_us") : null };
}

function byField(value: (field: WorkField) => number): Record<WorkField, number> {
  return {
    flops: value("flops"),
    host_us: value("host_us"),
    device_us: value("device_us"),
    counted_device_us: value("counted_device_us"),
  };
}

function byPhase(value: (phase: PhaseName) => Work): WorkByPhase {
  return {
    forward: value("forward"),
    backward: value("backward"),
    recompute: value("recompute"),
    communication: value("communication"),
  };
}
