/** Small trees for the tests, drawn as text. */

import type {
  ClassMarks,
  ClockMarks,
  Fold,
  ModuleRow,
  ModuleTree,
  OutsideRow,
  PartKind,
  PartRow,
  PartTimes,
  PhaseName,
  TabCell,
  TreeReply,
} from "../../src/generated/wire";
import { NO_FIGURES, type TreeNode } from "../../src/shared/nodes/node";
import type { Arrangement } from "../../src/shared/state/choices";
import { arrange } from "../../src/views/tree/arrange";
import { treeCsv } from "../../src/views/tree/csv";
import { UNTOUCHED, visibleRows } from "../../src/views/tree/expansion";
import { type Forest, forestOf } from "../../src/views/tree/forest";

const NOTHING_COUNTED = {
  flops: null,
  bytes: null,
  without_formula_us: null,
  headroom_us: null,
  rate: null,
};

/** Each line is `path class forward-self-time`, summed over two steps. */
export function treeOf(drawing: string): ModuleTree {
  const lines = drawing
    .trim()
    .split(/\n\s*/)
    .map((line) => line.split(" ") as [string, string, string]);
  const times = (total: number, self: number) => ({
    host_us: total,
    host_self_us: self,
    device_us: null,
    device_self_us: null,
    flops: null,
    counted_host_us: null,
    counted_device_us: null,
    critical_us: null,
    critical_self_us: null,
    bytes: null,
    without_formula_us: null,
    least_us: null,
    compute_bound_us: null,
    memory_bound_us: null,
    formula_us: null,
    headroom_us: null,
    headroom_self_us: null,
  });
  const modules = lines.map(([path, className, self]): ModuleRow => {
    const below = lines.filter(([other]) => `${other}.`.startsWith(`${path}.`));
    const total = below.reduce((sum, line) => sum + Number(line[2]), 0);
    const parts = path.split(".");
    return {
      path,
      name: parts.pop()!,
      parent: parts.join(".") || null,
      class: className,
      calls: 2,
      parameters: 0,
      trainable_parameters: null,
      extra_repr: null,
      shared: false,
      rate: null,
      parts: [],
      forward: times(total, Number(self)),
      backward: times(0, 0),
      recompute: times(0, 0),
      communication: times(0, 0),
      reasons: {},
      inputs: null,
      is_blank: false,
    };
  });
  return {
    format_version: 1,
    steps: [1, 2],
    idle_steps: [],
    has_shapes: false,
    roof: null,
    modules,
    outside: [outsideRow("optimizer", 8)],
    loose_parts: [],
    total: {
      host_us: 0,
      device_us: null,
      critical_us: null,
      recording_us: null,
      wall_us: 0,
      step_us: 0,
      mfu_percent: null,
      is_mfu_a_lower_bound: false,
      ...NOTHING_COUNTED,
    },
    verdict: null,
    selected: null,
    notes: [],
  };
}

export const NET = treeOf(`
  Net Net 2
  Net.head Seq 0
  Net.head.0 Seq 4
  Net.head.0.fc Linear 6
  Net.layers List 0
  Net.layers.0 Block 2
  Net.layers.0.fc Linear 10
  Net.layers.1 Block 4
  Net.layers.1.fc Linear 20
  Net.layers.2 Block 2
  Net.layers.2.conv Conv 8`);

/** `NET`, with its first two layers marked as a fold. */
export const FOLDED = replyOf(
  NET,
  {
    folded: [
      foldedRow("Net", 0, [0]),
      foldedRow("head", 1, [1]),
      foldedRow("layers", 1, [4]),
      foldedRow("0-1", 2, [5, 7], { key: "Net.layers.0–1", path: "Net.layers.0-1", sum: 0 }),
      foldedRow("fc", 3, [6, 8], { key: "Net.layers.0–1.fc", path: "Net.layers.0-1.fc", sum: 1 }),
      foldedRow("2", 2, [9]),
    ],
  },
  treeOf("0 Block 6\n0.fc Linear 30").modules,
);

function foldedRow(name: string, indent: number, members: number[], fold: Fold | null = null) {
  return { name, indent, members, fold, stands_out: false };
}

export const PLAIN: Arrangement = {
  fold: false,
  focus: "",
  byClass: false,
  flat: false,
  phase: null,
  search: "",
  sort: null,
};

export function outsideRow(name: string, host_us: number, parts: PartRow[] = []): OutsideRow {
  const figures = { host_us, device_us: null, critical_us: null, ...NOTHING_COUNTED };
  return { ...figures, name, parts, phases: {} as OutsideRow["phases"], is_merged: false };
}

/** As the server would send it, with these marks on the host's clock. */
export function replyOf(
  tree: ModuleTree,
  onClock: Partial<ClockMarks> = {},
  sums: ModuleRow[] = [],
): TreeReply {
  const host = { is_step: true, folded: [], minor_parts: {}, ...onClock };
  const classes = [...new Set(tree.modules.map((row) => row.class!))].map((name): ClassMarks => {
    const members = [...tree.modules.keys()].filter((index) => tree.modules[index]!.class === name);
    const inside = members.map(
      (member) =>
        members.find((up) => tree.modules[member]!.path.startsWith(`${tree.modules[up]!.path}.`)) ??
        null,
    );
    return { name, members, inside, parameters_add_up: true };
  });
  const marks = { clocks: { host }, sums, classes, named_after_class: [], folding_notes: [] };
  return { tree, marks } as unknown as TreeReply;
}

export function forest(source: ModuleTree | TreeReply, phase: PhaseName | null = null): Forest {
  return forestOf("marks" in source ? source : replyOf(source), "host", phase);
}

export function arranged(choices: Partial<Arrangement>, source: ModuleTree | TreeReply = FOLDED) {
  return arrange(forest(source, choices.phase), { ...PLAIN, ...choices });
}

export function draw(choices: Partial<Arrangement>, expansion = UNTOUCHED): string {
  const { roots, openByDefault } = arranged(choices);
  return visibleRows(roots, expansion, openByDefault)
    .map(({ node, level }) => `${">".repeat(level - 1)}${node.label} ${node.figures.total}`)
    .join(", ");
}

export const OUTSIDE = "Outside modules 4, >optimizer 4";

function partTimes(host_us: number, host_total_us: number): PartTimes {
  return {
    host_us,
    host_total_us,
    device_us: null,
    device_total_us: null,
    critical_us: null,
    critical_total_us: null,
  };
}

function partOf(label: string, host_us: number, modules: string[] = []): PartRow {
  const none = partTimes(0, 0);
  return {
    kind: "fused",
    label,
    modules,
    parents: [],
    forward: partTimes(host_us, host_us),
    backward: none,
    recompute: none,
    communication: none,
    only_forward: null,
  };
}

export function blocksWithParts(): ModuleTree {
  const tree = treeOf("M M 2\nM.0 B 20\nM.0.a L 0\nM.0.b L 0\nM.1 B 20\nM.1.a L 0\nM.1.b L 0");
  tree.modules[0]!.parts = [partOf("idle", 0, ["M.0.a"]), partOf("across", 2, ["M.0.b", "M.1.a"])];
  tree.modules[1]!.parts = [partOf("fused: a, b", 8, ["M.0.a", "M.0.b"]), partOf("region", 2)];
  tree.modules[4]!.parts = [partOf("region", 10), partOf("fused: a, b", 6, ["M.1.a", "M.1.b"])];
  return tree;
}

/** Each line is `kind label forward backward` in self time, after a `>` for each part around it. */
export function codeOf(drawing: string): PartRow[] {
  const parts: PartRow[] = [];
  const lastAtDepth: PartRow[] = [];
  for (const line of drawing.split("\n")) {
    const depth = line.lastIndexOf(">") + 1;
    const [kind, label, forward, backward] = line.slice(depth).split(" ");
    const around = lastAtDepth.slice(0, depth);
    const part: PartRow = {
      ...partOf(label!, Number(forward)),
      kind: kind as PartKind,
      parents: around.map((parent) => parent.label),
      backward: partTimes(Number(backward), Number(backward)),
    };
    for (const parent of around) {
      parent.forward.host_total_us! += Number(forward);
      parent.backward.host_total_us! += Number(backward);
    }
    lastAtDepth[depth] = part;
    parts.push(part);
  }
  return parts;
}

/** Every label and total, with the children in brackets. */
export function outline(nodes: TreeNode[]): string {
  return nodes
    .map(({ label, figures, children }) =>
      children.length
        ? `${label} ${figures.total} (${outline(children)})`
        : `${label} ${figures.total}`,
    )
    .join(", ");
}

/** The export without its header: each row's kind and path, and then these cells. */
export function csvLines(roots: TreeNode[], wholeUs: number, cells: TabCell[]): string[] {
  const figures = { ...NO_FIGURES, total: wholeUs };
  const columns = (["kind", "path", ...cells] as const).map((cell) => ({ name: cell, cell }));
  const csv = treeCsv(roots, { figures, wholeUs, criticalUs: null, isStep: true }, columns, null);
  return csv.trim().split("\n").slice(1);
}
