import type { ComponentChildren } from "preact";
import { Button } from "../../shared/components/Button";
import { printable } from "../../shared/format";
import type { TreeNode } from "../../shared/nodes/node";
import type { TreeModel } from "./useTree";

/** Python's stack can be dozens of functions deep, so this keeps the owner and the last two. */
function shortPath({ path, trail = [] }: TreeNode): string {
  return trail.length > 4 ? [trail[0], "…", ...trail.slice(-2)].join(" > ") : path;
}

/** The selected row's path, and the actions on its subtree. */
export function SelectionBar({
  model,
  children,
}: {
  model: TreeModel;
  children: ComponentChildren;
}) {
  const row = model.selected;
  if (!row) {
    return (
      <div class="selection-bar">
        <span class="hint spacer">Select a row, or move with the arrow keys.</span>
        {children}
      </div>
    );
  }
  const isLeaf = !row.node.children.length;
  return (
    <div class="selection-bar">
      <code title={printable(row.node.path)}>{printable(shortPath(row.node))}</code>
      {children}
      <Button
        label="Expand subtree"
        icon="expand"
        shortcut="*"
        disabled={isLeaf}
        onClick={() => model.setSubtreeOpen(row, true)}
      />
      <Button
        label="Collapse subtree"
        icon="collapse"
        shortcut="-"
        disabled={isLeaf}
        onClick={() => model.setSubtreeOpen(row, false)}
      />
      {model.canSelectRange(row.node) ? (
        <Button
          label="Select range"
          icon="range"
          shortcut="Enter"
          onClick={() => model.selectRange(row.node)}
        />
      ) : (
        <Button
          label="Focus"
          icon="focus"
          shortcut="Enter"
          disabled={!model.canFocus(row.node)}
          onClick={() => model.focus(row.node)}
        />
      )}
    </div>
  );
}
