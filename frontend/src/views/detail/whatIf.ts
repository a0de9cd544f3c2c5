/** What the detail pane's what-if asks for, and how it words the gain. */

import type { WhatIf } from "../../generated/wire";
import { percentage, printable, timeText } from "../../shared/format";
import type { TreeNode } from "../../shared/nodes/node";

/** The selection that goes with the request narrows the target, unless that is a range. */
export function targetOf({ kind, label }: TreeNode): string {
  if (kind === "range") return `range:${label}`;
  return kind === "function" ? label : "all";
}

/** A target is a name, so it can stand for more than the selected row. */
export function scopeText({ kind }: TreeNode, owner: TreeNode): string {
  if (kind === "range") return "All that runs in this range gets faster, wherever it is opened.";
  const within = `within “${printable(owner.label)}”`;
  return kind === "function" ? `Every call of this function ${within} gets faster.` : "";
}

export function gainText({
  gain_us: gainUs,
  step,
  is_bound,
}: Pick<WhatIf, "gain_us" | "step" | "is_bound">): string {
  if (!gainUs) return "no gain";
  const us = Math.abs(gainUs);
  return `a ${gainUs > 0 ? "gain" : "loss"} of ${is_bound ? "at most " : ""}${timeText(us)} (${percentage(us, step.base_us)})`;
}
