import { useCallback, useMemo, useState } from "preact/hooks";
import type { JobTimeline } from "../../generated/wire";
import { BoxCanvas, type Painter } from "../../shared/charts/BoxCanvas";
import { keptWithin, padded, type TimeRange } from "../../shared/charts/timeRange";
import { useThrottled } from "../../shared/charts/useThrottled";
import { useZoom } from "../../shared/charts/useZoom";
import { Await } from "../../shared/components/Await";
import { Button } from "../../shared/components/Button";
import { InlineFailure } from "../../shared/components/InlineFailure";
import { Notes } from "../../shared/components/Notes";
import { printable, timeText } from "../../shared/format";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { BOX_STYLES, placeRanks, rankBoxes, tracksInSight } from "./allRanks";
import { drawSteps, drawRuler, drawTrackNames } from "./overlay";
import { drawPathLine, labelPathBeyondEdges, placeLegs } from "./path";
import { LANE_PX, trackAt } from "./tracks";

const REQUEST_INTERVAL_MS = 120;
const MARGIN = 0.015;

/** A few lanes for each rank of the job, and its path across them. */
export function AllRanksTimeline({ context }: { context: ViewContext }) {
  const whole = { ...context, selected: undefined };
  const request = useResult(whole, "job_timeline", { tracks: 0, pixels: 1 });
  return <Await request={request}>{(layout) => <Ranks layout={layout} context={whole} />}</Await>;
}

function Ranks({ layout, context }: { layout: JobTimeline; context: ViewContext }) {
  const { choices, update } = context;
  const places = useMemo(() => placeRanks(layout), [layout]);
  const bounds = padded(layout.whole_us, MARGIN);
  const range = useMemo(
    () => keptWithin(choices.range ?? padded(layout.steps_us, MARGIN), bounds),
    [choices.range, layout],
  );
  const [width, setWidth] = useState(0);
  const { show, zoom, pan } = useZoom(range, bounds, (range) => update({ range }));

  const requestedRange = useThrottled(range, REQUEST_INTERVAL_MS);
  const [from_us, to_us] = padded(requestedRange, 0.5);
  const inSight = tracksInSight(places, choices.scrollPx ?? 0, window.innerHeight);
  const wanted = { from_us, to_us, pixels: Math.ceil(2 * width), ...inSight };
  const request = useResult(context, "job_timeline", width ? wanted : null);
  const { data } = request;

  const boxes = useMemo(
    () => (data ? rankBoxes(data, places, range, width) : []),
    [data, places, range, width],
  );
  const decorate = useCallback(
    (painter: Painter) => {
      drawSteps(painter, layout, range);
      drawTrackNames(painter, places, false);
      drawRuler(painter, layout, range);
      const legs = data ? placeLegs(data.path, places, range, painter) : [];
      drawPathLine(painter, legs);
      labelPathBeyondEdges(painter, legs);
    },
    [data, places, range],
  );
  const openRank = (track: number, span: TimeRange | null) => {
    const offset = data?.in_sight.find((each) => each.track === track)?.own_offset_us;
    const range: TimeRange | null =
      span && offset !== undefined ? [span[0] + offset, span[1] + offset] : null;
    update({ recording: layout.tracks[track]!.recording, job: false, range, scrollPx: null });
  };

  return (
    <>
      <div class="toolbar spaced timeline-tools">
        <select
          aria-label="Open a rank's own timeline"
          onChange={(event) => openRank(event.currentTarget.selectedIndex - 1, choices.range)}
        >
          <option>Open a rank…</option>
          {layout.tracks.map(({ rank }) => (
            <option key={rank}>Rank {rank}</option>
          ))}
        </select>
        <Button label="Zoom in" shortcut="+" onClick={() => zoom(0.5)} />
        <Button label="Zoom out" shortcut="-" onClick={() => zoom(2)} />
        <Button label="Fit the steps" shortcut="0" onClick={() => update({ range: null })} />
        <span class="hint spacer">{timeText(range[1] - range[0])} in sight</span>
        <InlineFailure request={request} />
      </div>
      <Notes notes={layout.notes} />
      <p class="hint all-ranks-hint">
        The lanes are {layout.lanes.slice(0, -1).join(", ")} and communication, aligned by the ends
        of collectives. The line is the job's critical path. Click a rank for its own timeline.
      </p>
      <BoxCanvas
        label="Timeline of all ranks. Left and right arrows pan; plus and minus zoom."
        boxes={boxes}
        boxHeight={LANE_PX}
        fullHeight={places.height}
        scrollTop={choices.scrollPx ?? undefined}
        onScroll={(scrollPx) => update({ scrollPx })}
        isBusy={requestedRange !== range || request.isLoading || !(data || request.error)}
        onWidth={setWidth}
        decorate={decorate}
        tooltip={({ rank, lane, kind, name, start_us, end_us }) => (
          <>
            <b>{printable(name ?? BOX_STYLES[kind].label)}</b>
            {[
              timeText(end_us - start_us),
              name && BOX_STYLES[kind].label,
              `${lane} of rank ${rank}`,
            ]
              .filter(Boolean)
              .join(" · ")}
          </>
        )}
        onPick={(_, at) => {
          const track = trackAt(places, at.top, at.scrollTop);
          if (track !== undefined) openRank(track, choices.range);
        }}
        onOpen={({ start_us, end_us }) => show(padded([start_us, end_us], 0.05))}
        onDrag={(moved) => pan(-moved)}
        onZoom={zoom}
      />
    </>
  );
}
