import { useCallback, useMemo, useState } from "preact/hooks";
import { PHASES } from "../api/types";
import type { CallLinks, Link, Range, TimelineLayout, TimelineWindow } from "../api/views";
import { Await } from "../components/Await";
import { type Box, BoxCanvas, type Painter } from "../components/BoxCanvas";
import { Button } from "../components/Button";
import { OwnerLink } from "../components/cells";
import { Icon } from "../components/Icon";
import { Notes } from "../components/Notes";
import { Problem } from "../components/Problem";
import { drawDecor } from "../components/timelineDecor";
import { counted, printable, shapesText, timeText } from "../logic/format";
import { LANE_PX, padded, placeTracks, type Rows, trackAt, within } from "../logic/timeline";
import { type Context, useResult } from "../state/useResult";
import { useShortcuts } from "../state/useShortcuts";
import { useThrottled } from "../state/useThrottled";
import { useZoom } from "../state/useZoom";

const REQUEST_INTERVAL_MS = 120;
/** Half a screen is fetched on each side, so that panning shows no blank edge. */
const SPARE = 0.5;
const MARGIN = 0.015;

/** One box of a window. `call` is -1 for a module's span and for a merged box. */
interface Item {
  label: string;
  name: string;
  phase: string | undefined;
  range: Range;
  lane: number;
  call: number;
  count: number;
}

export function TimelineView({ context }: { context: Context }) {
  const request = useResult(context, "timeline");
  return <Await request={request}>{(layout) => <Timeline {...{ layout, context }} />}</Await>;
}

function Timeline({ layout, context }: { layout: TimelineLayout; context: Context }) {
  const { view, update, recording } = context;
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => placeTracks(layout.tracks, closed), [layout, closed]);
  const bounds = padded(layout.whole_us, MARGIN);
  const range = useMemo(
    () => within(view.range ?? padded(layout.steps_us, MARGIN), bounds),
    [view.range, layout],
  );
  const [width, setWidth] = useState(0);
  const [picked, setPicked] = useState<Item>();

  const asked = useThrottled(range, REQUEST_INTERVAL_MS);
  const [from, to] = padded(asked, SPARE).map(String);
  const pixels = String(Math.ceil(width * (1 + 2 * SPARE)));
  const window = useResult(context, "window", width ? { from: from!, to: to!, pixels } : null);
  const isCall = picked !== undefined && picked.call >= 0;
  const linked = useResult(context, "links", isCall ? { call: String(picked.call) } : null);
  const links = linked.data?.itself.call === picked?.call ? linked.data : undefined;

  const { show, zoom, pan } = useZoom(range, bounds, update);
  const follow = ({ call, label, lane, start_us, end_us }: Link) => {
    const span: Range = [start_us, end_us];
    if (!rows.lanes[lane]?.isShown) setClosed(new Set());
    setPicked({ call, label, name: label, lane, range: span, count: 1, phase: undefined });
    const isClear = start_us > range[0] && end_us < range[1];
    if (!isClear || (end_us - start_us) * width < 4 * (range[1] - range[0])) show(padded(span, 8));
  };

  const pick = (item: Item | undefined, { top, scrollTop }: { top: number; scrollTop: number }) => {
    const track = trackAt(rows, top, scrollTop);
    if (track)
      setClosed(
        new Set(closed.has(track) ? [...closed].filter((it) => it !== track) : [...closed, track]),
      );
    else if (item && item.count > 1) show(padded(item.range, 0.2));
    else setPicked(item);
  };
  const areAllClosed = rows.headings.every((it) => it.isClosed);
  const toggleAll = () =>
    setClosed(new Set(areAllClosed ? [] : rows.headings.map((it) => it.label)));

  const boxes = useMemo(
    () => (window.data ? boxesOf(window.data, rows, range, width, picked) : []),
    [window.data, rows, range, width, picked],
  );
  const decorate = useCallback(
    (painter: Painter) => drawDecor(painter, layout, rows, range, links),
    [rows, range, links],
  );
  const target = links?.launch ?? links?.launched[0];
  useShortcuts({
    c: toggleAll,
    l: () => target && follow(target),
    Escape: () => setPicked(undefined),
  });

  return (
    <>
      <div class="toolbar spaced">
        <Button label="Zoom in" shortcut="+" onClick={() => zoom(0.5)} />
        <Button label="Zoom out" shortcut="-" onClick={() => zoom(2)} />
        <Button label="Fit the steps" shortcut="0" onClick={() => update({ range: null })} />
        <Button
          label="Fit the selection"
          icon="focus"
          disabled={!layout.selection_us}
          onClick={() => show(padded(layout.selection_us!, 0.05))}
        />
        <Button
          label="Collapse tracks"
          icon="collapse"
          shortcut="c"
          isPressed={areAllClosed}
          onClick={toggleAll}
        />
        <span class="hint">{timeText(range[1] - range[0])} in sight</span>
        <span class="spacer">
          <Problem request={window} />
        </span>
        <a
          class="button"
          href={`trace?${new URLSearchParams({ recording: recording.id })}`}
          download
          title="The file as it was written. Open it at ui.perfetto.dev."
        >
          <Icon name="download" />
          Trace for Perfetto
        </a>
      </div>
      <Notes notes={layout.notes} />
      <BoxCanvas
        label="Timeline. Left and right arrows pan; plus and minus zoom."
        boxes={boxes}
        boxHeight={LANE_PX}
        fullHeight={rows.height}
        revealTop={picked && rows.lanes[picked.lane]?.top}
        isBusy={asked !== range || window.isLoading || !(window.data || window.error)}
        onWidth={setWidth}
        decorate={decorate}
        tooltip={(item) => (
          <>
            <b>{printable(item.call < 0 ? item.name : item.label)}</b>
            {figures(item)}
          </>
        )}
        onPick={pick}
        onOpen={(item) => show(padded(item.range, 0.05))}
        onDrag={(moved) => pan(-moved)}
        onZoom={zoom}
      />
      <div class="picked" role="status">
        {!picked ? (
          <span class="hint">
            Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch.
          </span>
        ) : links ? (
          <PickedCall {...{ links, context }} onFollow={follow} />
        ) : (
          <>
            {isCall ? (
              <code>{printable(picked.label)}</code>
            ) : (
              <OwnerLink name={picked.name} context={context} />
            )}
            <span>{figures(picked)}</span>
            <Problem request={linked} />
          </>
        )}
      </div>
    </>
  );
}

function PickedCall(props: { links: CallLinks; context: Context; onFollow: (to: Link) => void }) {
  const { links, context, onFollow } = props;
  const { itself, launch, launched } = links;
  const facts = [
    timeText(itself.end_us - itself.start_us),
    links.phase,
    shapesText(links.shapes),
    launch &&
      `${links.operator ? `from ${links.operator},` : "launched"} ${timeText(Math.max(itself.start_us - launch.start_us, 0))} earlier`,
    launched.length > 0 && `launches ${counted(links.launched_count, "device event")}`,
  ];
  return (
    <>
      <code tabIndex={0}>{printable(links.name)}</code>
      <span>{printable(facts.filter(Boolean).join(" · "))}</span>
      <OwnerLink name={links.module} context={context} />
      {launch && <Button label="Go to its launch" shortcut="l" onClick={() => onFollow(launch)} />}
      {launched[0] && (
        <Button label="Go to its kernel" shortcut="l" onClick={() => onFollow(launched[0]!)} />
      )}
    </>
  );
}

function figures({ range, phase }: Item): string {
  return [timeText(range[1] - range[0]), phase].filter(Boolean).join(" · ");
}

function boxesOf(
  data: TimelineWindow,
  rows: Rows,
  [from, to]: Range,
  width: number,
  picked: Item | undefined,
): Box<Item>[] {
  const scale = width / (to - from);
  return data.lane.flatMap((lane, at) => {
    const range: Range = [data.start_us[at]!, data.end_us[at]!];
    const row = rows.lanes[lane];
    if (!row?.isShown || range[1] < from || range[0] > to) return [];
    const [count, call, phase] = [data.count[at]!, data.call[at]!, PHASES[data.phase[at]!]];
    const [label, name] = data.names[data.name[at]!] ?? ["", `${counted(count, "event")}, merged`];
    return {
      item: { label, name, phase, range, lane, call, count },
      left: (range[0] - from) * scale,
      right: (range[1] - from) * scale,
      top: row.top,
      label,
      colour: phase ?? "outside",
      strength: row.isModules ? 0.66 : 0.4,
      isFaded: !data.is_selected[at],
      isPicked: picked?.lane === lane && picked.range[0] === range[0] && count === 1,
    };
  });
}
