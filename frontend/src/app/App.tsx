import { useEffect } from "preact/hooks";
import { isReport, type Listing } from "../api/report";
import { Button } from "../shared/components/Button";
import { Failure, Loading } from "../shared/components/Notice";
import { Retry } from "../shared/components/Retry";
import { marked, printable } from "../shared/format";
import { showRecording } from "../shared/state/choices";
import { LedgerPage } from "./LedgerPage";
import { ledgerByItself } from "./ledgers";
import { NoRecordings } from "./NoRecordings";
import { RecordingPage } from "./RecordingPage";
import { useChoices } from "./useChoices";
import { useRecordings } from "./useRecordings";

export function App() {
  const { listing, error, reload } = useRecordings();
  const newest = isReport
    ? undefined
    : listing?.recordings.find(({ id }) => id === listing.default);
  const [choices, update] = useChoices(newest?.id ?? "", Boolean(newest?.job));
  useEffect(() => {
    if (listing?.has_diff && !choices.recording) update({ view: "diff" });
  }, [listing]);
  const listingError = error ?? folderError(listing);

  const ledger = listing && ledgerByItself(listing, choices.ledger);
  if (ledger) return <LedgerPage {...{ listing, ledger, choices, update, listingError }} />;

  if (!listing?.recordings.length) {
    if (!listingError) return listing ? <NoRecordings listing={listing} /> : <Loading />;
    return (
      <Failure title="The recordings cannot be listed" message={listingError.message}>
        <Retry onClick={reload} />
      </Failure>
    );
  }

  const wanted = (!isReport && choices.recording) || listing.default;
  const recording = listing.recordings.find(({ id }) => id === wanted);
  if (!recording) {
    return (
      <Failure title="This recording is not in the log directory" message={choices.recording}>
        <Button label="Show newest" onClick={() => update(showRecording(""))} />
        <select
          aria-label="Another recording"
          onChange={(event) => update(showRecording(event.currentTarget.value))}
        >
          <option value="">Choose another…</option>
          {listing.recordings.map(({ id, is_unreadable }) => (
            <option key={id} value={id}>
              {marked(printable(id), is_unreadable)}
            </option>
          ))}
        </select>
      </Failure>
    );
  }
  const job = choices.recording ? choices.job : Boolean(recording.job);
  return (
    <RecordingPage
      {...{ listing, recording }}
      choices={{ ...choices, job }}
      // The user's first action pins the recording, so that a newer one does not replace it.
      update={(changes) => {
        update({ recording: recording.id, job });
        update(changes);
      }}
      listingError={listingError}
    />
  );
}

/** The server lists the folders that it can read, and says why it left out the others. */
function folderError(listing: Listing | undefined): Error | undefined {
  return listing?.problems.length ? new Error(listing.problems.join(" ")) : undefined;
}
