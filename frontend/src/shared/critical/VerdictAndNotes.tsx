import type { Note, Verdict } from "../../generated/wire";
import { Notes } from "../components/Notes";
import type { ViewContext } from "../state/useResult";
import { VerdictLine } from "./VerdictLine";

interface Props {
  context: ViewContext;
  verdict: Verdict | null;
  notes: Note[];
}

/** What was taken off stands where the caveat on inflated times would, and so needs no new line. */
export function VerdictAndNotes({ context, verdict, notes }: Props) {
  if (!verdict) return <Notes notes={notes} />;
  const cost = verdict.caveat ? undefined : notes.find((note) => note.code === "recording_cost");
  return (
    <>
      <VerdictLine {...{ context, verdict }} aside={verdict.caveat ?? cost?.message} />
      <Notes notes={notes.filter((note) => note !== cost)} />
    </>
  );
}
