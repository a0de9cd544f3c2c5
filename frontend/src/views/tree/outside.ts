/** The rows for time that belongs to no module. */

import {
  BEFORE_RECORDING_NAME,
  type Clock,
  type ModuleTree,
  type OutsideRow,
} from "../../generated/wire";
import {
  type Figures,
  type Lens,
  NO_FIGURES,
  OUTSIDE_KEY,
  takesTime,
  type TreeNode,
} from "../../shared/nodes/node";
import { ownTime, partNodes } from "../../shared/nodes/parts";
import { roofShare } from "../../shared/nodes/roof";
import { perStep } from "../../shared/perStep";
import { knownSum } from "../../shared/sumOf";

/**
 * One row, with a child for each outside row that has any time. The parts of merged rows are
 * children too. Those rows then show only what is left, so the children add up.
 */
export function outsideNode(tree: ModuleTree, lens: Lens): TreeNode {
  const rows = tree.outside.filter(
    (row) => takesTime(wholeNode(row, lens)) && row.name !== BEFORE_RECORDING_NAME,
  );
  const wholes = rows.map((row) => wholeNode(row, lens).figures);
  const sum = (figure: keyof Figures) => knownSum(wholes.map((figures) => figures[figure]));
  const figures = { total: sum("total"), critical: sum("critical"), flops: sum("flops") };
  const top = plainNode(OUTSIDE_KEY, "Outside modules", figures, lens);
  const merged = rows.filter((row) => row.is_merged);
  const children = [
    ...rows.filter((row) => !row.is_merged).map((row) => nodeWithParts(row, lens)),
    ...(merged.length ? partNodes(top, tree.loose_parts, lens) : []),
    ...merged.map((row) => restNode(row, lens)),
  ];
  return { ...top, children };
}

export function earlierNode(tree: ModuleTree, lens: Lens): TreeNode | undefined {
  const row = tree.outside.find(({ name }) => name === BEFORE_RECORDING_NAME);
  const node = row && wholeNode(row, lens);
  return node && takesTime(node) ? node : undefined;
}

function wholeNode(row: OutsideRow, lens: Lens): TreeNode {
  const sums = lens.phase ? row.phases[lens.phase] : row;
  const mean = (field: `${Clock}_us` | "flops") => (sums ? perStep(sums[field], lens.steps) : 0);
  const figures = {
    total: mean(`${lens.clock}_us`),
    critical: mean("critical_us"),
    flops: mean("flops"),
    roof: sums?.rate?.roof_percent ?? null,
  };
  const share =
    figures.roof === null ? null : roofShare(figures.roof, sums!.rate!.assumed_percent!);
  return { ...plainNode(OUTSIDE_KEY + row.name, row.name, figures, lens), roofShare: share };
}

function nodeWithParts(row: OutsideRow, lens: Lens): TreeNode {
  const node = wholeNode(row, lens);
  return { ...node, parts: partNodes(node, row.parts, lens) };
}

function restNode(row: OutsideRow, lens: Lens): TreeNode {
  const { key, label, figures: whole } = wholeNode(row, lens);
  const rest = (wholeUs: number | null, clock: Clock) => {
    const inPartsUs = knownSum(row.parts.map((part) => ownTime(part, { ...lens, clock })));
    if (wholeUs === null || inPartsUs === null) return null;
    // Times are whole nanoseconds, so anything finer is an error of the sum.
    return Math.max(Math.round(1000 * lens.steps * (wholeUs - inPartsUs)), 0) / 1000 / lens.steps;
  };
  const total = rest(whole.total, lens.clock);
  const figures = { total, self: total, critical: rest(whole.critical, "critical") };
  return { ...plainNode(key, label, figures, lens), whole };
}

function plainNode(key: string, label: string, known: Partial<Figures>, { phase }: Lens): TreeNode {
  return {
    key,
    kind: "outside",
    label,
    path: label,
    className: null,
    members: [],
    figures: { ...NO_FIGURES, ...known, ...(phase && { [phase]: known.total }) },
    work: null,
    reasons: {},
    children: [],
  };
}
