/** Builds the rows of the grid from the server's tree and its marks, for one clock and phase. */

import type {
  ClassMarks,
  Clock,
  FoldedRow,
  ModuleRow,
  PhaseName,
  PhaseTimes,
  TreeReply,
} from "../../generated/wire";
import { type Lens, NO_FIGURES, phasesOf, type TreeNode } from "../../shared/nodes/node";
import { partNodes } from "../../shared/nodes/parts";
import { roofTimesOf, roofTotal } from "../../shared/nodes/roof";
import { workOf } from "../../shared/nodes/work";
import { perStep } from "../../shared/perStep";
import { knownSum } from "../../shared/sumOf";
import { earlierNode, outsideNode } from "./outside";
import { workFigures } from "./sums";

export interface Forest {
  /** The roots. */
  modules: TreeNode[];
  /** Every module, at its place in the tree's list. */
  byIndex: TreeNode[];
  /** The roots with repeats folded. They are built when first asked for. */
  folded: () => TreeNode[];
  classes: ClassMarks[];
  outside: TreeNode;
  /** Work launched before recording, if there is any. */
  earlier: TreeNode | undefined;
}

export function forestOf(
  { tree, marks }: TreeReply,
  clock: Clock,
  phase: PhaseName | null,
): Forest {
  const onClock = marks.clocks[clock];
  const minorParts = new Map(Object.entries(onClock.minor_parts));
  const lens: Lens = { clock, phase, steps: tree.steps.length, minorParts };

  const modules: TreeNode[] = [];
  const byPath = new Map<string | null, TreeNode>();
  const byIndex = tree.modules.map((row, index) => {
    const node = moduleNode(row, { key: row.path, path: row.path }, [index], lens);
    byPath.set(row.path, node);
    (byPath.get(row.parent)?.children ?? modules).push(node);
    return node;
  });
  for (const index of marks.named_after_class) byIndex[index]!.isNamedAfterClass = true;

  const foldedNode = ({ name, members, stands_out, fold }: FoldedRow): TreeNode => {
    const first = byIndex[members[0]!]!;
    const node: TreeNode = fold
      ? {
          ...moduleNode(marks.sums[fold.sum]!, fold, members, lens),
          kind: "fold",
          count: members.length,
          isNamedAfterClass: first.isNamedAfterClass,
        }
      : first;
    return { ...node, label: name, standsOut: stands_out, children: [] };
  };
  let folded: TreeNode[] | undefined;
  return {
    modules,
    byIndex,
    folded: () => (folded ??= nested(onClock.folded, foldedNode)),
    classes: marks.classes,
    outside: outsideNode(tree, lens),
    earlier: earlierNode(tree, lens),
  };
}

function nested(rows: FoldedRow[], nodeOf: (row: FoldedRow) => TreeNode): TreeNode[] {
  const [roots, lastAtIndent] = [[] as TreeNode[], [] as TreeNode[]];
  for (const row of rows) {
    const node = (lastAtIndent[row.indent] = nodeOf(row));
    (lastAtIndent[row.indent - 1]?.children ?? roots).push(node);
  }
  return roots;
}

function moduleNode(
  row: ModuleRow,
  { key, path }: Pick<TreeNode, "key" | "path">,
  members: number[],
  lens: Lens,
): TreeNode {
  const { clock, steps } = lens;
  const phases = phasesOf(lens);
  const mean = (field: keyof PhaseTimes) =>
    perStep(knownSum(phases.map((phase) => row[phase][field])), steps);
  const work = workOf(row, steps, phases);
  const roofTimes = roofTimesOf(row, steps, phases);
  const roofShare = roofTotal(roofTimes);
  const figures = {
    ...NO_FIGURES,
    total: mean(`${clock}_us`),
    self: mean(`${clock}_self_us`),
    critical: mean("critical_us"),
    calls: perStep(row.calls, steps),
    parameters: row.parameters,
    ...workFigures(work),
    roof: roofShare?.percent ?? null,
    headroom: roofShare ? mean("headroom_self_us") : null,
  };
  for (const phase of phases) figures[phase] = perStep(row[phase][`${clock}_us`], steps);
  return {
    key,
    kind: "module",
    label: row.name,
    path,
    className: row.class,
    isShared: row.shared,
    isBlank: row.is_blank,
    members,
    figures,
    work,
    roofTimes,
    roofShare,
    reasons: row.reasons,
    children: [],
    parts: partNodes({ key, path }, row.parts, lens),
  };
}

export function withParts(nodes: TreeNode[]): TreeNode[] {
  return nodes.map((node) => ({
    ...node,
    children: [...(node.parts ?? []), ...withParts(node.children)],
  }));
}

/** A module as a row of a list: without its children, and named by its path. */
export function listed(node: TreeNode): TreeNode {
  return { ...node, label: node.path, isListed: true, children: [] };
}

/** Parents first. Returning false from `visitor` skips the node's descendants. */
export function visit(nodes: TreeNode[], visitor: (node: TreeNode) => boolean | void): void {
  for (const node of nodes) if (visitor(node) !== false) visit(node.children, visitor);
}

/** The node with this key, after its ancestors. Empty if there is none. */
export function lineage(nodes: TreeNode[], key: string): TreeNode[] {
  for (const node of nodes) {
    if (node.key === key) return [node];
    const below = lineage(node.children, key);
    if (below.length) return [node, ...below];
  }
  return [];
}
