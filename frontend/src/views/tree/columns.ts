import { type Clock, PHASE_NAME_VALUES, type PhaseName } from "../../generated/wire";
import { capitalised } from "../../shared/format";
import type { Figure, Figures } from "../../shared/nodes/node";

export interface TreeColumn {
  id: Figure | "share" | "utilisation";
  /** What the column shows, and sorts by. */
  figure: Figure;
  title: string;
  definition: string;
}

function column(id: TreeColumn["id"], title: string, definition: string): TreeColumn {
  return { id, figure: figureOf(id), title, definition };
}

function figureOf(id: TreeColumn["id"]): Figure {
  if (id === "share") return "total";
  if (id === "utilisation") return "rate";
  return id;
}

export const TREE_COLUMNS: TreeColumn[] = [
  column("forward", "Forward", "Time inside the module's forward calls, children included."),
  column(
    "backward",
    "Backward",
    "Time in the backward nodes that the module and its children created, with the accumulation of their gradients.",
  ),
  column("recompute", "Recompute", "Forward calls that checkpointing ran again during backward."),
  column(
    "communication",
    "Communication",
    "Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync.",
  ),
  column("total", "Total", "Forward, backward, recompute and communication together."),
  column(
    "self",
    "Self",
    "The part of the total that belongs to none of the module's children. Its ranges and functions divide it further.",
  ),
  column(
    "share",
    "Share",
    "The total as a share of all time on the chosen clock, coloured by phase.",
  ),
  column(
    "critical",
    "Critical",
    "How long the row holds the step up, children included: its time on the critical path. Work that overlaps with something slower does not count. The bar is its share of the step.",
  ),
  column("calls", "Calls", "Forward calls per step. Recomputation does not count."),
  column(
    "parameters",
    "Params",
    "Parameters, children included. Within a module, tied ones count once.",
  ),
  column("flops", "FLOPs", "Of matrix products, convolutions and attention, forward and backward."),
  column(
    "rate",
    "FLOP/s",
    "FLOPs over the module's whole time: the device's, where it ran on one.",
  ),
  column("covered", "Covered", "The share of that time spent in the operators that are counted."),
  column("utilisation", "Of peak", "FLOP/s as a share of the peak that you gave."),
  column(
    "roof",
    "Of roof",
    "The least time that the device's peaks allow, as a share of the time taken. Operators without a formula count as if at their roof, and ≤ marks a row where that matters.",
  ),
  column(
    "headroom",
    "Headroom",
    "In the lists: the most that the step gains if the module's own work is at its roof.",
  ),
];

/** What the shares are of. */
export type Whole = "step" | "range" | `${Clock} time`;

function shareColumn(whole: Whole, phase: PhaseName | null): TreeColumn {
  const title = whole === "step" || whole === "range" ? `Share of ${whole}` : "Share";
  const definition = phase
    ? `Its ${phase} as a share of the whole ${whole}, which includes the other phases.`
    : `The total as a share of the whole ${whole}, coloured by phase.`;
  return { ...column("share", title, definition), figure: phase ?? "total" };
}

function selfColumn(phase: PhaseName): TreeColumn {
  const title = phase === "communication" ? "Comm. self" : `${capitalised(phase)} self`;
  return column(
    "self",
    title,
    `The part of ${phase} that belongs to none of the module's children.`,
  );
}

/** Leaves out those that would say nothing about these rows, and all times of other phases. */
export function treeColumns(
  rows: Figures[],
  has: Record<"flops" | "rates" | "peak" | "list", boolean>,
  whole: Whole,
  phase: PhaseName | null,
): TreeColumn[] {
  const all = TREE_COLUMNS.map((column) => {
    if (column.id === "self" && phase) return selfColumn(phase);
    return column.id === "share" ? shareColumn(whole, phase) : column;
  });
  return all.filter(({ id }) => {
    if (phase && ["total", ...PHASE_NAME_VALUES].includes(id)) return id === phase;
    if (id === "recompute" || id === "communication") return rows.some((row) => row[id]);
    if (id === "flops") return has.flops;
    if (id === "rate" || id === "covered") return has.rates;
    if (id === "utilisation") return has.rates && has.peak;
    if (id === "headroom" && !has.list) return false;
    if (id === "share" || id === "total" || id === "critical") return true;
    return rows.some((row) => row[id] !== null);
  });
}
