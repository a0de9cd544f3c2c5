import { useState } from "preact/hooks";
import type { Curve } from "../../generated/wire";
import { type Box, BoxCanvas, type Painter } from "../../shared/charts/BoxCanvas";
import { sizeLevels } from "../../shared/charts/grid";
import { ticks, type TimeRange } from "../../shared/charts/timeRange";
import { useThrottled } from "../../shared/charts/useThrottled";
import { useZoom } from "../../shared/charts/useZoom";
import { InlineFailure } from "../../shared/components/InlineFailure";
import { sizeText } from "../../shared/format";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { useShortcuts } from "../../shared/state/useShortcuts";
import { momentNear, staircase } from "./curve";

const BAND_PX = 18;
const TOP_PX = BAND_PX + 8;
const RULER_PX = 20;
const CLICK_REACH_PX = 4;
const REQUEST_INTERVAL_MS = 120;

interface Props {
  context: ViewContext;
  device: string;
  /** The chosen moment, or else the peak. */
  momentUs: number;
}

export function MemoryChart({ context, device, momentUs }: Props) {
  const { choices, update } = context;
  const [width, setWidth] = useState(0);
  const requestedRange = useThrottled(choices.curveRange, REQUEST_INTERVAL_MS);
  const query = {
    device,
    pixels: Math.ceil(width),
    from_us: requestedRange?.[0],
    to_us: requestedRange?.[1],
  };
  const request = useResult(context, "curve", width ? query : null);
  const { data: curve, isLoading, error } = request;
  const range = choices.curveRange ?? curve?.steps_us ?? [0, 1];
  const { zoom, pan } = useZoom(range, curve?.whole_us, (curveRange) => update({ curveRange }));
  const usPerPixel = (range[1] - range[0]) / width;

  const choose = (us: number) =>
    curve &&
    update({ moment: momentNear(curve, us, CLICK_REACH_PX * usPerPixel), memoryTable: "live" });
  const stride = 2 * CLICK_REACH_PX * usPerPixel;
  useShortcuts({ ",": () => choose(momentUs - stride), ".": () => choose(momentUs + stride) });

  const boxes = (curve?.parts ?? []).map(([part, start, end]): Box<string> => ({
    item: part,
    left: (start - range[0]) / usPerPixel,
    right: (end - range[0]) / usPerPixel,
    top: 0,
    label: part,
    colour: part === "other" ? "outside" : part,
    strength: 0.6,
  }));
  return (
    <div class="memory-chart">
      <BoxCanvas
        label="Memory over time. Comma and period choose a moment; plus and minus zoom."
        boxes={boxes}
        boxHeight={BAND_PX}
        fullHeight={0}
        isBusy={requestedRange !== choices.curveRange || isLoading || !(curve || error)}
        onWidth={setWidth}
        decorate={(painter) => curve && draw(painter, curve, range, momentUs)}
        tooltip={(part) => part}
        onPick={(_, { left }) => choose(range[0] + left * usPerPixel)}
        onDrag={(moved) => pan(-moved)}
        onZoom={zoom}
      />
      <ul class="legend">
        <li class="swatch compute">allocated</li>
        {curve?.reserved.some(Boolean) && <li class="swatch before_recording">reserved</li>}
        {curve?.selected && <li class="swatch communication">from the selection</li>}
        {choices.curveRange && (
          <li>
            <button type="button" class="link" onClick={() => update({ curveRange: null })}>
              Show the whole curve
            </button>
          </li>
        )}
        <li>
          {error ? (
            <InlineFailure request={request} />
          ) : (
            "Click to list what is live. Ctrl+wheel zooms, and dragging pans."
          )}
        </li>
      </ul>
    </div>
  );
}

function draw(
  { pen, colour, width, height }: Painter,
  curve: Curve,
  range: TimeRange,
  momentUs: number,
) {
  const floor = height - RULER_PX;
  const grid = sizeLevels(
    [...curve.allocated, ...curve.reserved].reduce((a, b) => Math.max(a, b), 1),
  );
  const yOf = (bytes: number) => floor - (bytes / grid.at(-1)!) * (floor - TOP_PX);
  const xOf = (us: number) => ((us - range[0]) / (range[1] - range[0])) * width;
  const area = (bytes: number[] | null, variable: string, alpha: number) => {
    if (!bytes?.some(Boolean)) return;
    const line = staircase(curve.time_us, bytes.map(yOf), range, width);
    pen.fillStyle = pen.strokeStyle = colour(variable);
    pen.globalAlpha = alpha;
    pen.fill(new Path2D(`${line}V${floor}H${Math.max(xOf(curve.time_us[0]!), -9)}z`));
    pen.globalAlpha = pen.lineWidth = 1;
    pen.stroke(new Path2D(line));
  };

  pen.fillStyle = colour("line");
  for (const bytes of [0, ...grid]) pen.fillRect(0, Math.round(yOf(bytes)), width, 1);
  area(curve.reserved, "border", 0.25);
  area(curve.allocated, "compute", 0.22);
  area(curve.selected, "communication", 0.5);
  pen.fillStyle = colour("muted");
  for (const bytes of grid) pen.fillText(sizeText(bytes), 20, yOf(bytes) + 8);
  for (const { us, label } of ticks(range, width)) {
    pen.fillRect(Math.round(xOf(us)), floor, 1, 5);
    pen.fillText(label, xOf(us) + 4, floor + 11);
  }
  pen.fillStyle = colour("danger");
  pen.fillRect(Math.round(xOf(momentUs)) - 0.5, BAND_PX, 1.5, floor - BAND_PX);
}
