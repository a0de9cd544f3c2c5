/** Work that was launched before recording belongs to earlier steps, so no share includes it. */

import { BEFORE_RECORDING_NAME, type Clock, type ModuleTree } from "../../generated/wire";
import { OUTSIDE_KEY } from "./node";

export const BEFORE_RECORDING_KEY = OUTSIDE_KEY + BEFORE_RECORDING_NAME;

/** What shares are of: the mean time of all other rows, in all phases. */
export function wholeTime(tree: ModuleTree, clock: Clock): number {
  const earlier = tree.outside.find(({ name }) => name === BEFORE_RECORDING_NAME);
  return ((tree.total[`${clock}_us`] ?? 0) - (earlier?.[`${clock}_us`] ?? 0)) / tree.steps.length;
}
