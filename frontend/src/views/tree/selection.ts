/** Finds the row that the other views are about. */

import { isPart, OUTSIDE_KEY, type TreeNode } from "../../shared/nodes/node";
import type { Arrangement } from "../../shared/state/choices";
import { arrange } from "./arrange";
import { type Forest, lineage } from "./forest";

/** Undefined if this recording has no such row. A class in `onScreen` has only a search's matches. */
export function findSelected(
  forest: Forest,
  onScreen: TreeNode[],
  choices: Arrangement,
  key: string,
): TreeNode | undefined {
  if (!key) return undefined;
  const { modules, outside } = forest;
  const find = (key: string) =>
    lineage([...modules, outside], key).at(-1) ??
    lineage(onScreen, key).at(-1) ??
    lineage(arrange(forest, { ...choices, search: "" }).roots, key).at(-1);
  // A module's own name can end like the key of a part.
  const exact = find(key);
  if (exact && !isPart(exact)) return exact;
  const owner = key.replace(/\[\w+\]$/, ""); // a part stands for the row that it is a part of
  const found = owner === key ? undefined : find(owner);
  if (found || !owner.startsWith(OUTSIDE_KEY)) return found;
  // An outside row with no time on this clock is not in the tree, but can still be selected.
  const name = owner.slice(OUTSIDE_KEY.length);
  return { ...outside, key: owner, label: name, path: name, children: [] };
}
