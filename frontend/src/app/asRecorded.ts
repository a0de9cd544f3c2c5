/** Whether the user can choose between the times as recorded and those without the profiler's cost. */

import type { Note } from "../generated/wire";
import { hasNote } from "../shared/hasNote";

export interface Situation {
  /** Null if the recording's cost was not measured. */
  recordingUs: number | null;
  /** Of the result in sight. */
  notes: Note[];
  isAlwaysAsRecorded: boolean;
  isReport: boolean;
}

/** Why the times in sight are as recorded whatever the user chooses, if they are. */
export function whyAsRecorded(situation: Situation): string | undefined {
  const { recordingUs, notes, isAlwaysAsRecorded, isReport } = situation;
  if (recordingUs === null)
    return "It was not measured for this recording, so it cannot be taken off.";
  if (isAlwaysAsRecorded) return "This view always shows the recording itself.";
  if (hasNote(notes, "cost_of_one_side"))
    return "It is not known for every recording that is compared, so it is taken off none.";
  if (isReport && hasNote(notes, "as_recorded")) return "This report was made with it left in.";
  return undefined;
}
