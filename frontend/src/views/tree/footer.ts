/** The tree's last row, and what its shares are of. */

import type { Clock, PhaseName, TreeReply } from "../../generated/wire";
import { type Figures, NO_FIGURES } from "../../shared/nodes/node";
import { wholeTime } from "../../shared/nodes/outside";
import { perStep } from "../../shared/perStep";
import { knownSum } from "../../shared/sumOf";
import type { Forest } from "./forest";

export interface Footer {
  /** Of all rows, in the chosen phase. */
  figures: Figures;
  /** These two are of all phases. */
  wholeUs: number;
  criticalUs: number | null;
  /** Whether `wholeUs` is the step time. */
  isStep: boolean;
}

export function footerOf(
  { tree, marks }: TreeReply,
  { modules, outside }: Forest,
  clock: Clock,
  phase: PhaseName | null,
): Footer {
  const wholeUs = wholeTime(tree, clock);
  const criticalUs = tree.total.critical_us === null ? null : wholeTime(tree, "critical");
  const flops = perStep(tree.total.flops, tree.steps.length);
  const figures: Figures = { ...NO_FIGURES, total: wholeUs, critical: criticalUs, flops };
  if (phase) {
    const tops = [...modules.filter((node) => !node.isBlank), outside];
    for (const figure of ["total", "critical", "flops"] as const)
      if (figures[figure] !== null)
        figures[figure] = knownSum(tops.map((node) => node.figures[figure]));
    figures[phase] = figures.total;
  }
  return { figures, wholeUs, criticalUs, isStep: marks.clocks[clock].is_step };
}
