import type { ModuleTree, PartRow, Place } from "../../generated/wire";
import { OUTSIDE_KEY } from "../nodes/node";
import { partKeys } from "../nodes/parts";
import type { Target } from "../state/targets";

/** The row or part of a place, in its phase and on its clock. */
export function targetOfPlace(tree: ModuleTree, { row, part, phase, clock }: Place): Target {
  const parts = part.length ? partsOf(tree, row) : [];
  const index = parts.findIndex(
    ({ parents, label }) =>
      parents.length === part.length - 1 &&
      [...parents, label].every((name, depth) => name === part[depth]),
  );
  return { view: "tree", row: partKeys(row, parts)[index] ?? row, phase, clock };
}

/** As its row is labelled, or for a module its path. */
export function labelOfPlace({ row, part }: Pick<Place, "row" | "part">): string {
  return part.at(-1) ?? (row.startsWith(OUTSIDE_KEY) ? row.slice(OUTSIDE_KEY.length) : row);
}

function partsOf(tree: ModuleTree, key: string): PartRow[] {
  if (key === OUTSIDE_KEY) return tree.loose_parts;
  const owner =
    tree.modules.find(({ path }) => path === key) ??
    tree.outside.find(({ name }) => OUTSIDE_KEY + name === key);
  return owner?.parts ?? [];
}
