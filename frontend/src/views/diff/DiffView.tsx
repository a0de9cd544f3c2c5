import { useLayoutEffect, useState } from "preact/hooks";
import { isReport } from "../../api/report";
import type { ListedRecording } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { Notes } from "../../shared/components/Notes";
import { Failure } from "../../shared/components/Notice";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { BasePicker } from "./BasePicker";
import { defaultBase } from "./defaultBase";
import { DiffTables } from "./DiffTables";
import { Headline } from "./Headline";

const HOW_TO_GET_A_BASE =
  "Record another run below the same log directory, and it can be chosen here.";

export function DiffView({ context }: { context: ViewContext }) {
  const { choices, update, recording, listing, onDiffNotes } = context;
  const [isFolded, setFolded] = useState(true);
  const isOwn = (other: ListedRecording) =>
    other === recording ||
    (context.job && other.job === recording.job && other.cycle === recording.cycle);
  const others = listing.recordings.filter((other) => !isOwn(other));
  // A base that a link names is never replaced by another, unless it is the open recording itself.
  const isChosen = !isReport && choices.base !== "" && choices.base !== recording.id;
  const base = isChosen
    ? others.find((other) => other.id === choices.base)
    : defaultBase(others, recording);
  const query = { base: base?.id, clock: context.clock };
  const wholeModel = { ...context, selected: undefined };
  const request = useResult(wholeModel, "diff", base || isReport ? query : null, base && [base]);
  const notes = request.error ? undefined : request.data?.notes;
  useLayoutEffect(() => {
    onDiffNotes(notes);
    return () => onDiffNotes(undefined);
  }, [notes]);
  if (!base && !isChosen && !isReport) {
    return (
      <div class="notice">
        <h2>Nothing to compare with</h2>
        <p>{HOW_TO_GET_A_BASE}</p>
      </div>
    );
  }
  return (
    <>
      {others.length > 0 && (
        <BasePicker {...{ others, base }} onChoose={(id) => update({ base: id })} />
      )}
      {isChosen && !base ? (
        <Failure isNested title="The base is not in the log directory" message={choices.base}>
          {others.length > 0 ? "Choose another one above." : HOW_TO_GET_A_BASE}
        </Failure>
      ) : (
        <Await request={request}>
          {(diff) => (
            <>
              <Headline {...{ diff, context }} breakdown={(isFolded && diff.folded) || diff} />
              <Notes notes={diff.notes} />
              <DiffTables {...{ diff, context, isFolded }} onFold={setFolded} />
            </>
          )}
        </Await>
      )}
    </>
  );
}
