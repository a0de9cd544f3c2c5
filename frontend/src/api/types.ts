/** What the server sends. Times are microseconds summed over the steps; null means unknown. */

export const PHASES = ["forward", "backward", "recompute", "communication"] as const;
export type Phase = (typeof PHASES)[number];
export const CLOCKS = ["host", "device"] as const;
export type Clock = (typeof CLOCKS)[number];

export type Times = Record<
  `${Clock}_us` | `${Clock}_self_us` | `counted_${Clock}_us` | "flops",
  number | null
>;
export type Reasons = Partial<Record<Phase, string>>;

/** A labelled part of a row's self time: a fused kernel, or a region that hides its layers. */
export interface Part extends Record<Phase, Sum> {
  label: string;
  modules: string[];
}

export interface ModuleRow extends Record<Phase, Times> {
  path: string;
  name: string;
  parent: string | null;
  class: string | null;
  calls: number | null;
  parameters: number | null;
  reasons: Reasons;
  extra_repr: string | null;
  parts: Part[];
}

export interface Sum {
  host_us: number;
  device_us: number | null;
}

export interface Note {
  code: string;
  message: string;
}

export interface Tree {
  steps: number[];
  /** Of the whole recording. They are left out unless they are chosen. */
  idle_steps: number[];
  /** Without them no FLOPs are counted. */
  has_shapes: boolean;
  /** Parents come before their children. */
  modules: ModuleRow[];
  outside: (Sum & { name: string; flops: number | null; parts: Part[] })[];
  total: Sum & { flops: number | null };
  notes: Note[];
}

export interface Environment {
  devices: string[];
  options: string[];
  rank: number | null;
  world_size: number | null;
}

export interface TreeReply {
  tree: Tree;
  /** All steps of the recording, chosen or not. */
  steps: number[];
  /** Of the files as they were read. */
  version: string;
  environment: Environment;
  /** The phases in which anything ran, in or outside the modules. */
  phases: Phase[];
}

export interface Recording {
  id: string;
  run: string;
  worker: string;
  cycle: number;
  written_ms: number;
  /** Changes when the files do. */
  version: string;
  has_trace: boolean;
}

export interface Listing {
  folders: string[];
  /** Why some folders could not be listed. */
  problems: string[];
  default: string | null;
  recordings: Recording[];
  /** Only in a report. */
  has_diff?: boolean;
}
