/** A ledger by itself, for a job that has no recording to show it with. */

import { useEffect } from "preact/hooks";
import type { Listing } from "../api/report";
import type { ListedLedger } from "../generated/wire";
import { dateText, printable } from "../shared/format";
import { type Choices, showRecording, type Update } from "../shared/state/choices";
import { LedgerAnswer } from "../views/ledger/LedgerAnswer";
import { useLedger } from "../views/ledger/useLedger";

interface Props {
  listing: Listing;
  ledger: ListedLedger;
  choices: Choices;
  update: Update;
  listingError: Error | undefined;
}

export function LedgerPage({ listing, ledger, choices, update, listingError }: Props) {
  const request = useLedger(ledger);
  const isChosen = choices.ledger === ledger.id;
  // The first recording replaces this page, and should not take the ledger from its reader.
  useEffect(() => {
    if (!isChosen) update({ view: "ledger" });
  }, [isChosen]);
  const recording = listing.recordings.findLast((other) => other.ledger === ledger.id);
  return (
    <div class="recording">
      <div class="top-bar ledger-bar">
        <h1>Ledger</h1>
        {listing.ledgers.length > 1 ? (
          <select
            aria-label="Job"
            value={ledger.id}
            onChange={(event) => update({ ledger: event.currentTarget.value })}
          >
            {listing.ledgers.map((other) => (
              <option key={other.id} value={other.id}>
                {nameOf(other)}
              </option>
            ))}
          </select>
        ) : (
          <span>{nameOf(ledger)}</span>
        )}
        {!recording && <span class="hint">No step of this job has been recorded.</span>}
        {listing.recordings.length > 0 && (
          <button
            type="button"
            class="link"
            onClick={() => update(showRecording(recording?.id ?? choices.recording))}
          >
            {recording ? "Show its recording" : "Show the recordings"}
          </button>
        )}
      </div>
      <div class="listing-error warning" role="status">
        {listingError && printable(listingError.message)}
      </div>
      <LedgerAnswer key={ledger.id} request={request} source={ledger} />
    </div>
  );
}

function nameOf({ run, worker, began_ms }: ListedLedger): string {
  return printable([...(run === "." ? [] : [run]), worker, dateText(began_ms)].join(" · "));
}
