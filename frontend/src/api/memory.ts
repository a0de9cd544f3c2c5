/** What the server sends for the memory view. Sizes are bytes; null means unknown. */

import type { Phase } from "./types";
import type { Named, Range, Result } from "./views";

export interface DeviceResult extends Result {
  device: string | null;
  devices: string[];
}

/** Per step, except for what is live at the peak. */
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
}

export interface Memory extends DeviceResult {
  peak: {
    step: number;
    time_us: number;
    allocated_bytes: number;
    reserved_bytes: number | null;
  } | null;
  /** Of the selection as a whole. */
  total: MemoryRow;
  modules: MemoryRow[];
  outside: MemoryRow[];
}

/** Points as columns. A level holds until the next point. */
export interface Curve extends DeviceResult {
  steps_us: Range;
  whole_us: Range;
  time_us: number[];
  allocated: number[];
  reserved: number[];
  selected: number[] | null;
  parts: [part: string, startUs: number, endUs: number][];
}

export interface LiveRow extends Named {
  module: string;
  phase: Phase | null;
  blocks: number | null;
  bytes: number;
}

export interface Live extends DeviceResult {
  time_us: number | null;
  allocated_bytes: number | null;
  live: LiveRow[];
}

export interface OperatorMemoryRow extends Named {
  calls: number;
  increase_bytes: number;
  increase_self_bytes: number;
  allocated_bytes: number;
  allocated_self_bytes: number;
  allocations: number;
  allocations_self: number;
}

export interface OperatorMemory extends DeviceResult {
  operators: OperatorMemoryRow[];
}
