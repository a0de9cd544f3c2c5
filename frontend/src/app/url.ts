/** The user's choices as parameters of TensorBoard's URL. Released links rely on these names. */

import {
  CLOCK_VALUES,
  GROUPING_VALUES,
  LISTED_KIND_VALUES,
  MEMORY_TABLE_VALUES,
  PHASE_NAME_VALUES,
} from "../generated/wire";
import type { TimeRange } from "../shared/charts/timeRange";
import { FIGURES } from "../shared/nodes/node";
import {
  type Choices,
  type Expansion,
  type TimelinePick,
  VIEW_NAMES,
} from "../shared/state/choices";
import { usablePeak } from "../shared/state/peaks";

const PREFIX = "p.modtime.";

export function choicesFromHash(hash: string): Choices {
  const parameters = new URLSearchParams(hash.replace(/^#/, ""));
  const text = (name: string) => parameters.get(PREFIX + name) ?? "";
  const oneOf = <T>(known: readonly T[], name: string) =>
    known.find((value) => value === text(name));
  const kinds = (name: string) =>
    LISTED_KIND_VALUES.filter((kind) => text(name).split(",").includes(kind));
  const number = (name: string) =>
    /^\d{1,13}(\.\d+)?$/.test(text(name)) ? Number(text(name)) : null;
  const wholeNumber = (name: string) => (/^\d{1,13}$/.test(text(name)) ? Number(text(name)) : null);
  const by = oneOf(FIGURES, "sort");
  const view = oneOf(VIEW_NAMES, "view") ?? "tree";
  const range = rangeFromText(text("range"));
  return {
    recording: text("recording"),
    job: text("job") === "1",
    ledger: text("ledger"),
    steps: text("steps"),
    rangeName: text("inRange"),
    clock: oneOf(CLOCK_VALUES, "clock") ?? null,
    asRecorded: text("asRecorded") === "1",
    sort: by ? { by, ascending: text("order") === "ascending" } : null,
    search: text("search"),
    focus: text("focus"),
    byClass: text("group") === "class",
    flat: text("flat") === "1",
    fold: text("fold") === "1",
    expansion: expansionFromText(text("open")),
    searchExpansion: expansionFromText(text("searchOpen")),
    classExpansion: expansionFromText(text("classOpen")),
    selected: text("selected"),
    phase: oneOf(PHASE_NAME_VALUES, "phase") ?? null,
    isPhaseOfLink: text("linkPhase") === "1",
    arrivals: 0,
    view,
    hidesDetails: text("details") === "0",
    groupBy: oneOf(GROUPING_VALUES, "groupBy") ?? "name",
    kinds: kinds("kinds"),
    callKinds: kinds("callKinds"),
    filter: text("filter"),
    tableSort: text("tableSort"),
    openRow: text("row"),
    offset: Math.floor(number("offset") ?? 0),
    range: view === "memory" ? null : range,
    curveRange: view === "memory" ? range : null,
    pick: pickFromText(text("pick")),
    scrollPx: number("scroll"),
    closedTracks: text("closed").match(/\d+/g)?.map(Number) ?? [],
    zoomedFrame: number("zoom") ?? 0,
    pickedFrame: number("frame"),
    showsPath: text("path") === "1",
    base: text("base"),
    device: text("device"),
    memoryTable: oneOf(MEMORY_TABLE_VALUES, "memory") ?? "modules",
    memoryDepth: wholeNumber("depth"),
    unfoldsMemory: text("unfold") === "1",
    checkpoint: text("checkpoint"),
    batchFactor: number("batch") || null,
    fit: text("fit"),
    moment: number("moment"),
    peakTflops: usablePeak(number("peak")),
    peakGbps: usablePeak(number("gbps")),
  };
}

/** Keeps the parts of `hash` that belong to TensorBoard and other plugins. */
export function hashWithChoices(hash: string, choices: Choices): string {
  const values = {
    recording: choices.recording,
    job: choices.job && "1",
    ledger: choices.ledger,
    steps: choices.steps,
    inRange: choices.rangeName,
    clock: choices.clock,
    asRecorded: choices.asRecorded && "1",
    sort: choices.sort?.by,
    order: choices.sort?.ascending && "ascending",
    search: choices.search,
    focus: choices.focus,
    group: choices.byClass && "class",
    flat: choices.flat && "1",
    fold: choices.fold && "1",
    open: expansionToText(choices.expansion),
    searchOpen: expansionToText(choices.searchExpansion),
    classOpen: expansionToText(choices.classExpansion),
    selected: choices.selected,
    phase: choices.phase,
    linkPhase: choices.isPhaseOfLink && "1",
    view: choices.view !== "tree" && choices.view,
    details: choices.hidesDetails && "0",
    groupBy: choices.groupBy !== "name" && choices.groupBy,
    kinds: choices.kinds.join(),
    callKinds: choices.callKinds.join(),
    filter: choices.filter,
    tableSort: choices.tableSort,
    row: choices.openRow,
    offset: choices.offset > 0 && String(choices.offset),
    range: rangeToText(choices.view === "memory" ? choices.curveRange : choices.range),
    pick: choices.pick && pickToText(choices.pick),
    scroll: choices.scrollPx?.toFixed(0),
    closed: choices.closedTracks.join(),
    zoom: choices.zoomedFrame > 0 && String(choices.zoomedFrame),
    frame: choices.pickedFrame?.toString(),
    path: choices.showsPath && "1",
    base: choices.base,
    device: choices.device,
    memory: choices.memoryTable !== "modules" && choices.memoryTable,
    depth: choices.memoryDepth?.toString(),
    unfold: choices.unfoldsMemory && "1",
    checkpoint: choices.checkpoint,
    batch: choices.batchFactor?.toString(),
    fit: choices.fit,
    moment: choices.moment?.toFixed(3),
    peak: choices.peakTflops?.toString(),
    gbps: choices.peakGbps?.toString(),
  };
  const others = (hash.slice(1) || "modtime").split("&").filter((pair) => !pair.startsWith(PREFIX));
  const ours = Object.entries(values).flatMap(([name, value]) =>
    value
      ? [new URLSearchParams({ [PREFIX + name]: value }).toString().replaceAll("+", "%20")]
      : [],
  );
  return `#${[...others, ...ours].join("&")}`;
}

/** Comma-separated keys, each after `o:` or `c:` for a row and `O:` or `C:` for a subtree. */
function expansionToText({ rows, subtrees }: Expansion): string {
  const entries = (isOpenByKey: Expansion["rows"], open: string, closed: string) =>
    [...isOpenByKey].map(
      ([key, isOpen]) => `${isOpen ? open : closed}:${key.replace(/[%,]/g, encodeURIComponent)}`,
    );
  return [...entries(subtrees, "O", "C"), ...entries(rows, "o", "c")].join(",");
}

function expansionFromText(text: string): Expansion {
  const [rows, subtrees] = [new Map<string, boolean>(), new Map<string, boolean>()];
  for (const entry of text.split(",")) {
    const mark = entry.slice(0, 2);
    const key = entry.slice(2).replace(/%25|%2C/g, decodeURIComponent);
    if (mark === "o:" || mark === "c:") rows.set(key, mark === "o:");
    if (mark === "O:" || mark === "C:") subtrees.set(key, mark === "O:");
  }
  return { rows, subtrees };
}

/** "first", a call's number, or a start and an end, with a lane after them if it is known. */
function pickToText(pick: TimelinePick): string {
  if (pick === "first match") return "first";
  if ("call" in pick) return String(pick.call);
  return [rangeToText(pick.span), ...(pick.lane === undefined ? [] : [pick.lane])].join();
}

function pickFromText(text: string): TimelinePick | null {
  if (text === "first") return "first match";
  if (/^\d{1,13}$/.test(text)) return { call: Number(text) };
  const [, start, end, lane] = /^(\d{1,13}\.\d+),(\d{1,13}\.\d+)(?:,(\d{1,9}))?$/.exec(text) ?? [];
  return start ? { span: [Number(start), Number(end)], ...(lane && { lane: Number(lane) }) } : null;
}

function rangeToText(range: TimeRange | null): string | undefined {
  return range?.map((us) => us.toFixed(3)).join();
}

export function rangeFromText(text: string): TimeRange | null {
  const [start = NaN, end = NaN] = text.split(",").map(Number);
  return Math.abs(start) < 1e14 && end < 1e14 && start < end ? [start, end] : null;
}
