/** The one way to say "show this". Every link names a target, and nothing else. */

import type { Clock, Grouping, ListedKind, PhaseName } from "../../generated/wire";
import { padded, type TimeRange } from "../charts/timeRange";
import { OUTSIDE_KEY } from "../nodes/node";
import { exactly } from "../table/rows";
import type { Choices } from "./choices";

export type Target =
  /** A row by its key, and the clock, phase and recording that show it, where they matter. */
  | { view: "tree"; row: string; clock?: Clock; phase?: PhaseName | null; recording?: string }
  /** One call, or else whatever began and ended at those times. */
  | { view: "timeline"; span: TimeRange; call?: number }
  /** The first call of that name. */
  | { view: "timeline"; name: string }
  | { view: "calls"; name: string; kind: ListedKind }
  | { view: "ops"; name: string; groupBy: Grouping }
  | { view: "ledger" }
  /** All that the selected row ran in a phase. */
  | { view: "ops" | "kernels"; phase: PhaseName | null };

/** Opens the target's view on it, and undoes every choice that could hide it. */
export function changesToShow(target: Target, choices: Choices): Partial<Choices> {
  return { view: target.view, arrivals: choices.arrivals + 1, ...aimAt(target, choices) };
}

function aimAt(target: Target, choices: Choices): Partial<Choices> {
  if (target.view === "ledger") return {};
  if ("row" in target) {
    const { row, clock = choices.clock, recording } = target;
    const unarranged = { search: "", focus: "", fold: false, byClass: false, flat: false };
    // Most time outside the modules is of no phase, so any phase would hide it.
    const { phase = row.startsWith(OUTSIDE_KEY) ? null : undefined } = target;
    const inPhase = phase !== undefined && { phase };
    return {
      ...unarranged,
      ...inPhase,
      selected: row,
      clock,
      ...(recording && { recording, job: false }),
    };
  }
  if ("span" in target) {
    const { span, call } = target;
    return {
      pick: call === undefined ? { span } : { call },
      range: padded(span, 1),
      scrollPx: null,
    };
  }
  if ("phase" in target) {
    const { phase } = target;
    const whole: Partial<Choices> = { groupBy: "name", kinds: [] };
    return phase === choices.phase ? whole : { ...whole, phase, isPhaseOfLink: true };
  }
  const filter = exactly(target.name);
  if (target.view === "calls") return { filter, callKinds: [target.kind] };
  if (target.view === "ops") return { filter, groupBy: target.groupBy };
  return { filter, pick: "first match" };
}
