import type { Recording } from "../api/types";

export type Level = "run" | "worker" | "cycle";

/** What the picker for one level offers: for each value, the recording that choosing it shows. */
export function choices(all: Recording[], current: Recording, level: Level): Recording[] {
  const best = new Map<string | number, Recording>();
  // Staying on the same worker and cycle keeps ranks and runs comparable.
  const likeness = (it: Recording) =>
    2 * Number(it.worker === current.worker) + Number(it.cycle === current.cycle);
  for (const recording of all) {
    if (level !== "run" && recording.run !== current.run) continue;
    if (level === "cycle" && recording.worker !== current.worker) continue;
    const rival = best.get(recording[level]);
    if (!rival || likeness(recording) > likeness(rival)) best.set(recording[level], recording);
  }
  return [...best.values()];
}
