import {
  PHASE_NAME_VALUES,
  type PhaseName,
  type TabCell,
  type TabColumn,
} from "../../generated/wire";
import { type Figures, OUTSIDE_KEY, type TreeNode } from "../../shared/nodes/node";
import { BEFORE_RECORDING_KEY } from "../../shared/nodes/outside";
import { tableCsv } from "../../shared/table/csv";
import type { CellValue } from "../../shared/table/rows";
import type { Footer } from "./footer";
import { visit } from "./forest";

/** Every row on screen, open or not, and then the footer, in the columns that the server named. */
export function treeCsv(
  roots: TreeNode[],
  footer: Footer,
  columns: TabColumn[],
  phase: PhaseName | null,
): string {
  const nodes: TreeNode[] = [];
  visit(roots, (node) => {
    if (node.key !== OUTSIDE_KEY && node.kind !== "gathered") nodes.push(node);
  });
  const share = ({ total }: Figures) =>
    total === null || !footer.wholeUs ? null : (100 * total) / footer.wholeUs;
  const cellsOf = (node: TreeNode): Record<TabCell, CellValue> => {
    // An outside row has the same total as in the command's CSV, whether or not ranges divide it.
    const figures = node.whole ? { ...node.whole, self: node.figures.self } : node.figures;
    const reasons = (phase ? [phase] : PHASE_NAME_VALUES).flatMap(
      (each) => node.reasons[each] ?? [],
    );
    return {
      ...figures,
      kind: node.kind,
      path: node.path,
      class: node.className,
      share: node.key === BEFORE_RECORDING_KEY ? null : share(figures),
      note: [...new Set(reasons)].join("; "),
      modules: node.members.length || null,
      phase,
    };
  };
  const last: Partial<Record<TabCell, CellValue>> = {
    ...footer.figures,
    path: "total",
    share: share(footer.figures),
    phase,
  };
  return tableCsv(
    nodes.map(cellsOf),
    columns.map(({ name, cell }) => ({ id: name, value: (cells) => cells[cell] })),
    Object.fromEntries(columns.map(({ name, cell }) => [name, last[cell] ?? null])),
  );
}
