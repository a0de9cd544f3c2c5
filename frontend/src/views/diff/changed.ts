import type { ModuleChange } from "../../generated/wire";

export function changedWithAncestors(rows: ModuleChange[]): ModuleChange[] {
  const kept = new Set<string | null>();
  for (const row of rows.toReversed()) {
    if (row.has_changed || kept.has(row.path)) kept.add(row.path).add(row.parent);
  }
  return rows.filter((row) => kept.has(row.path));
}
