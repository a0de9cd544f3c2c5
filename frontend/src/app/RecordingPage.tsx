import { useState } from "preact/hooks";
import { fetchView, NoAnswer } from "../api/client";
import { isReport, type Listing } from "../api/report";
import type { ListedRecording, ModuleTree, Note } from "../generated/wire";
import { Button } from "../shared/components/Button";
import { Failure, Loading, ProgressBar } from "../shared/components/Notice";
import { Retry } from "../shared/components/Retry";
import { counted, printable, stepsText } from "../shared/format";
import { hasNote } from "../shared/hasNote";
import { type Choices, showRecording, type Update } from "../shared/state/choices";
import { IsStale } from "../shared/state/stale";
import { peaksQuery } from "../shared/state/peaks";
import { useRequest } from "../shared/state/useRequest";
import { useLedger } from "../views/ledger/useLedger";
import { whyAsRecorded } from "./asRecorded";
import { AsRecordedSwitch } from "./AsRecordedSwitch";
import { clocksFor } from "./clocks";
import { ClockSwitch } from "./ClockSwitch";
import { ledgersWithoutRecording } from "./ledgers";
import { OpenView } from "./OpenView";
import { RangePicker } from "./RangePicker";
import { isNewer, jobVersion } from "./recordings";
import { RecordingPicker } from "./RecordingPicker";
import { StepPicker } from "./StepPicker";
import { VIEWS } from "./views";

interface Props {
  listing: Listing;
  recording: ListedRecording;
  choices: Choices;
  update: Update;
  /** What went wrong with the listing, if anything. */
  listingError: Error | undefined;
}

export function RecordingPage({ listing, recording, choices, update, listingError }: Props) {
  const rangeName = isReport ? "" : choices.rangeName;
  const version = choices.job ? jobVersion(listing.recordings, recording) : "";
  const { data, error, isLoading, progress, retry } = useRequest(
    async (signal, onProgress) => ({
      id: recording.id,
      job: choices.job,
      rangeName,
      reply: await fetchView(
        "tree",
        {
          recording: recording.id,
          job: choices.job || undefined,
          steps: choices.steps,
          range: rangeName,
          as_recorded: choices.asRecorded || undefined,
          ...peaksQuery(choices),
        },
        signal,
        onProgress,
      ),
    }),
    [
      recording.id,
      recording.version,
      choices.job,
      version,
      choices.steps,
      rangeName,
      choices.asRecorded,
      choices.peakTflops,
      choices.peakGbps,
    ],
  );
  const [diffNotes, onDiffNotes] = useState<Note[]>();
  // While another recording loads, `data` still holds the previous one, which must not be shown.
  const reply =
    data?.id === recording.id && data.job === choices.job && !error ? data.reply : undefined;
  const job = reply?.job ? { ...reply.job, version } : null;
  const shown = listing.recordings.find(({ id }) => id === job?.recording) ?? recording;
  const ledger = useLedger(listing.ledgers.find(({ id }) => id === shown.ledger));
  const clocks = reply && clocksFor(reply.tree.total, VIEWS[choices.view], choices.clock);
  const show = (other: ListedRecording, isJob: boolean) => update(showRecording(other.id, isJob));
  const isRank = recording.rank !== null || (reply?.environment.world_size ?? 0) > 1;
  const isOneOutage = listingError instanceof NoAnswer && error instanceof NoAnswer;
  const newest = listing.recordings.find((other) => other.id === listing.default);
  const { isOfWholeJob } = VIEWS[choices.view];
  const unrecorded = isOfWholeJob ? ledgersWithoutRecording(listing) : [];

  return (
    <div class="recording" aria-busy={isLoading}>
      <div class="top-bar">
        {isReport ? (
          <span>
            <b>{printable(recording.id)}</b>
            {reply && <span class="hint"> · {namedSteps(reply.tree)}</span>}
          </span>
        ) : (
          <RecordingPicker
            all={listing.recordings}
            current={recording}
            isJob={choices.job && (!reply || job !== null)}
            hasRanks={Boolean(recording.job) && (isRank || job !== null)}
            onChoose={show}
          />
        )}
        {reply && !isReport && !isOfWholeJob && (
          <StepPicker
            all={reply.steps}
            kinds={reply.step_kinds}
            shown={reply.tree.steps}
            idle={reply.tree.idle_steps}
            onChoose={(steps) => update({ steps })}
          />
        )}
        {reply && !isReport && !isOfWholeJob && (reply.ranges.length > 0 || rangeName) && (
          <RangePicker
            all={reply.ranges}
            chosen={rangeName}
            onChoose={(rangeName) => update({ rangeName })}
          />
        )}
        {newest && isNewer(newest, recording) && (
          <button type="button" class="link" onClick={() => show(newest, Boolean(newest.job))}>
            Show newest
          </button>
        )}
        {reply && progress !== undefined && <ProgressBar fraction={progress} />}
        <span class="spacer" />
        {unrecorded[0] && (
          <button type="button" class="link" onClick={() => update({ ledger: unrecorded[0]!.id })}>
            {counted(unrecorded.length, "ledger")} without a recording
          </button>
        )}
        {reply && !isOfWholeJob && (
          <AsRecordedSwitch
            isOn={choices.asRecorded}
            reason={whyAsRecorded({
              recordingUs: reply.tree.total.recording_us,
              notes: diffNotes ?? reply.tree.notes,
              isAlwaysAsRecorded: Boolean(VIEWS[choices.view].isAlwaysAsRecorded),
              isReport,
            })}
            onChoose={(asRecorded) => update({ asRecorded })}
          />
        )}
        {clocks && !isOfWholeJob && (
          <ClockSwitch clocks={clocks} onChoose={(clock) => update({ clock })} />
        )}
      </div>
      <div class="listing-error warning" role="status">
        {listingError && !isOneOutage && printable(listingError.message)}
      </div>
      {reply && clocks ? (
        <IsStale.Provider value={isLoading}>
          <OpenView
            key={`${recording.id} ${choices.job}`}
            recording={shown}
            rangeOfTree={data!.rangeName}
            {...{ listing, job, ledger, reply, clocks, choices, update, onDiffNotes }}
          />
        </IsStale.Provider>
      ) : error ? (
        <Failure
          title={`This ${rangeName ? "range" : "recording"} cannot be shown`}
          message={error.message}
        >
          <Retry onClick={retry} />
          {rangeName && (
            <Button label="Show the whole step" onClick={() => update({ rangeName: "" })} />
          )}
          {choices.steps && <Button label="Show all steps" onClick={() => update({ steps: "" })} />}
          {ledger.data && (
            <Button label="Show the ledger" onClick={() => update({ ledger: shown.ledger! })} />
          )}
        </Failure>
      ) : (
        <Loading progress={progress} />
      )}
    </div>
  );
}

function namedSteps({ steps, notes }: ModuleTree): string {
  return hasNote(notes, "no_steps") ? "the whole trace" : stepsText(steps);
}
