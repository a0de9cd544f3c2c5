/** The functions that the server marked as minor share one row, which keeps the model in sight. */

import { isPart, partKey, type TreeNode } from "../../shared/nodes/node";
import { sumFigures } from "./sums";

/** The nodes' parts must be among their children. */
export function withMinorPartsGathered(nodes: TreeNode[]): TreeNode[] {
  return nodes.map((node) => {
    if (node.isMinor || !node.children.length) return node;
    const children = withMinorPartsGathered(node.children);
    const minor = children.filter((child) => child.isMinor);
    if (minor.length < 2) return { ...node, children };
    const others = children.filter((child) => !child.isMinor);
    const afterParts = others.map(isPart).lastIndexOf(true) + 1;
    others.splice(afterParts, 0, gatheredNode(node, minor));
    return { ...node, children: others };
  });
}

function gatheredNode(parent: TreeNode, minor: TreeNode[]): TreeNode {
  const label = `${minor.length} small functions`;
  const trail = [...(parent.trail ?? [parent.path]), label];
  return {
    key: isPart(parent) ? `${parent.key.slice(0, -1)}small]` : partKey(parent.key, "small"),
    kind: "gathered",
    label,
    path: trail.join(" > "),
    trail,
    className: null,
    members: [],
    figures: sumFigures(minor),
    work: null,
    reasons: {},
    children: minor,
  };
}
