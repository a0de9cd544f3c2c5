/** The tree's selected row, as the other views ask the server for it. */

import { type Arrangement, arrange } from "./arrange";
import { lineage, type Node, OUTSIDE_KEY } from "./nodes";

/** Undefined if this recording has no such row. */
export function findSelected(
  modules: Node[],
  outside: Node,
  view: Arrangement,
  key: string,
): Node | undefined {
  if (!key) return undefined;
  key = key.replace(/\[\d+\]$/, ""); // a part stands for the row that it is a part of
  const plain = lineage([...modules, outside], key).at(-1);
  // An outside row with no time on this clock is not in the tree, but can still be selected.
  if (!plain && key.startsWith(OUTSIDE_KEY)) {
    const name = key.slice(OUTSIDE_KEY.length);
    return { ...outside, key, label: name, path: name, children: [] };
  }
  return plain ?? lineage(arrange(modules, outside, { ...view, search: "" }).roots, key).at(-1);
}

/** A fold or a class can stand for more paths than fit in a URL, so it is sent as a set of bits. */
export function selectionQuery(node: Node | undefined): Record<string, string> {
  if (!node) return {};
  if (node.kind === "module" || node.kind === "outside") return { module: node.key };
  return { rows: node.members.reduce((bits, row) => bits | (1n << BigInt(row)), 0n).toString(16) };
}
