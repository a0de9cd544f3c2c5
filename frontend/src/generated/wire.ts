// Generated from the Python types by frontend/generate_wire.py. To update: make bundle

export const PHASE_NAME_VALUES = ["forward", "backward", "recompute", "communication"] as const;
export type PhaseName = (typeof PHASE_NAME_VALUES)[number];

export const CLOCK_VALUES = ["host", "device", "critical"] as const;
export type Clock = (typeof CLOCK_VALUES)[number];

/** A row of the tree, and the figure of it that is meant. */
export interface Place {
  row: string;
  part: string[];
  phase: PhaseName | null;
  clock: Clock;
}

export interface ListedRecording {
  id: string;
  run: string;
  worker: string;
  rank: number | null;
  job: string | null;
  cycle: number;
  written_ms: number;
  version: string;
  has_trace: boolean;
  is_unreadable: boolean;
  ledger: string | null;
}

export interface ListedLedger {
  id: string;
  run: string;
  worker: string;
  began_ms: number;
  version: string;
}

export interface RecordingList {
  folders: string[];
  folder_to_record_in: string;
  problems: string[];
  default: string | null;
  recordings: ListedRecording[];
  ledgers: ListedLedger[];
}

/** Sent with status 202. */
export interface StillLoading {
  progress: number | null;
}

/** In place of an answer, here and from the server. */
export interface Failure {
  error: string;
}

export interface ReportContent {
  title: string;
  has_trace: boolean;
  answers: Record<string, unknown>;
}

export const LISTED_KIND_VALUES = [
  "operator",
  "range",
  "optimizer",
  "dataloader",
  "runtime",
  "kernel",
  "copy",
] as const;
export type ListedKind = (typeof LISTED_KIND_VALUES)[number];

/** A remark on a result. `code` is stable, for programs; `message` may be reworded. */
export interface Note {
  code: string;
  message: string;
  is_routine?: boolean;
}

export const SOURCE_VALUES = ["table", "measured", "given"] as const;
export type Source = (typeof SOURCE_VALUES)[number];

/** The peaks in use. A source is None where that peak is unknown. */
export interface Roof {
  device: string | null;
  tflops: Record<string, number>;
  tflops_source: Source | null;
  gbps: number | null;
  gbps_source: Source | null;
}

/** None means unknown. Zero means that nothing ran. */
export interface PhaseTimes {
  host_us: number | null;
  host_self_us: number | null;
  device_us: number | null;
  device_self_us: number | null;
  flops: number | null;
  counted_host_us: number | null;
  counted_device_us: number | null;
  critical_us: number | null;
  critical_self_us: number | null;
  bytes: number | null;
  without_formula_us: number | null;
  least_us: number | null;
  compute_bound_us: number | null;
  memory_bound_us: number | null;
  formula_us: number | null;
  headroom_us: number | null;
  headroom_self_us: number | null;
}

export const REASON_VALUES = [
  "not called",
  "no gradient needed",
  "no backward pass",
  "not in this range",
  "inside torch.compile",
  "inside TorchScript",
  "inside an exported graph",
  "no kernel of its own",
  "calls not recorded",
] as const;
export type Reason = (typeof REASON_VALUES)[number];

export const WORK_CLOCK_VALUES = ["host", "device"] as const;
export type WorkClock = (typeof WORK_CLOCK_VALUES)[number];

export const LIMIT_VALUES = ["compute", "memory"] as const;
export type Limit = (typeof LIMIT_VALUES)[number];

/** Of all phases together. The time is the device's, unless the counted work ran on the host. */
export interface Rate {
  clock: WorkClock;
  flops_per_second: number | null;
  covered_percent: number | null;
  utilisation_percent: number | null;
  least_us: number | null;
  bound: Limit | null;
  roof_percent: number | null;
  formula_percent: number | null;
  assumed_percent: number | null;
}

export const PART_KIND_VALUES = [
  "compiled",
  "torchscript",
  "graph",
  "other_ranks",
  "fused",
  "range",
  "function",
] as const;
export type PartKind = (typeof PART_KIND_VALUES)[number];

/** Only the totals include the parts inside this one, so the others add up. */
export interface PartTimes {
  host_us: number | null;
  device_us: number | null;
  host_total_us: number | null;
  device_total_us: number | null;
  critical_us: number | null;
  critical_total_us: number | null;
}

/** A piece of a row's self time: a range, a function, a fused kernel or an opaque region. */
export interface PartRow {
  kind: PartKind;
  label: string;
  modules: string[];
  parents: string[];
  forward: PartTimes;
  backward: PartTimes;
  recompute: PartTimes;
  communication: PartTimes;
  only_forward: PartTimes | null;
}

export interface ModuleRow {
  path: string;
  name: string;
  parent: string | null;
  class: string | null;
  calls: number | null;
  parameters: number | null;
  forward: PhaseTimes;
  backward: PhaseTimes;
  recompute: PhaseTimes;
  communication: PhaseTimes;
  reasons: Record<string, Reason>;
  extra_repr: string | null;
  shared: boolean;
  rate: Rate | null;
  parts: PartRow[];
  trainable_parameters: number | null;
  inputs: number | null;
  is_blank: boolean;
}

/** A time for each clock, and an amount for each counter. */
export interface RowFigures {
  host_us: number;
  device_us: number | null;
  critical_us: number | null;
  flops: number | null;
  bytes: number | null;
  without_formula_us: number | null;
  headroom_us: number | null;
  rate: Rate | null;
}

export interface OutsideRow {
  host_us: number;
  device_us: number | null;
  critical_us: number | null;
  flops: number | null;
  bytes: number | null;
  without_formula_us: number | null;
  headroom_us: number | null;
  rate: Rate | null;
  name: string;
  parts: PartRow[];
  phases: Record<PhaseName, RowFigures>;
  is_merged: boolean;
}

/** Of all rows. Its three times include the work that was launched before recording. */
export interface TreeTotal {
  host_us: number;
  device_us: number | null;
  critical_us: number | null;
  flops: number | null;
  bytes: number | null;
  without_formula_us: number | null;
  headroom_us: number | null;
  rate: Rate | null;
  wall_us: number;
  step_us: number;
  recording_us: number | null;
  mfu_percent: number | null;
  is_mfu_a_lower_bound: boolean | null;
}

export const CAUSE_NAME_VALUES = [
  "host",
  "compute",
  "communication",
  "copy",
  "gap",
  "unexplained",
] as const;
export type CauseName = (typeof CAUSE_NAME_VALUES)[number];

/** What the step mostly waits for, and where. The sentences are for people. */
export interface Verdict {
  cause: CauseName;
  bound_by: string;
  percent: number;
  module: string;
  module_percent: number;
  sentence: string;
  caveat: string | null;
  step_us: number;
  place: Place;
  place_percent: number;
  before: string;
  place_name: string;
  after: string;
  guessed_percent: number;
  is_sure: boolean;
  rank: number | null;
  waiting_us: number | null;
  transfer_us: number | null;
}

export interface SelectedModules {
  matches: string[];
  sum: ModuleRow | null;
}

export interface ModuleTree {
  format_version: number;
  steps: number[];
  notes: Note[];
  idle_steps: number[];
  has_shapes: boolean;
  roof: Roof | null;
  modules: ModuleRow[];
  outside: OutsideRow[];
  loose_parts: PartRow[];
  total: TreeTotal;
  verdict: Verdict | null;
  selected: SelectedModules | null;
}

export const STEP_KIND_VALUES = [
  "prefill",
  "decode",
  "warm-up",
  "unfinished",
  "incomplete",
] as const;
export type StepKind = (typeof STEP_KIND_VALUES)[number];

/** Where and how the trace was recorded. */
export interface Environment {
  devices: string[];
  options: string[];
  rank: number | null;
  world_size: number | null;
  compute_major: number | null;
}

export interface Fold {
  key: string;
  path: string;
  sum: number;
}

/** A row of the outline that the terminal prints. */
export interface FoldedRow {
  name: string;
  indent: number;
  members: number[];
  stands_out: boolean;
  fold: Fold | null;
}

export interface ClockMarks {
  is_step: boolean;
  folded: FoldedRow[];
  minor_parts: Record<string, number[]>;
}

/** Self time and calls add up over all members, and the rest over the outermost ones. */
export interface ClassMarks {
  name: string;
  members: number[];
  inside: (number | null)[];
  parameters_add_up: boolean;
}

export interface TreeMarks {
  clocks: Record<Clock, ClockMarks>;
  sums: ModuleRow[];
  classes: ClassMarks[];
  named_after_class: number[];
  folding_notes: Note[];
}

export const TAB_CELL_VALUES = [
  "forward",
  "backward",
  "recompute",
  "communication",
  "total",
  "self",
  "critical",
  "calls",
  "parameters",
  "flops",
  "rate",
  "covered",
  "roof",
  "headroom",
  "kind",
  "path",
  "class",
  "share",
  "note",
  "phase",
  "modules",
] as const;
export type TabCell = (typeof TAB_CELL_VALUES)[number];

export interface TabColumn {
  name: string;
  cell: TabCell;
}

export interface ShownJob {
  recording: string;
  ranks: number;
  is_joined: boolean;
}

/** The tree, with what the tab needs around it. */
export interface TreeReply {
  tree: ModuleTree;
  steps: number[];
  step_kinds: (StepKind | null)[];
  version: string;
  environment: Environment;
  ranges: string[];
  phases: PhaseName[];
  marks: TreeMarks;
  csv_columns: Record<Clock, TabColumn[]>;
  job: ShownJob | null;
}

export const JOB_STATE_VALUES = ["running", "ended", "stopped", "crashed"] as const;
export type JobState = (typeof JOB_STATE_VALUES)[number];

/** A text in pieces, so that the tab can set its command as code. Any may be empty. */
export interface CommandInText {
  before: string;
  command: string;
  after: string;
}

export const TIME_KIND_VALUES = [
  "startup",
  "training",
  "inference",
  "data",
  "saving",
  "profiler",
  "other",
] as const;
export type TimeKind = (typeof TIME_KIND_VALUES)[number];

export interface KindOfTime {
  name: TimeKind;
  time_us: number;
}

/** About a recording that does not stand for the job. */
export interface Caveat {
  first_step: number;
  sentence: string;
  sentence_pieces: CommandInText;
}

/** One step, or in a long job several. Its time is with data, and without saving. */
export interface StepPoint {
  first_step: number;
  steps: number;
  mean_us: number;
  longest_us: number;
}

export interface MemorySample {
  step: number;
  allocated_bytes: number;
}

/** `code` is stable and meant for programs. The sentences are for people. */
export interface JobFinding {
  code: string;
  title: string;
  evidence: string;
  advice: string;
  advice_pieces: CommandInText;
  gain_us: number | null;
  gain_bytes: number | null;
}

/** One process's whole time. Its `steps` are those that were recorded. */
export interface Ledger {
  format_version: number;
  steps: number[];
  notes: Note[];
  worker: string;
  rank: number | null;
  state: JobState;
  written_ms: number;
  sentence: string;
  sentence_pieces: CommandInText;
  elapsed_us: number;
  kinds: KindOfTime[];
  job_us: number;
  recorded_us: number | null;
  stands_for_the_job: boolean | null;
  flags: string[];
  caveats: Caveat[];
  step_count: number;
  steps_are_updates: boolean;
  usual_step_us: number | null;
  step_times: StepPoint[];
  device_memory: MemorySample[];
  findings: JobFinding[];
}

export const STAGE_VALUES = [
  "data",
  "forward",
  "recompute",
  "backward",
  "optimizer",
  "communication",
  "other",
  "before_recording",
] as const;
export type Stage = (typeof STAGE_VALUES)[number];

/** Of the whole device, whichever module is selected. Busy and idle add up to elapsed. */
export interface DeviceTime {
  elapsed_us: number;
  busy_us: number;
  compute_us: number;
  exposed_communication_us: number;
  exposed_copy_us: number;
  idle_us: number;
  idle_loading_data_us: number;
  first_to_last_event_us: number;
}

/** With nothing selected but steps, the causes add up to `step_us`, the step time. */
export interface CriticalTime {
  step_us: number;
  host_us: number;
  compute_us: number;
  communication_us: number;
  copy_us: number;
  gap_us: number;
  unexplained_us: number;
}

export interface StepRow {
  step: number;
  wall_us: number;
  host_us: Record<Stage, number> | null;
  device_us: Record<Stage, number> | null;
  critical_us: Record<Stage, number> | null;
  device: DeviceTime | null;
  critical: CriticalTime | null;
  idle: boolean;
  step_us: number;
  earlier_wait_us: number | null;
}

/** Of the selection's time per step. */
export interface Spread {
  median_us: number;
  min_us: number;
  max_us: number;
  outliers: number[];
}

/** Means per step. A prefill and idle steps are in none. */
export interface RecordingCost {
  recorded_us: number;
  unrecorded_us: number;
  unrecorded_steps: number;
  recorded_steps: number[];
  corrected_us: number | null;
}

export interface Overview {
  format_version: number;
  steps: number[];
  notes: Note[];
  environment: Environment;
  per_step: StepRow[];
  spread: Record<Clock, Spread | null>;
  own_spread: Record<Clock, Spread | null>;
  device: DeviceTime | null;
  critical: CriticalTime | null;
  verdict: Verdict | null;
  recording_cost: RecordingCost | null;
}

/** Another finding whose fix would gain some of the same time. */
export interface Overlap {
  code: string;
  title: string;
  together_us: number;
}

/** `code` is stable and meant for programs. The sentences are for people. */
export interface Finding {
  code: string;
  title: string;
  evidence: string;
  advice: string;
  cost_us: number | null;
  gain_us: number | null;
  is_at_roof: boolean;
  overlaps: Overlap[];
  recurs: boolean;
  module: string | null;
  clock: Clock;
  example_us: [number, number] | null;
  leave_out_steps: number[];
  place: Place | null;
}

/** A row with much to gain, without the modules inside it. */
export interface Lead {
  name: string;
  rows: string[];
  gain_us: number;
  is_at_roof: boolean;
}

export interface Findings {
  format_version: number;
  steps: number[];
  notes: Note[];
  findings: Finding[];
  leads: Lead[];
  verdict: Verdict | null;
}

export interface Target {
  name: string;
  factor: number | "roof" | null;
}

/** The step time before and after the change. */
export interface StepTimes {
  base_us: number;
  new_us: number;
}

/** What holds the step up. */
export interface StepLimits {
  critical: CriticalTime;
  verdict: Verdict | null;
}

export interface ReplayedStep {
  base_us: number;
  new_us: number;
  step: number;
}

/** The bytes at the peak. They add up to it. None means unknown, and then counts as other. */
export interface MemoryBudget {
  parameters_bytes: number | null;
  gradients_bytes: number | null;
  optimizer_bytes: number | null;
  activations_bytes: number;
  temporary_bytes: number;
  other_bytes: number;
}

/** The peak of the selected steps, before and after. */
export interface PeakPrediction {
  device: string;
  base_bytes: number;
  new_bytes: number;
  base_budget: MemoryBudget;
  new_budget: MemoryBudget;
  batch_size: number | null;
  rank: number | null;
}

export interface LargestBatch {
  factor: number;
  batch_size: number | null;
}

/** A largest batch is None if nothing grows with the batch. */
export interface Fit {
  limit_bytes: number;
  gap_bytes: number;
  fits: boolean;
  blocks: number;
  is_exhaustive: boolean;
  largest_without: LargestBatch | null;
  largest_with: LargestBatch | null;
  largest_with_all: LargestBatch | null;
}

/** Unlike in other results, times are means per step. They are of the whole step. */
export interface WhatIf {
  format_version: number;
  steps: number[];
  notes: Note[];
  targets: Target[];
  rank: number | null;
  balanced: boolean;
  ranks: number[];
  step: StepTimes;
  gain_us: number;
  is_bound: boolean;
  base: StepLimits;
  new: StepLimits | null;
  per_step: ReplayedStep[];
  assumptions: string;
  batch: number | null;
  checkpoint: string[];
  code: string | null;
  memory: PeakPrediction | null;
  fit: Fit | null;
  memory_sentences: string[];
}

/** Its own times are step times, for one token. The trees have sums over their steps. */
export interface Generation {
  format_version: number;
  steps: number[];
  notes: Note[];
  first_token_us: number;
  per_token_us: number;
  unrecorded_per_token_us: number | null;
  prefill: ModuleTree;
  decode: ModuleTree;
}

export interface Top {
  name: string;
  short_name: string;
  calls: number | null;
  time_us: number;
}

export interface Bound {
  by: WorkClock;
  device_us: number;
  idle_us: number;
}

export interface PhaseDetail {
  phase: PhaseName | null;
  operators: Record<Clock, Top[]>;
  kernels: Top[];
  bound: Bound | null;
}

export interface Inputs {
  operator: string;
  shapes: unknown[];
  types: string[] | null;
  calls: number;
}

export interface RowDetail {
  format_version: number;
  steps: number[];
  notes: Note[];
  phases: PhaseDetail[];
  inputs: Inputs[];
}

export const GROUPING_VALUES = ["name", "shape", "module", "site"] as const;
export type Grouping = (typeof GROUPING_VALUES)[number];

export const KIND_NAME_VALUES = [
  "operator",
  "range",
  "optimizer",
  "dataloader",
  "runtime",
  "kernel",
  "copy",
  "module",
] as const;
export type KindName = (typeof KIND_NAME_VALUES)[number];

export interface CallSpan {
  call: number;
  start_us: number;
  end_us: number;
}

export interface OperatorRow {
  name: string;
  short_name: string;
  kind: KindName;
  shapes: unknown[] | null;
  module: string | null;
  site: string | null;
  calls: number;
  host_us: number;
  host_self_us: number;
  device_us: number | null;
  device_self_us: number | null;
  example: CallSpan;
}

/** Self times of all the selection's calls, listed or not. Percentages are of these. */
export interface OperatorTotal {
  host_us: number | null;
  device_us: number | null;
}

export interface Operators {
  format_version: number;
  steps: number[];
  notes: Note[];
  group_by: Grouping;
  operators: OperatorRow[];
  total: OperatorTotal;
}

export interface Geometry {
  grid: number[] | null;
  block: number[] | null;
  calls: number;
  device_us: number;
}

/** An operator or a module that launched the kernel. */
export interface Launcher {
  name: string;
  calls: number;
  device_us: number;
}

/** Its lists have the most time first, except that an unknown geometry comes last. */
export interface KernelRow {
  name: string;
  short_name: string;
  calls: number;
  device_us: number;
  mean_us: number;
  min_us: number;
  max_us: number;
  grid: number[] | null;
  block: number[] | null;
  occupancy_percent: number | null;
  tensor_cores: boolean | null;
  geometries: Geometry[];
  operators: Launcher[];
  modules: Launcher[];
}

export interface KernelTotal {
  calls: number | null;
  device_us: number | null;
  transfers_us: number | null;
}

export interface Kernels {
  format_version: number;
  steps: number[];
  notes: Note[];
  kernels: KernelRow[];
  total: KernelTotal;
}

export interface CallRow {
  name: string;
  short_name: string;
  kind: KindName;
  depth: number;
  thread: string;
  step: number;
  module: string;
  phase: PhaseName | null;
  start_us: number;
  end_us: number;
  host_us: number;
  host_self_us: number;
  device_us: number | null;
  device_self_us: number | null;
  shapes: unknown[] | null;
  call: number;
}

export interface CallList {
  format_version: number;
  steps: number[];
  notes: Note[];
  count: number;
  offset: number;
  calls: CallRow[];
}

export interface PeakMoment {
  step: number;
  time_us: number;
  allocated_bytes: number;
  reserved_bytes: number | null;
}

export const PURPOSE_NAME_VALUES = [
  "parameters",
  "gradients",
  "optimizer",
  "activations",
  "temporary",
  "other",
] as const;
export type PurposeName = (typeof PURPOSE_NAME_VALUES)[number];

/** One block that is live at the peak. */
export interface LargeTensor {
  module: string;
  name: string;
  phase: PhaseName | null;
  purpose: PurposeName;
  bytes: number;
}

/** The allocation that failed. The peak of its step is what was live then. */
export interface OutOfMemory {
  step: number;
  time_us: number;
  module: string;
  phase: PhaseName | null;
  requested_bytes: number;
}

/** Bytes per step, children included unless it says self. None means unknown. */
export interface MemoryRow {
  path: string;
  name: string;
  parent: string | null;
  parameter_bytes: number | null;
  allocated_bytes: number | null;
  forward_allocated_bytes: number | null;
  backward_allocated_bytes: number | null;
  retained_bytes: number | null;
  retained_self_bytes: number | null;
  peak_bytes: number | null;
  peak_self_bytes: number | null;
  budget_parameters_bytes: number | null;
  budget_gradients_bytes: number | null;
  budget_optimizer_bytes: number | null;
  budget_activations_bytes: number | null;
  budget_temporary_bytes: number | null;
  budget_other_bytes: number | null;
}

export interface Memory {
  format_version: number;
  steps: number[];
  notes: Note[];
  device: string | null;
  devices: string[];
  peak: PeakMoment | null;
  budget: MemoryBudget | null;
  largest: LargeTensor[];
  out_of_memory: OutOfMemory | null;
  rank: number | null;
  total: MemoryRow;
  modules: MemoryRow[];
  outside: MemoryRow[];
}

export interface NestedMemoryRow {
  label: string;
  path: string;
  members: string[];
  repeats: number;
  stands_out: boolean;
  indent: number;
  sizes: MemoryRow;
}

/** The rows that the terminal prints, for the tab. */
export interface NestedMemory {
  rows: NestedMemoryRow[];
  deepest: number;
}

/** Points as columns. A level holds until the next point. */
export interface Curve {
  format_version: number;
  steps: number[];
  notes: Note[];
  device: string | null;
  devices: string[];
  steps_us: [number, number];
  whole_us: [number, number];
  time_us: number[];
  allocated: number[];
  reserved: number[];
  selected: number[] | null;
  by_purpose: Record<PurposeName, number[]>;
  predicted: number[] | null;
  parts: [Stage, number, number][];
}

export interface LiveRow {
  name: string;
  short_name: string;
  module: string;
  phase: PhaseName | null;
  blocks: number | null;
  bytes: number;
}

export interface Live {
  format_version: number;
  steps: number[];
  notes: Note[];
  device: string | null;
  devices: string[];
  time_us: number | null;
  allocated_bytes: number | null;
  live: LiveRow[];
}

/** Summed over the steps. An increase is what was allocated less what was freed. */
export interface OperatorMemoryRow {
  name: string;
  short_name: string;
  calls: number;
  increase_bytes: number;
  increase_self_bytes: number;
  allocated_bytes: number;
  allocated_self_bytes: number;
  allocations: number;
  allocations_self: number;
}

export interface OperatorMemory {
  format_version: number;
  steps: number[];
  notes: Note[];
  device: string | null;
  devices: string[];
  operators: OperatorMemoryRow[];
}

export const FRAME_KIND_VALUES = [
  "all",
  "phase",
  "outside",
  "operator",
  "range",
  "optimizer",
  "dataloader",
  "runtime",
  "kernel",
  "copy",
  "module",
] as const;
export type FrameKind = (typeof FRAME_KIND_VALUES)[number];

/** Each is followed by those below it. */
export interface Frame {
  depth: number;
  label: string;
  name: string;
  kind: FrameKind;
  phase: PhaseName | null;
  time_us: number;
}

export interface Flame {
  format_version: number;
  steps: number[];
  notes: Note[];
  frames: Frame[];
}

/** Without the modules inside it. FLOPs and bytes are of the operators with a least time. */
export interface Layer {
  name: string;
  class: string | null;
  rows: string[];
  critical_us: number;
  time_us: number;
  flops: number;
  bytes: number;
  formula_us: number;
  least_us: number;
  assumed_us: number;
  bound: Limit;
  number_types: string[];
  headroom_us: number;
}

export interface Roofline {
  format_version: number;
  steps: number[];
  notes: Note[];
  roof: Roof | null;
  missing: string | null;
  layers: Layer[];
}

/** Its lanes follow those of the track before it: first those of modules, then of calls. */
export interface Track {
  label: string;
  module_lanes: number;
  call_lanes: number;
}

export interface StepWindow {
  number: number;
  start_us: number;
  end_us: number;
}

export interface Link {
  call: number;
  label: string;
  lane: number;
  start_us: number;
  end_us: number;
}

export interface TimelineLayout {
  format_version: number;
  steps: number[];
  notes: Note[];
  tracks: Track[];
  windows: StepWindow[];
  whole_us: [number, number];
  steps_us: [number, number];
  selection_us: [number, number] | null;
  longest: Link | null;
}

/** Columns with one entry per leg, in the order of time. */
export interface PathWindow {
  track: number[];
  cause: number[];
  start_us: number[];
  end_us: number[];
}

/** Columns with one entry per box. A box that merges several has -1 for its name and call. */
export interface TimelineWindow {
  lane: number[];
  start_us: number[];
  end_us: number[];
  count: number[];
  call: number[];
  name: number[];
  phase: number[];
  is_selected: boolean[];
  names: [string, string][];
  path: PathWindow | null;
}

export interface CallLinks {
  itself: Link;
  name: string;
  module: string;
  phase: PhaseName | null;
  shapes: unknown[] | null;
  launch: Link | null;
  operator: string | null;
  launched: Link[];
  launched_count: number;
}

/** They are in the order they began, and go round at the ends. */
export interface Matches {
  count: number;
  number: number | null;
  next: Link | null;
  previous: Link | null;
}

export interface RankTrack {
  rank: number;
  recording: string;
  path_percent: number;
}

export const LANE_NAME_VALUES = ["host", "device", "communication"] as const;
export type LaneName = (typeof LANE_NAME_VALUES)[number];

export const BOX_KIND_VALUES = [
  "data",
  "forward",
  "recompute",
  "backward",
  "optimizer",
  "communication",
  "other",
  "before_recording",
  "waiting",
  "transfer",
] as const;
export type BoxKind = (typeof BOX_KIND_VALUES)[number];

/** Work that is too narrow to be named is merged for as long as it is of one kind. */
export interface RankBox {
  lane: LaneName;
  kind: BoxKind;
  name: string | null;
  start_us: number;
  end_us: number;
}

export interface RankWindow {
  track: number;
  own_offset_us: number;
  boxes: RankBox[];
}

export interface JobTimeline {
  format_version: number;
  steps: number[];
  notes: Note[];
  tracks: RankTrack[];
  lanes: LaneName[];
  windows: StepWindow[];
  whole_us: [number, number];
  steps_us: [number, number];
  in_sight: RankWindow[];
  path: PathWindow;
}

export interface Side {
  path: string;
  steps: number[];
  recordings: number;
}

export const STATUS_VALUES = ["slower", "faster", "same", "added", "removed"] as const;
export type Status = (typeof STATUS_VALUES)[number];

/** None on the side that lacks the row. `status` is "same" for what may be noise. */
export interface TimeChange {
  base_us: number | null;
  new_us: number | null;
  change_us: number;
  status: Status;
  low_us: number | null;
  high_us: number | null;
}

/** How much of a row's change is in one operator. */
export interface OperatorShare {
  name: string;
  short_name: string;
  change_us: number;
}

/** A row whose self time explains a part of the change. */
export interface BlamedRow {
  module: string;
  status: Status;
  phase: PhaseName | null;
  self: TimeChange;
  operators: OperatorShare[];
  is_sure: boolean;
  place: Place | null;
  count: number;
}

export const REMARK_VALUES = ["replaced", "no longer called", "newly called"] as const;
export type Remark = (typeof REMARK_VALUES)[number];

/** Its changes are None if either run could not see into it. */
export interface ModuleChange {
  path: string;
  name: string;
  parent: string | null;
  status: Status;
  forward: TimeChange | null;
  backward: TimeChange | null;
  total: TimeChange | null;
  self: TimeChange | null;
  base_path: string | null;
  class: string | null;
  base_class: string | null;
  remark: Remark | null;
  is_in_total: boolean;
  has_changed: boolean;
  key: string | null;
  count: number;
}

export interface OperatorChange {
  name: string;
  short_name: string;
  status: Status;
  base_calls: number;
  new_calls: number;
  self: TimeChange;
}

/** The same fields as a diff has, with repeated layers that changed alike added up. */
export interface Breakdown {
  causes: BlamedRow[];
  rest_us: number;
  modules: ModuleChange[];
}

/** The most bytes that were allocated, as a mean over each side's recordings. */
export interface PeakChange {
  device: string;
  base_bytes: number;
  new_bytes: number;
}

/** Forward work that only one of the runs does again in backward. */
export interface Recomputation {
  status: "added" | "removed";
  modules: string[];
  time_us: number;
}

/** A change that a diff begins with. */
export interface HeadlineChange {
  title: string;
  change: TimeChange;
  verdict: string;
}

export interface Gate {
  limit_percent: number | null;
  memory_limit_percent: number | null;
  failed: boolean;
  undecided: boolean;
  undecided_over_limit: boolean;
  message: string;
}

export interface Comparison {
  format_version: number;
  base: Side;
  new: Side;
  rank: number | null;
  clock: Clock;
  has_enough_steps: boolean;
  has_modules: boolean;
  step: TimeChange;
  total: TimeChange;
  causes: BlamedRow[];
  rest_us: number;
  modules: ModuleChange[];
  outside: ModuleChange[];
  operators: OperatorChange[];
  kernels: OperatorChange[];
  notes: Note[];
  folded: Breakdown | null;
  memory: PeakChange | null;
  recomputation: Recomputation[];
  headline: HeadlineChange[];
  gate: Gate | null;
  on_recomputation: string[];
}

export interface Straggler {
  rank: number;
  module: string | null;
  outside: string | null;
  late_us: number;
  excess_us: number | null;
  place: Place | null;
}

/** Where each step's slowest rank differs most from the average rank. */
export interface Difference {
  rank: number;
  module: string | null;
  outside: string | null;
  excess_us: number;
  place: Place;
}

/** Communication is the sum of the collectives' times. Overlap is part of it. */
export interface RankRow {
  rank: number;
  worker: string;
  elapsed_us: number;
  compute_us: number;
  communication_us: number;
  overlap_us: number;
  waiting_us: number | null;
  recording: string;
  bubble_us: number | null;
  step_us: number;
}

export interface CollectiveRow {
  kind: string;
  bytes: number | null;
  calls: number;
  mean_us: number;
  min_us: number;
  max_us: number;
  transfer_us: number | null;
  bus_gbps: number | null;
}

export interface HeatRow {
  module: string;
  median_us: number;
  self_us: (number | null)[];
  key: string;
}

export interface Ranks {
  format_version: number;
  steps: number[];
  notes: Note[];
  clock: WorkClock;
  imbalance_us: number | null;
  is_imbalance_a_bound: boolean;
  straggler: Straggler | null;
  tied_ranks: number[];
  difference: Difference | null;
  bubble_us: number | null;
  ranks: RankRow[];
  missing_ranks: number[];
  collectives: CollectiveRow[];
  heat_map: HeatRow[];
  selected: HeatRow | null;
  verdict: string;
  doubts: string[];
}

export const TREE_SORT_VALUES = [
  "model",
  "total",
  "self",
  "forward",
  "backward",
  "critical",
  "calls",
  "parameters",
  "flops",
  "headroom",
] as const;
export type TreeSort = (typeof TREE_SORT_VALUES)[number];

export const OPERATOR_SORT_VALUES = ["self", "total", "mean", "calls", "name"] as const;
export type OperatorSort = (typeof OPERATOR_SORT_VALUES)[number];

export const KERNEL_SORT_VALUES = ["total", "mean", "max", "calls", "name"] as const;
export type KernelSort = (typeof KERNEL_SORT_VALUES)[number];

export const MEMORY_TABLE_VALUES = ["modules", "budget", "live", "operators"] as const;
export type MemoryTable = (typeof MEMORY_TABLE_VALUES)[number];

export const MEMORY_SORT_VALUES = ["model", "retained", "peak", "allocated", "parameters"] as const;
export type MemorySort = (typeof MEMORY_SORT_VALUES)[number];

/** The outside row that is no part of the step. */
export const NOTABLY_ASSUMED_PERCENT = 5;
export const BEFORE_RECORDING_NAME = "launched before recording";

/** What to do about a note, by its code, where that is particular to the tab. */
export const NOTE_ADVICE: Record<string, string> = {
  odd_steps: "The Steps list shows such a step alone.",
  generation: "The Steps list has both.",
  graph_launch: "The tab looks for the capture in the log directory on each reload.",
  unlisted_device_time: "The kinds kernel and copy have all of it.",
  out_of_memory: "The view Memory shows what was live then.",
  several_ledgers: "Choose another in the top bar.",
  several_recordings: "Choose another in the top bar.",
  one_rank: "The Ranks view would show that.",
  shown_rank: "Choose a worker to see one rank by itself.",
  several_runs: "Choose another in the top bar.",
  base_odd_steps: "The Steps list shows such a step alone.",
  new_odd_steps: "The Steps list shows such a step alone.",
  base_generation: "The Steps list has both.",
  new_generation: "The Steps list has both.",
  base_out_of_memory: "The view Memory shows what was live then.",
  new_out_of_memory: "The view Memory shows what was live then.",
  base_several_recordings: "Choose another in the top bar.",
  new_several_recordings: "Choose another in the top bar.",
};

/** The note that is no news on a machine without a GPU. */

/** What each view's route answers. */
export interface Replies {
  tree: TreeReply;
  ledger: Ledger;
  overview: Overview;
  findings: Findings;
  whatif: WhatIf;
  generation: Generation;
  detail: RowDetail;
  ops: Operators;
  kernels: Kernels;
  calls: CallList;
  memory: Memory;
  nested_memory: NestedMemory;
  curve: Curve;
  live: Live;
  allocations: OperatorMemory;
  flame: Flame;
  roofline: Roofline;
  timeline: TimelineLayout;
  window: TimelineWindow;
  links: CallLinks;
  matches: Matches;
  job_timeline: JobTimeline;
  diff: Comparison;
  ranks: Ranks;
}

/** The parameters of each view's route. */
export interface Options {
  tree: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    limit?: number;
    full_names?: boolean;
    peak_tflops?: number;
    peak_gbps?: number;
    clock?: Clock;
    sort?: TreeSort;
    depth?: number;
    threshold?: number;
    unfold?: boolean;
    flat?: boolean;
    group_by?: "class";
    phase?: PhaseName;
  };
  ledger: { wide?: boolean; as_recorded?: boolean };
  overview: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    peak_tflops?: number;
    peak_gbps?: number;
  };
  findings: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    peak_tflops?: number;
    peak_gbps?: number;
  };
  whatif: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    peak_tflops?: number;
    peak_gbps?: number;
    checkpoint?: string[];
    batch?: number;
    device?: string;
    faster?: string[];
    fit?: string;
    rank?: number;
    balanced?: boolean;
  };
  generation: {
    wide?: boolean;
    as_recorded?: boolean;
    clock?: Clock;
    depth?: number;
    threshold?: number;
  };
  detail: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
  };
  ops: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    limit?: number;
    full_names?: boolean;
    group_by?: Grouping;
    kinds?: string;
    clock?: WorkClock;
    sort?: OperatorSort;
  };
  kernels: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    limit?: number;
    full_names?: boolean;
    sort?: KernelSort;
  };
  calls: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    limit?: number;
    full_names?: boolean;
    kinds?: string;
    offset?: number;
    search?: string;
  };
  memory: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    device?: string;
    depth?: number;
    unfold?: boolean;
    limit?: number;
    full_names?: boolean;
    show?: MemoryTable;
    at_ms?: number;
    sort?: MemorySort;
  };
  nested_memory: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    device?: string;
    depth?: number;
    unfold?: boolean;
  };
  curve: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    from_us?: number;
    to_us?: number;
    pixels?: number;
    checkpoint?: string[];
    batch?: number;
    device?: string;
  };
  live: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    limit?: number;
    full_names?: boolean;
    device?: string;
    at_us?: number;
  };
  allocations: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    limit?: number;
    full_names?: boolean;
    device?: string;
  };
  flame: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    clock?: Clock;
  };
  roofline: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    peak_tflops?: number;
    peak_gbps?: number;
  };
  timeline: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
  };
  window: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    from_us?: number;
    to_us?: number;
    pixels?: number;
    with_path?: boolean;
    search?: string;
  };
  links: {
    wide?: boolean;
    as_recorded?: boolean;
    call?: number;
    start_us?: number;
    end_us?: number;
    lane?: number;
  };
  matches: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    search?: string;
    call?: number;
  };
  job_timeline: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    module?: string;
    phase?: PhaseName;
    from_us?: number;
    to_us?: number;
    pixels?: number;
    first_track?: number;
    tracks?: number;
  };
  diff: {
    wide?: boolean;
    as_recorded?: boolean;
    limit?: number;
    full_names?: boolean;
    steps?: string;
    base_steps?: string;
    range?: string;
    clock?: Clock;
    fail_above?: number;
    gate_module?: string;
    fail_memory_above?: number;
    noise?: number;
    unfold?: boolean;
  };
  ranks: {
    wide?: boolean;
    as_recorded?: boolean;
    steps?: string;
    range?: string;
    limit?: number;
    module?: string;
    clock?: WorkClock;
  };
}
