/** What the server sends for the diff and the ranks. */

import type { Clock, Note, Phase } from "./types";
import type { Named, Result } from "./views";

export type Status = "slower" | "faster" | "same" | "added" | "removed";

/** Means per step. */
export interface Change {
  base_us: number | null;
  new_us: number | null;
  change_us: number;
  status: Status;
}

export interface ModuleChange extends Record<
  "forward" | "backward" | "total" | "self",
  Change | null
> {
  path: string;
  name: string;
  parent: string | null;
  status: Status;
}

export interface OperatorChange extends Named {
  status: Status;
  base_calls: number;
  new_calls: number;
  self: Change;
}

export interface Cause {
  module: string;
  status: Status;
  phase: Phase | null;
  self: Change;
  operators: (Named & { change_us: number })[];
}

export interface Diff {
  base: { path: string; steps: number[] };
  clock: Clock;
  has_enough_steps: boolean;
  step: Change;
  total: Change;
  causes: Cause[];
  modules: ModuleChange[];
  outside: ModuleChange[];
  operators: OperatorChange[];
  kernels: OperatorChange[];
  notes: Note[];
}

export interface RankRow {
  rank: number;
  worker: string;
  /** Its id in the listing. */
  recording: string;
  elapsed_us: number;
  compute_us: number;
  communication_us: number;
  overlap_us: number;
  waiting_us: number | null;
}

export interface CollectiveRow {
  kind: string;
  bytes: number | null;
  calls: number;
  mean_us: number;
  min_us: number;
  max_us: number;
}

export interface Ranks extends Result {
  clock: Clock;
  verdict: string;
  straggler: { rank: number; module: string | null; outside: string | null } | null;
  ranks: RankRow[];
  collectives: CollectiveRow[];
  heat_map: { module: string; median_us: number; self_us: (number | null)[] }[];
}
