/** FLOPs and the times that go with them. Unlike a rate, these can be added up over rows. */

import { type Clock, type ModuleRow, PHASES, type Phase } from "../api/types";

const FIELDS = ["flops", "host_us", "device_us", "counted_host_us", "counted_device_us"] as const;
export type Work = Record<(typeof FIELDS)[number], number>;
/** Means per step. Null where FLOPs are unknown. */
export type WorkByPhase = Record<Phase, Work> | null;

export interface Rate {
  clock: Clock;
  perSecond: number;
  /** The fraction of the time that is in counted operators. */
  covered: number;
}

export function workOf(row: ModuleRow, steps: number): WorkByPhase {
  if (PHASES.some((phase) => row[phase].flops === null)) return null;
  return byPhase((phase) => byField((field) => (row[phase][field] ?? 0) / steps));
}

export function sumWork(parts: WorkByPhase[]): WorkByPhase {
  if (!parts.length || parts.includes(null)) return null;
  return byPhase((phase) => added(parts.map((it) => it![phase])));
}

export function totalWork(work: WorkByPhase, phases: readonly Phase[] = PHASES): Work | null {
  return work && added(phases.map((phase) => work[phase]));
}

/** Over the device's time, unless the counted work ran on the host. */
export function rateOf(work: Work | null): Rate | null {
  const clock = work?.counted_device_us ? "device" : "host";
  const us = work?.[`${clock}_us`];
  if (!work?.flops || !us) return null;
  const covered = Math.min(work[`counted_${clock}_us`] / us, 1);
  return { clock, perSecond: (1e6 * work.flops) / us, covered };
}

function added(parts: Work[]): Work {
  return byField((field) => parts.reduce((sum, it) => sum + it[field], 0));
}

function byField(value: (field: keyof Work) => number): Work {
  return Object.fromEntries(FIELDS.map((field) => [field, value(field)])) as Work;
}

function byPhase(value: (phase: Phase) => Work): WorkByPhase {
  return Object.fromEntries(PHASES.map((phase) => [phase, value(phase)])) as WorkByPhase;
}
