import { isReport } from "../../api/report";
import type { Comparison } from "../../generated/wire";

/** For a link to the tree. In a diff of jobs, a change shows on the rank that was compared. */
export function onComparedRank({ rank, new: { path } }: Comparison): { recording?: string } {
  return rank === null || isReport ? {} : { recording: path };
}
