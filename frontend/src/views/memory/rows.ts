/** The rows of memory by module, as `Table` takes them. */

import type { MemoryRow, NestedMemoryRow } from "../../generated/wire";
import type { NamedRow } from "../../shared/table/rows";

export type ModuleRow = NamedRow & Omit<NestedMemoryRow, "label" | "path">;

export function nestedRow({ label, path, ...row }: NestedMemoryRow): ModuleRow {
  return { ...row, name: path, short_name: label };
}

/** One module or outside row, under its whole path. */
export function flatRow(sizes: MemoryRow): ModuleRow {
  const { path } = sizes;
  const members = sizes.allocated_bytes === null ? [] : [path];
  return { name: path, short_name: path, members, repeats: 1, stands_out: false, indent: 0, sizes };
}
