import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import type { Link, Options, TimelineLayout } from "../../generated/wire";
import { BoxCanvas, type Painter } from "../../shared/charts/BoxCanvas";
import { keptWithin, padded, type TimeRange } from "../../shared/charts/timeRange";
import { useThrottled } from "../../shared/charts/useThrottled";
import { useZoom } from "../../shared/charts/useZoom";
import { Await } from "../../shared/components/Await";
import { Button } from "../../shared/components/Button";
import { Icon } from "../../shared/components/Icon";
import { InlineFailure } from "../../shared/components/InlineFailure";
import { Notes } from "../../shared/components/Notes";
import { printable, timeText } from "../../shared/format";
import { hasNote } from "../../shared/hasNote";
import type { TimelinePick } from "../../shared/state/choices";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { useShortcuts } from "../../shared/state/useShortcuts";
import { toggled } from "../../shared/toggled";
import { AllRanksTimeline } from "./AllRanksTimeline";
import { boxesOf, type TimelineItem } from "./boxes";
import { drawOverlay } from "./overlay";
import { dimOffPath, drawPathLine, labelPathBeyondEdges, placeLegs } from "./path";
import { PathLegend } from "./PathLegend";
import { PickedBar } from "./PickedBar";
import { TimelineSearch } from "./TimelineSearch";
import { LANE_PX, placeTracks, trackAt } from "./tracks";

const REQUEST_INTERVAL_MS = 120;
/** Half a screen is fetched on each side, so that panning shows no blank edge. */
const PREFETCH_SCREENS = 0.5;
const MARGIN = 0.015;
/** Following a link zooms in on a box that would be narrower than this. */
const NARROWEST_TARGET_PX = 4;

export function TimelineView({ context }: { context: ViewContext }) {
  const Shown = context.job?.is_joined ? AllRanksTimeline : OwnTimeline;
  return <Shown context={context} />;
}

function OwnTimeline({ context }: { context: ViewContext }) {
  const request = useResult(context, "timeline");
  return <Await request={request}>{(layout) => <Timeline {...{ layout, context }} />}</Await>;
}

function Timeline({ layout, context }: { layout: TimelineLayout; context: ViewContext }) {
  const { choices, update, recording } = context;
  const { closedTracks, scrollPx, showsPath } = choices;
  const places = useMemo(
    () => placeTracks(layout.tracks, new Set(closedTracks)),
    [layout, closedTracks],
  );
  const bounds = padded(layout.whole_us, MARGIN);
  const range = useMemo(
    () => keptWithin(choices.range ?? padded(layout.steps_us, MARGIN), bounds),
    [choices.range, layout],
  );
  const [width, setWidth] = useState(0);

  const requestedRange = useThrottled(range, REQUEST_INTERVAL_MS);
  const [from_us, to_us] = padded(requestedRange, PREFETCH_SCREENS);
  const pixels = Math.ceil(width * (1 + 2 * PREFETCH_SCREENS));
  const wanted = { from_us, to_us, pixels, with_path: showsPath, search: choices.filter.trim() };
  const windowRequest = useResult(context, "window", width ? wanted : null);
  const path = showsPath ? windowRequest.data?.path : null;
  const pickQuery = queryOf(choices.pick);
  const linksRequest = useResult(context, "links", pickQuery);
  const links = linksRequest.isLoading || linksRequest.error ? undefined : linksRequest.data;
  const pickedLane = links && places.lanes[links.itself.lane];
  useEffect(() => {
    if (scrollPx === null && pickedLane && !pickedLane.isShown)
      update({ closedTracks: closedTracks.filter((track) => track !== pickedLane.track) });
  }, [links, scrollPx]);

  // A URL's scroll position suits the window that it was copied from. So a pick that comes with one
  // is still brought into sight, once, unless it lies outside the range of time.
  const [placedPick, setPlacedPick] = useState("");
  const pickKey = JSON.stringify(choices.pick);
  const isInRange = links && links.itself.end_us >= range[0] && links.itself.start_us <= range[1];
  const isToReveal = scrollPx === null || (pickKey !== placedPick && isInRange);
  const onScroll = (scrollPx: number) => {
    if (links) setPlacedPick(pickKey);
    update({ scrollPx });
  };

  const { show, zoom, pan } = useZoom(range, bounds, (range) => update({ range }));
  const follow = ({ call, lane, start_us, end_us }: Link, inRange?: TimeRange) => {
    const span: TimeRange = [start_us, end_us];
    const isWide = (end_us - start_us) * width >= NARROWEST_TARGET_PX * (range[1] - range[0]);
    const isClear = isWide && start_us > range[0] && end_us < range[1];
    update({ pick: pickOf(call, span, lane), scrollPx: null });
    show(inRange ?? (isClear ? range : padded(span, 8)));
  };

  const allTracks = layout.tracks.map((_, track) => track);
  const onPick = (item: TimelineItem | undefined, at: { top: number; scrollTop: number }) => {
    const track = trackAt(places, at.top, at.scrollTop);
    if (track !== undefined) update({ closedTracks: toggled(allTracks, closedTracks, track) });
    else if (item && item.count > 1) show(padded(item.range, 0.2));
    else {
      const pick = item ? pickOf(item.call, item.range, item.lane) : null;
      setPlacedPick(JSON.stringify(pick));
      update({ pick, scrollPx: at.scrollTop });
    }
  };
  const areAllClosed = places.headings.every((heading) => heading.isClosed);
  const toggleAll = () => update({ closedTracks: areAllClosed ? [] : allTracks });

  const boxes = useMemo(
    () => (windowRequest.data ? boxesOf(windowRequest.data, places, range, width) : []),
    [windowRequest.data, places, range, width],
  );
  const decorate = useCallback(
    (painter: Painter) => {
      const legs = path && placeLegs(path, places, range, painter);
      if (legs) dimOffPath(painter, legs);
      drawOverlay(painter, layout, places, range, links);
      if (!legs) return;
      drawPathLine(painter, legs);
      labelPathBeyondEdges(painter, legs);
    },
    [places, range, links, path],
  );
  const togglePath = () => update({ showsPath: !showsPath });
  const target = links?.launch ?? links?.launched[0];
  useShortcuts({
    c: toggleAll,
    h: togglePath,
    l: () => target && follow(target),
    Escape: () => update({ pick: null }),
  });

  return (
    <>
      <div class="toolbar spaced timeline-tools">
        <TimelineSearch context={context} pickedCall={pickQuery?.call} onFollow={follow} />
        <Button label="Zoom in" shortcut="+" onClick={() => zoom(0.5)} />
        <Button label="Zoom out" shortcut="-" onClick={() => zoom(2)} />
        <Button label="Fit the steps" shortcut="0" onClick={() => update({ range: null })} />
        <Button
          label="Fit the selection"
          icon="focus"
          disabled={!layout.longest}
          onClick={() => follow(layout.longest!, padded(layout.selection_us!, 0.05))}
        />
        <Button
          label="Collapse tracks"
          icon="collapse"
          shortcut="c"
          isPressed={areAllClosed}
          onClick={toggleAll}
        />
        <Button
          label="Critical path"
          icon="path"
          shortcut="h"
          isPressed={showsPath}
          onClick={togglePath}
        />
        <span class="hint spacer">{timeText(range[1] - range[0])} in sight</span>
        <InlineFailure request={windowRequest} />
        <a
          class="button"
          href={`trace?${new URLSearchParams({ recording: recording.id })}`}
          download
          aria-label="Trace for Perfetto"
          title="The file as it was written. Open it at ui.perfetto.dev."
        >
          <Icon name="download" />
          Perfetto
        </a>
      </div>
      <Notes notes={layout.notes} />
      {showsPath && <PathLegend isTreeCorrected={!hasNote(context.tree.notes, "as_recorded")} />}
      <BoxCanvas
        label="Timeline. Left and right arrows pan; plus and minus zoom."
        boxes={boxes}
        boxHeight={LANE_PX}
        fullHeight={places.height}
        revealTop={isToReveal && pickedLane?.isShown ? pickedLane.top : undefined}
        scrollTop={scrollPx ?? undefined}
        onScroll={onScroll}
        isBusy={
          requestedRange !== range ||
          windowRequest.isLoading ||
          !(windowRequest.data || windowRequest.error)
        }
        onWidth={setWidth}
        decorate={decorate}
        tooltip={({ call, name, label, range, phase }) => (
          <>
            <b>{printable(call < 0 ? name : label)}</b>
            {[timeText(range[1] - range[0]), phase].filter(Boolean).join(" · ")}
          </>
        )}
        onPick={onPick}
        onOpen={(item) => show(padded(item.range, 0.05))}
        onDrag={(moved) => pan(-moved)}
        onZoom={zoom}
      />
      <PickedBar request={linksRequest} onFollow={follow} />
    </>
  );
}

/** The span of a module has no call, and is known by its place. */
function pickOf(call: number, span: TimeRange, lane: number): TimelinePick {
  return call < 0 ? { span, lane } : { call };
}

function queryOf(pick: TimelinePick | null): Options["links"] | null {
  if (pick === null || pick === "first match") return null;
  return "call" in pick ? pick : { start_us: pick.span[0], end_us: pick.span[1], lane: pick.lane };
}
