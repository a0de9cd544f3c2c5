/** What a finding's card says about time. */

import type { Finding, Overlap } from "../../generated/wire";
import { printable, timeText } from "../../shared/format";

/** The gain where it was replayed, and otherwise the cost. Null if neither is known. */
export function worthText(finding: Finding, steps: number): string | null {
  const { gain_us: gainUs, cost_us: costUs, recurs } = finding;
  if (gainUs === 0) return "this fix alone gains nothing";
  if (gainUs !== null) {
    const gain = amountText(gainUs, finding, steps);
    return finding.is_at_roof ? `a fix gains ${gain} at the roof` : `a fix gains at most ${gain}`;
  }
  if (costUs === null) return null;
  return `costs ${recurs ? "up to " : ""}${amountText(costUs, finding, steps)}`;
}

export function overlapText(overlap: Overlap, finding: Finding, steps: number): string {
  const together = amountText(overlap.together_us, finding, steps);
  return `Overlaps with “${printable(overlap.title)}”: both fixes together gain ${together}.`;
}

function amountText(sumUs: number, { recurs }: Finding, steps: number): string {
  return recurs ? `${timeText(sumUs / steps)} per step` : timeText(sumUs);
}
