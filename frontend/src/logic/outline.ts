/** Modules as the rows of a flat table. In any list of them, parents come before their children. */

import type { Named } from "../api/views";

interface Placed {
  path: string;
  name: string;
  parent: string | null;
}

export type Outlined<Row> = Row & Named & { depth: number };

/** Sorted or filtered, the rows are no longer a tree, so they show their paths. */
export function asOutline<Row extends Placed>(rows: Row[], isTree: boolean): Outlined<Row>[] {
  const depths = new Map<string | null, number>();
  return rows.map((row) => {
    const depth = isTree ? (depths.get(row.parent) ?? -1) + 1 : 0;
    depths.set(row.path, depth);
    return { ...row, depth, name: row.path, short_name: depth ? row.name : row.path };
  });
}

export function changedWithAncestors<Row extends Placed & { status: string }>(rows: Row[]): Row[] {
  const kept = new Set<string | null>();
  for (const row of rows.toReversed()) {
    if (row.status !== "same" || kept.has(row.path)) kept.add(row.path).add(row.parent);
  }
  return rows.filter((row) => kept.has(row.path));
}
