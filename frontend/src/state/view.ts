/** Everything the user has chosen. It maps to and from TensorBoard's URL. */

import { type Clock, CLOCKS, type Phase, PHASES } from "../api/types";
import { type Grouping, GROUPINGS, type Kind, KINDS, type Range } from "../api/views";
import type { Arrangement } from "../logic/arrange";
import { type Expansion, expansionFromText, expansionToText } from "../logic/expansion";
import { FIGURES } from "../logic/nodes";
import { rangeFromText } from "../logic/timeline";

export const PAGES = [
  "tree",
  "overview",
  "ops",
  "kernels",
  "calls",
  "memory",
  "flame",
  "timeline",
  "diff",
  "ranks",
] as const;
export type Page = (typeof PAGES)[number];

export const MEMORY_TABLES = ["modules", "live", "operators"] as const;
export type MemoryTable = (typeof MEMORY_TABLES)[number];

export interface View extends Arrangement {
  /** Empty follows the newest. */
  recording: string;
  /** Empty means all. */
  steps: string;
  /** Null means device time where it was recorded. */
  clock: Clock | null;
  expansion: Expansion;
  /** These two are kept apart, so that leaving a search or the classes brings the tree back as it was. */
  searchExpansion: Expansion;
  classExpansion: Expansion;
  selected: string;
  phase: Phase | null;
  page: Page;
  hidesDetails: boolean;
  groupBy: Grouping;
  /** What the operators and the calls list. Empty means their default. */
  kinds: Kind[];
  callKinds: Kind[];
  filter: string;
  tableSort: string;
  /** Of the first call on the page. */
  offset: number;
  /** Of the timeline and the memory curve. Null fits the chosen steps. */
  range: Range | null;
  /** The recording that the diff starts from. Empty means the likeliest. */
  base: string;
  /** Empty means the fullest. */
  device: string;
  memoryTable: MemoryTable;
  /** In microseconds. Null means the peak. */
  moment: number | null;
  /** Of the device, in TFLOP/s. */
  peak: number | null;
}

export type Update = (changes: Partial<View>) => void;

/** Applies the changes, and drops the choices that they leave without meaning. */
export function changed(view: View, changes: Partial<View>): View {
  const differs = (...fields: (keyof View)[]) =>
    fields.some((field) => field in changes && changes[field] !== view[field]);
  return {
    ...view,
    ...(differs("page", "memoryTable") && { filter: "", tableSort: "" }),
    ...(differs("selected", "phase") && { offset: 0 }),
    ...("steps" in changes && { offset: 0, range: null, moment: null }),
    ...(view.recording && differs("recording") && { device: "" }),
    ...changes,
  };
}

/** Opens the tree on a row, without the choices that could hide it. */
export function inTheTree(selected: string): Partial<View> {
  return { selected, page: "tree", search: "", focus: "", fold: false };
}

const PREFIX = "p.modtime.";

export function viewFromHash(hash: string): View {
  const parameters = new URLSearchParams(hash.replace(/^#/, ""));
  const get = (name: string) => parameters.get(PREFIX + name) ?? "";
  const oneOf = <T>(known: readonly T[], name: string) => known.find((it) => it === get(name));
  const kinds = (name: string) => KINDS.filter((kind) => get(name).split(",").includes(kind));
  const number = (name: string) =>
    /^\d{1,13}(\.\d+)?$/.test(get(name)) ? Number(get(name)) : null;
  const by = oneOf(FIGURES, "sort");
  return {
    recording: get("recording"),
    steps: get("steps"),
    clock: oneOf(CLOCKS, "clock") ?? null,
    sort: by ? { by, ascending: get("order") === "ascending" } : null,
    search: get("search"),
    focus: get("focus"),
    byClass: get("group") === "class",
    fold: get("fold") === "1",
    expansion: expansionFromText(get("open")),
    searchExpansion: expansionFromText(get("searchOpen")),
    classExpansion: expansionFromText(get("classOpen")),
    selected: get("selected"),
    phase: oneOf(PHASES, "phase") ?? null,
    page: oneOf(PAGES, "view") ?? "tree",
    hidesDetails: get("details") === "0",
    groupBy: oneOf(GROUPINGS, "groupBy") ?? "name",
    kinds: kinds("kinds"),
    callKinds: kinds("callKinds"),
    filter: get("filter"),
    tableSort: get("tableSort"),
    offset: Math.floor(number("offset") ?? 0),
    range: rangeFromText(get("range")),
    base: get("base"),
    device: get("device"),
    memoryTable: oneOf(MEMORY_TABLES, "memory") ?? "modules",
    moment: number("moment"),
    peak: number("peak") || null,
  };
}

/** Keeps the parts of `hash` that belong to TensorBoard and other plugins. */
export function hashWithView(hash: string, view: View): string {
  const values = {
    recording: view.recording,
    steps: view.steps,
    clock: view.clock,
    sort: view.sort?.by,
    order: view.sort?.ascending && "ascending",
    search: view.search,
    focus: view.focus,
    group: view.byClass && "class",
    fold: view.fold && "1",
    open: expansionToText(view.expansion),
    searchOpen: expansionToText(view.searchExpansion),
    classOpen: expansionToText(view.classExpansion),
    selected: view.selected,
    phase: view.phase,
    view: view.page !== "tree" && view.page,
    details: view.hidesDetails && "0",
    groupBy: view.groupBy !== "name" && view.groupBy,
    kinds: view.kinds.join(),
    callKinds: view.callKinds.join(),
    filter: view.filter,
    tableSort: view.tableSort,
    offset: view.offset > 0 && String(view.offset),
    range: view.range?.map((us) => us.toFixed(3)).join(),
    base: view.base,
    device: view.device,
    memory: view.memoryTable !== "modules" && view.memoryTable,
    moment: view.moment?.toFixed(3),
    peak: view.peak?.toString(),
  };
  const theirs = (hash.slice(1) || "modtime").split("&").filter((it) => !it.startsWith(PREFIX));
  const ours = Object.entries(values).flatMap(([name, value]) =>
    value
      ? [new URLSearchParams({ [PREFIX + name]: value }).toString().replaceAll("+", "%20")]
      : [],
  );
  return `#${[...theirs, ...ours].join("&")}`;
}
