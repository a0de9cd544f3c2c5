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
  const find = (key: string) =>
    lineage([...modules, outside], key).at(-1) ??
    lineage(arrange(modules, outside, { ...view, search: "" }).roots, key).at(-1);
  // A module's own name can end like the key of a part.
  const exact = find(key);
  if (exact && exact.kind !== "part") return exact;
  const owner = key.replace(/\[\d+\]$/, ""); // a part stands for the row that it is a part of
  const found = owner === key ? undefined : find(owner);
  if (found || !owner.startsWith(OUTSIDE_KEY)) return found;
  // An outside row with no time on this clock is not in the tree, but can still be selected.
  const name = owner.slice(OUTSIDE_KEY.length);
  return { ...outside, key: owner, label: name, path: name, children: [] };
}

/** A fold or a class can stand for more paths than fit in a URL, so it is sent as a set of bits. */
export function selectionQuery(node: Node | undefined): Record<string, string> {
  if (!node) return {};
  if (node.kind === "module" || node.kind === "outside") return { module: node.key };
  return { rows: node.members.reduce((bits, row) => bits | (1n << BigInt(row)), 0n).toString(16) };
}
