/** What the detail pane's what-if asks for. */

import { printable } from "../../shared/format";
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
