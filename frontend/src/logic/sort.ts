import type { Figure, Node } from "./nodes";

/** Null keeps the model's order. */
export type Sort = { by: Figure; ascending: boolean } | null;

/** Sorts within siblings. Unknown figures go last either way, and ties keep the model's order. */
export function sorted(nodes: Node[], sort: Sort): Node[] {
  if (!sort) return nodes;
  const rank = ({ figures }: Node) => {
    const value = figures[sort.by];
    return value === null ? Number.MAX_VALUE : sort.ascending ? value : -value;
  };
  return nodes
    .map((node) => ({ ...node, children: sorted(node.children, sort) }))
    .sort((a, b) => rank(a) - rank(b));
}

/** A header cycles through largest first, smallest first and the model's order. */
export function nextSort(sort: Sort, by: Figure | null): Sort {
  if (by === null) return null;
  if (sort?.by !== by) return { by, ascending: false };
  return sort.ascending ? null : { by, ascending: true };
}
