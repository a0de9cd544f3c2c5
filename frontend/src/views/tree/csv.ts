import { type Clock, PHASE_NAME_VALUES } from "../../generated/wire";
import { type Figure, OUTSIDE_KEY, type TreeNode } from "../../shared/nodes/node";
import { BEFORE_RECORDING_KEY } from "../../shared/nodes/outside";
import { tableCsv } from "../../shared/table/csv";
import type { Field } from "../../shared/table/rows";
import { visit } from "./forest";
import type { WholeStep } from "./outside";

/** Every row of the forest, open or not, and then the total, as means per step. An unknown figure is left empty. */
export function treeCsv(roots: TreeNode[], clock: Clock, whole: WholeStep): string {
  const stepUs = whole.total;
  const nodes: TreeNode[] = [];
  visit(roots, (node) => {
    if (node.key !== OUTSIDE_KEY && node.kind !== "gathered") nodes.push(withWholeTotal(node));
  });
  return tableCsv(nodes, csvFields(clock, stepUs), {
    path: "total",
    critical_us_per_step: whole.critical,
    [`${clock}_us_per_step`]: stepUs,
    flops_per_step: whole.flops,
    share_percent: 100,
  });
}

/** An outside row has the same total as in the command's CSV, whether or not ranges divide it. */
function withWholeTotal(node: TreeNode): TreeNode {
  return node.whole ? { ...node, figures: { ...node.whole, self: node.figures.self } } : node;
}

function csvFields(clock: Clock, stepUs: number): Field<TreeNode>[] {
  const figureField = (id: string, figure: Figure): Field<TreeNode> => ({
    id,
    value: (node) => node.figures[figure],
  });
  const share = ({ key, figures: { total } }: TreeNode) =>
    total === null || !stepUs || key === BEFORE_RECORDING_KEY ? null : (100 * total) / stepUs;
  const note = ({ reasons }: TreeNode) =>
    [...new Set(PHASE_NAME_VALUES.flatMap((phase) => reasons[phase] ?? []))].join("; ");
  return [
    { id: "kind", value: (node) => node.kind },
    { id: "path", value: (node) => node.path },
    { id: "class", value: (node) => node.className },
    ...PHASE_NAME_VALUES.map((phase) => figureField(`${phase}_${clock}_us_per_step`, phase)),
    figureField(`${clock}_us_per_step`, "total"),
    figureField(`${clock}_self_us_per_step`, "self"),
    figureField("calls_per_step", "calls"),
    figureField("parameters", "parameters"),
    { id: "share_percent", value: share },
    { id: "note", value: note },
    figureField("flops_per_step", "flops"),
    figureField("flops_per_second", "rate"),
    figureField("covered_percent", "covered"),
    // On the critical clock, that is the name of the total.
    ...(clock === "critical" ? [] : [figureField("critical_us_per_step", "critical")]),
  ];
}
