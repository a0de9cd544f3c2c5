/** Which rows are open, kept as the user's few choices on top of a default so that URLs stay short. */

import { type Node, visit } from "./nodes";

export interface Expansion {
  /** A choice for one row. It beats any choice for a subtree. */
  rows: ReadonlyMap<string, boolean>;
  /** A choice for a row and all below it. The key EVERYTHING stands above the roots. */
  subtrees: ReadonlyMap<string, boolean>;
}

export interface Row {
  node: Node;
  /** From 1, as in ARIA. */
  level: number;
  position: number;
  siblings: number;
  isOpen: boolean;
  parent: Row | undefined;
}

const EVERYTHING = "";
export const UNTOUCHED: Expansion = { rows: new Map(), subtrees: new Map() };

export function withRows(expansion: Expansion, nodes: Node[], isOpen: boolean): Expansion {
  const rows = new Map(expansion.rows);
  for (const node of nodes) rows.set(node.key, isOpen);
  return { ...expansion, rows };
}

export function withSubtree(expansion: Expansion, top: Node, isOpen: boolean): Expansion {
  const [rows, subtrees] = [new Map(expansion.rows), new Map(expansion.subtrees)];
  visit([top], (node) => {
    rows.delete(node.key);
    subtrees.delete(node.key);
  });
  return { rows, subtrees: subtrees.set(top.key, isOpen) };
}

export function everything(isOpen: boolean): Expansion {
  return { rows: new Map(), subtrees: new Map([[EVERYTHING, isOpen]]) };
}

export function heaviestPath(nodes: Node[]): string[] {
  const weight = (node: Node) => node.figures.total ?? 0;
  if (!nodes.length) return [];
  const heaviest = nodes.reduce((best, node) => (weight(node) > weight(best) ? node : best));
  return [heaviest.key, ...(weight(heaviest) ? heaviestPath(heaviest.children) : [])];
}

export function visibleRows(roots: Node[], expansion: Expansion, byDefault: Set<string>): Row[] {
  const rows: Row[] = [];
  const add = (nodes: Node[], parent: Row | undefined, inherited: boolean | undefined): void =>
    nodes.forEach((node, index) => {
      const forSubtree = expansion.subtrees.get(node.key) ?? inherited;
      const wanted = expansion.rows.get(node.key) ?? forSubtree ?? byDefault.has(node.key);
      const row: Row = {
        node,
        level: (parent?.level ?? 0) + 1,
        position: index + 1,
        siblings: nodes.length,
        isOpen: wanted && node.children.length > 0,
        parent,
      };
      rows.push(row);
      if (row.isOpen) add(node.children, row, forSubtree);
    });
  add(roots, undefined, expansion.subtrees.get(EVERYTHING));
  return rows;
}

/** Comma-separated keys, each after `o:` or `c:` for a row and `O:` or `C:` for a subtree. */
export function expansionToText({ rows, subtrees }: Expansion): string {
  const entries = (choices: Expansion["rows"], open: string, closed: string) =>
    [...choices].map(
      ([key, isOpen]) => `${isOpen ? open : closed}:${key.replace(/[%,]/g, encodeURIComponent)}`,
    );
  return [...entries(subtrees, "O", "C"), ...entries(rows, "o", "c")].join(",");
}

export function expansionFromText(text: string): Expansion {
  const [rows, subtrees] = [new Map<string, boolean>(), new Map<string, boolean>()];
  for (const entry of text.split(",").filter((entry) => /^[oc]:/i.test(entry))) {
    const key = entry.slice(2).replace(/%25|%2C/g, decodeURIComponent);
    (/^[oc]/.test(entry) ? rows : subtrees).set(key, /^o/i.test(entry));
  }
  return { rows, subtrees };
}
