import type { Recording } from "../api/types";

export type Level = "run" | "worker" | "cycle";

/** What the picker for one level offers: for each value, the recording that choosing it shows. */
export function choices(all: Recording[], current: Recording, level: Level): Recording[] {
  const best = new Map<string | number, Recording>();
  // Another worker's same cycle is the one to compare with. Otherwise the newest wins.
  const isTwin = (it: Recording) =>
    Number(it === current || (level === "worker" && it.cycle === current.cycle));
  const preference = (a: Recording, b: Recording) =>
    isTwin(a) - isTwin(b) || a.written_ms - b.written_ms;
  for (const recording of all) {
    if (level !== "run" && recording.run !== current.run) continue;
    if (level === "cycle" && recording.worker !== current.worker) continue;
    const rival = best.get(recording[level]);
    if (!rival || preference(recording, rival) > 0) best.set(recording[level], recording);
  }
  return [...best.values()];
}

/** By preference of another run, of the same rank, earlier, and near in time. */
export function defaultBase(others: Recording[], current: Recording): Recording | undefined {
  const rankOf = (it: Recording) => /^rank\d+/.exec(it.worker)?.[0];
  const merits = (it: Recording) => [
    Number(it.run !== current.run),
    Number(rankOf(it) === rankOf(current)),
    Number(it.written_ms < current.written_ms),
    -Math.abs(it.written_ms - current.written_ms),
  ];
  const isBetter = (a: number[], b: number[]) =>
    (a.map((it, at) => it - b[at]!).find(Boolean) ?? 0) > 0;
  return others.reduce<Recording | undefined>(
    (best, it) => (!best || isBetter(merits(it), merits(best)) ? it : best),
    undefined,
  );
}
