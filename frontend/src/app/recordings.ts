import type { ListedRecording } from "../generated/wire";

export type Level = "run" | "worker" | "cycle";

/** Changes whenever a rank of the recording's job arrives, or changes. */
export function jobVersion(all: ListedRecording[], { job, cycle }: ListedRecording): string {
  const ranks = all.filter((other) => job && other.job === job && other.cycle === cycle);
  return ranks.map(({ id, version }) => `${id} ${version}`).join();
}

/** Which rank of a job wrote last is chance. */
export function isNewer(one: ListedRecording, other: ListedRecording): boolean {
  const isPeer = one.job === other.job && one.cycle === other.cycle && one.rank !== other.rank;
  return !isPeer && one.written_ms > other.written_ms;
}

/** What the picker for one level offers: for each value, the recording that choosing it shows. */
export function pickerOptions(
  all: ListedRecording[],
  current: ListedRecording,
  level: Level,
): ListedRecording[] {
  const best = new Map<string | number, ListedRecording>();
  // Prefer the recording on screen, or another worker's of the same cycle. Otherwise the newest
  // that can be read.
  const isPreferred = (recording: ListedRecording) =>
    recording === current || (level === "worker" && recording.cycle === current.cycle);
  const isBetter = (recording: ListedRecording, rival: ListedRecording) => {
    if (isPreferred(recording) !== isPreferred(rival)) return isPreferred(recording);
    if (recording.is_unreadable !== rival.is_unreadable) return rival.is_unreadable;
    return recording.written_ms > rival.written_ms;
  };
  for (const recording of all) {
    if (level !== "run" && recording.run !== current.run) continue;
    if (level === "cycle" && recording.worker !== current.worker) continue;
    const rival = best.get(recording[level]);
    if (!rival || isBetter(recording, rival)) best.set(recording[level], recording);
  }
  return [...best.values()];
}
