import { type Clock, type ModuleTree, PHASE_NAME_VALUES } from "../../generated/wire";
import { OUTSIDE_KEY, partKey } from "./node";

export interface FusedRow {
  key: string;
  label: string;
  owner: string;
}

/** The fused kernels that hold work of these modules or their children, but count elsewhere. */
export function fusedElsewhere(tree: ModuleTree, clock: Clock, members: number[]): FusedRow[] {
  const inside = new Set<string | null>(members.map((row) => tree.modules[row]!.path));
  for (const { path, parent } of tree.modules) if (inside.has(parent)) inside.add(path);
  const owners = [
    ...tree.modules
      .filter(({ path }) => !inside.has(path))
      .map(({ path, parts }) => ({ key: path, owner: path, parts })),
    ...tree.outside
      .filter((row) => !row.is_merged)
      .map(({ name, parts }) => ({ key: OUTSIDE_KEY + name, owner: name, parts })),
  ];
  if (tree.outside.some((row) => row.is_merged))
    owners.push({ key: OUTSIDE_KEY, owner: "Outside modules", parts: tree.loose_parts });
  return owners.flatMap(({ key, owner, parts }) =>
    parts.flatMap((part, index) => {
      const hasRow = PHASE_NAME_VALUES.some(
        (phase) => part[phase][`${clock}_us`] || part[phase].critical_us,
      );
      return hasRow && part.modules.some((path) => inside.has(path))
        ? [{ key: partKey(key, index), label: part.label, owner }]
        : [];
    }),
  );
}
