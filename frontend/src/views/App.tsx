import { fetchListing } from "../api/client";
import { Button } from "../components/Button";
import { Failure, Loading, NoRecordings } from "../components/Notice";
import { useReloads, useView } from "../state/tensorboard";
import { useRequest } from "../state/useRequest";
import { RecordingView } from "./RecordingView";

export function App() {
  const [view, update] = useView();
  const [reloads, reload] = useReloads();
  const { data: listing, error } = useRequest(fetchListing, [reloads]);

  if (!listing) {
    if (!error) return <Loading />;
    return (
      <Failure title="The recordings cannot be listed" message={error}>
        <Button label="Try again" onClick={reload} />
      </Failure>
    );
  }
  if (!listing.recordings.length) return <NoRecordings folders={listing.folders} />;

  const recording = listing.recordings.find((it) => it.id === (view.recording || listing.default));
  if (!recording) {
    return (
      <Failure title="This recording is not in the log directory" message={view.recording}>
        <Button label="Show newest" onClick={() => update({ recording: "", steps: "" })} />
      </Failure>
    );
  }
  return (
    <RecordingView
      {...{ listing, recording, view }}
      // The first thing the user does pins the recording, so that a new one cannot replace it.
      update={(changes) => update({ recording: recording.id, ...changes })}
      warning={error}
    />
  );
}
