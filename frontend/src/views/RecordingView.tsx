import { fetchTree } from "../api/client";
import type { Listing, Recording } from "../api/types";
import { Button } from "../components/Button";
import { ClockSwitch } from "../components/ClockSwitch";
import { Failure, Loading } from "../components/Notice";
import { RecordingPicker } from "../components/RecordingPicker";
import { StepPicker } from "../components/StepPicker";
import { useRequest } from "../state/useRequest";
import type { Update, View } from "../state/view";
import { TreeView } from "./TreeView";

interface Props {
  listing: Listing;
  recording: Recording;
  view: View;
  update: Update;
  /** Shown when the listing could not be refreshed. */
  warning: string | undefined;
}

export function RecordingView({ listing, recording, view, update, warning }: Props) {
  const { data, error, isLoading } = useRequest(
    async (signal) => ({
      id: recording.id,
      reply: await fetchTree(recording.id, view.steps, signal),
    }),
    [recording.id, recording.version, view.steps, Boolean(warning)],
  );
  // One recording's figures must never stand under another's name.
  const reply = data?.id === recording.id && (!error || warning) ? data.reply : undefined;
  const hasDevice = reply?.tree.total.device_us != null;
  const clock = hasDevice ? (view.clock ?? "device") : "host";
  const show = (it: Recording) => update({ recording: it.id, steps: "" });
  const newest = listing.recordings.find((it) => it.id === listing.default);

  return (
    <div class="recording" aria-busy={isLoading}>
      <div class="top-bar">
        <RecordingPicker all={listing.recordings} current={recording} onChoose={show} />
        {reply && (
          <StepPicker
            all={reply.steps}
            shown={reply.tree.steps}
            onChoose={(steps) => update({ steps })}
          />
        )}
        {newest && newest.written_ms > recording.written_ms && (
          <button type="button" class="link" onClick={() => show(newest)}>
            Show newest
          </button>
        )}
        <span class="spacer warning" role="status">
          {warning}
        </span>
        {reply && <ClockSwitch {...{ clock, hasDevice }} onChoose={(clock) => update({ clock })} />}
      </div>
      {reply ? (
        <TreeView {...{ reply, clock, view, update }} />
      ) : error ? (
        <Failure title="This recording cannot be shown" message={error}>
          {view.steps && <Button label="Show all steps" onClick={() => update({ steps: "" })} />}
        </Failure>
      ) : (
        <Loading />
      )}
    </div>
  );
}
