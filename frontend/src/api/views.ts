/** What the server sends for the views other than the tree. */

import type { Diff, Ranks } from "./comparisons";
import type { Curve, Live, Memory, OperatorMemory } from "./memory";
import type { Clock, Environment, Note, Phase } from "./types";

export interface Result {
  steps: number[];
  notes: Note[];
}

export type Shapes = unknown[];
export type Range = [startUs: number, endUs: number];

export const KINDS = [
  "operator",
  "range",
  "optimizer",
  "dataloader",
  "runtime",
  "kernel",
  "copy",
] as const;
export type Kind = (typeof KINDS)[number];
/** These have no host time. */
export const DEVICE_KINDS: readonly Kind[] = ["kernel", "copy"];
export const GROUPINGS = ["name", "shape", "module", "site"] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface Named {
  name: string;
  short_name: string;
}

export interface Timed extends Named {
  kind: Kind;
  shapes: Shapes | null;
  host_us: number;
  host_self_us: number;
  device_us: number | null;
  device_self_us: number | null;
}

export interface OperatorRow extends Timed {
  module: string | null;
  site: string | null;
  calls: number;
}

export interface Operators extends Result {
  group_by: Grouping;
  operators: OperatorRow[];
  total: Record<`${Clock}_us`, number | null>;
}

export interface Source {
  name: string;
  calls: number;
  device_us: number;
}

export interface Geometry {
  grid: number[] | null;
  block: number[] | null;
  calls: number;
  device_us: number;
}

export interface KernelRow extends Named, Geometry {
  mean_us: number;
  min_us: number;
  max_us: number;
  occupancy_percent: number | null;
  tensor_cores: boolean | null;
  geometries: Geometry[];
  operators: Source[];
  modules: Source[];
}

export interface Kernels extends Result {
  kernels: KernelRow[];
  total: { calls: number | null; device_us: number | null; transfers_us: number | null };
}

export interface CallRow extends Timed {
  depth: number;
  thread: string;
  step: number;
  module: string;
  phase: Phase | null;
  start_us: number;
  end_us: number;
}

export interface CallList extends Result {
  count: number;
  offset: number;
  calls: CallRow[];
}

export interface DeviceTime {
  elapsed_us: number;
  busy_us: number;
  compute_us: number;
  exposed_communication_us: number;
  exposed_copy_us: number;
  idle_us: number;
  idle_loading_data_us: number;
}

export interface StepRow {
  step: number;
  /** By part of the step, in the order they are stacked. */
  host_us: Record<string, number> | null;
  device_us: Record<string, number> | null;
}

export interface Spread {
  median_us: number;
  min_us: number;
  max_us: number;
  outliers: number[];
}

export interface Overview extends Result {
  environment: Environment;
  per_step: StepRow[];
  spread: Record<Clock, Spread | null>;
  device: DeviceTime | null;
}

export interface Finding {
  code: string;
  title: string;
  evidence: string;
  advice: string;
  cost_us: number | null;
  /** Whether the cost comes back in every step. */
  recurs: boolean;
  module: string | null;
  example_us: Range | null;
  leave_out_steps: number[];
}

export interface Findings extends Result {
  findings: Finding[];
}

export interface Top extends Named {
  calls: number | null;
  time_us: number;
}

export interface PhaseDetail {
  phase: Phase | null;
  operators: Record<Clock, Top[]>;
  kernels: Top[];
  bound: { by: Clock; device_us: number; idle_us: number } | null;
}

export interface Detail extends Result {
  phases: PhaseDetail[];
  inputs: { operator: string; shapes: Shapes; types: string[] | null; calls: number }[];
}

export interface Frame {
  depth: number;
  label: string;
  /** For a module or an outside row, the key that selects it. */
  name: string;
  kind: "all" | "phase" | "module" | "outside" | Kind;
  phase: Phase | null;
  time_us: number;
}

export interface Flame extends Result {
  /** Each is followed by those below it. */
  frames: Frame[];
}

export interface Track {
  label: string;
  module_lanes: number;
  call_lanes: number;
}

export interface TimelineLayout extends Result {
  tracks: Track[];
  windows: { number: number; start_us: number; end_us: number }[];
  whole_us: Range;
  steps_us: Range;
  selection_us: Range | null;
}

/** Columns, with one entry per box. An index of -1 means none. */
export interface TimelineWindow {
  lane: number[];
  start_us: number[];
  end_us: number[];
  count: number[];
  call: number[];
  name: number[];
  /** Index into PHASES; past its end for none. */
  phase: number[];
  is_selected: boolean[];
  names: [label: string, whole: string][];
}

export interface Link {
  call: number;
  label: string;
  lane: number;
  start_us: number;
  end_us: number;
}

export interface CallLinks {
  itself: Link;
  name: string;
  module: string;
  phase: Phase | null;
  shapes: Shapes | null;
  launch: Link | null;
  operator: string | null;
  launched: Link[];
  launched_count: number;
}

export interface Replies {
  overview: Overview;
  findings: Findings;
  ops: Operators;
  kernels: Kernels;
  calls: CallList;
  diff: Diff;
  ranks: Ranks;
  memory: Memory;
  curve: Curve;
  live: Live;
  allocations: OperatorMemory;
  detail: Detail;
  flame: Flame;
  timeline: TimelineLayout;
  window: TimelineWindow;
  links: CallLinks;
}
