/** Everything the user has chosen. `app/url.ts` keeps it in TensorBoard's URL. */

import type { Clock, Grouping, ListedKind, MemoryTable, PhaseName } from "../../generated/wire";
import type { TimeRange } from "../charts/timeRange";
import type { Figure } from "../nodes/node";

/** In the order of their tabs. */
export const VIEW_NAMES = [
  "tree",
  "overview",
  "ops",
  "kernels",
  "calls",
  "memory",
  "roofline",
  "flame",
  "timeline",
  "diff",
  "ranks",
  "ledger",
] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** Null keeps the model's order. */
export type TreeSort = { by: Figure; ascending: boolean } | null;

export interface Arrangement {
  fold: boolean;
  focus: string;
  byClass: boolean;
  /** Lists the modules without their hierarchy, the most self time first. */
  flat: boolean;
  search: string;
  sort: TreeSort;
  phase: PhaseName | null;
}

/** A box of the timeline, or whichever call its search finds first. */
export type TimelinePick = { call: number } | { span: TimeRange; lane?: number } | "first match";

/** Which rows of the tree are open, where that differs from the default. */
export interface Expansion {
  /** A choice for one row. It beats any choice for a subtree. */
  rows: ReadonlyMap<string, boolean>;
  /** A choice for a row and all below it. The empty key stands for the whole tree. */
  subtrees: ReadonlyMap<string, boolean>;
}

export interface Choices extends Arrangement {
  /** Empty means the newest, and moves on when a newer one appears. */
  recording: string;
  /** Whether the recording stands for all ranks of its job, if it has one. */
  job: boolean;
  /** A ledger that is shown by itself, in place of the recording. */
  ledger: string;
  /** Empty means all. */
  steps: string;
  /** The `record_function` range that the views are narrowed to. Empty means the whole step. */
  rangeName: string;
  /** Null means device time where it was recorded. */
  clock: Clock | null;
  /** Whether the profiler's own cost is left in the times. */
  asRecorded: boolean;
  expansion: Expansion;
  /** These two are kept apart, so that leaving a search or the classes brings the tree back as it was. */
  searchExpansion: Expansion;
  classExpansion: Expansion;
  /** The key of the selected row of the tree. */
  selected: string;
  /** Whether a link chose the phase, and not the user. Such a phase ends on the way back to the tree. */
  isPhaseOfLink: boolean;
  /** How many links were followed. It tells a view to bring its target into sight. Not in the URL. */
  arrivals: number;
  /** The open view. */
  view: ViewName;
  hidesDetails: boolean;
  groupBy: Grouping;
  /** What the operators and the calls list. Empty means their default. */
  kinds: ListedKind[];
  callKinds: ListedKind[];
  filter: string;
  tableSort: string;
  /** The fingerprint of the table row that is open. */
  openRow: string;
  /** How many calls come before the page of calls in sight. */
  offset: number;
  /** The time in sight in the timeline, and in the memory curve. Null fits the chosen steps. */
  range: TimeRange | null;
  curveRange: TimeRange | null;
  pick: TimelinePick | null;
  /** How far the timeline is scrolled down. Null goes to the pick. */
  scrollPx: number | null;
  /** Indices into the timeline's tracks. */
  closedTracks: number[];
  /** Indices into the flame graph's frames: the one that fills the width, and the picked one. */
  zoomedFrame: number;
  pickedFrame: number | null;
  /** Whether the timeline highlights the critical path. */
  showsPath: boolean;
  /** The recording that the diff starts from. Empty leaves it to `defaultBase`. */
  base: string;
  /** Whose memory is shown. Empty means the accelerator with the highest peak. */
  device: string;
  memoryTable: MemoryTable;
  /** As `--depth` and `--unfold` of memory by module. Null shows every level. */
  memoryDepth: number | null;
  unfoldsMemory: boolean;
  /** As `--checkpoint`, `--batch` and `--fit` of a what-if. Spaces separate patterns. */
  checkpoint: string;
  batchFactor: number | null;
  fit: string;
  /** When to list what is live, in microseconds. Null means at the peak of memory. */
  moment: number | null;
  /** The device's top speeds, as the user typed them. */
  peakTflops: number | null;
  peakGbps: number | null;
}

export type Update = (changes: Partial<Choices>) => void;

/** Applies the changes and resets what depends on them, such as the filter when the view changes. */
export function withChanges(choices: Choices, changes: Partial<Choices>): Choices {
  const differs = (...fields: (keyof Choices)[]) =>
    fields.some((field) => field in changes && changes[field] !== choices[field]);
  const isOtherRecording = choices.recording !== "" && differs("recording", "job");
  const isOtherTime = isOtherRecording || "steps" in changes;
  const isOtherSubject = isOtherTime || differs("selected", "phase", "rangeName");
  const endsPhase = choices.isPhaseOfLink && changes.view === "tree";
  const next = {
    ...choices,
    ...(differs("view", "memoryTable") && { filter: "", tableSort: "", openRow: "" }),
    ...(isOtherRecording && { device: "", callKinds: [], scrollPx: null, closedTracks: [] }),
    ...(isOtherTime && { range: null, curveRange: null, moment: null, pick: null }),
    ...((isOtherSubject || differs("view", "filter")) && { offset: 0 }),
    ...((isOtherSubject || endsPhase || differs("clock", "asRecorded")) && {
      zoomedFrame: 0,
      pickedFrame: null,
    }),
    ...(differs("phase") && { isPhaseOfLink: false }),
    ...(endsPhase && { phase: null, isPhaseOfLink: false }),
    ...changes,
  };
  const linkChangesPhase = changes.isPhaseOfLink || endsPhase;
  return linkChangesPhase ? next : { ...next, sort: sortAfter(choices, next) };
}

/** A tree that is sorted by the time of the chosen phase, or of all phases, goes on being so. */
function sortAfter(before: Choices, { sort, phase }: Choices): TreeSort {
  if (sort !== before.sort || phase === before.phase) return sort;
  return sort?.by === (before.phase ?? "total") ? { ...sort, by: phase ?? "total" } : sort;
}

/** Whether the browser's Back should return to `before`. Nothing is so until a recording is pinned. */
export function isElsewhere(before: Choices, after: Choices): boolean {
  const places = ["recording", "job", "ledger", "view", "focus", "rangeName", "arrivals"] as const;
  return before.recording !== "" && places.some((field) => before[field] !== after[field]);
}

/** Opens another recording, without the steps and the range, which it may not have. */
export function showRecording(recording: string, job = false): Partial<Choices> {
  return { recording, job, ledger: "", steps: "", rangeName: "" };
}
