import { useState } from "preact/hooks";
import type { OutOfMemory } from "../../generated/wire";
import { type Box, BoxCanvas } from "../../shared/charts/BoxCanvas";
import { useThrottled } from "../../shared/charts/useThrottled";
import { useZoom } from "../../shared/charts/useZoom";
import { InlineFailure } from "../../shared/components/InlineFailure";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { useShortcuts } from "../../shared/state/useShortcuts";
import { momentNear } from "./curve";
import { BAND_PX, drawCurve } from "./drawCurve";

const CLICK_REACH_PX = 4;
const REQUEST_INTERVAL_MS = 120;

interface Props {
  context: ViewContext;
  device: string;
  /** The chosen moment, or else the peak. */
  momentUs: number;
  failure: OutOfMemory | null;
  /** What to predict a second curve for. */
  change?: { checkpoint: string[]; batch?: number };
  limitBytes?: number;
}

export function MemoryChart({ context, device, change, ...marks }: Props) {
  const { choices, update } = context;
  const { momentUs } = marks;
  const [width, setWidth] = useState(0);
  const requestedRange = useThrottled(choices.curveRange, REQUEST_INTERVAL_MS);
  const query = {
    device,
    ...change,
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
        decorate={(painter) => curve && drawCurve(painter, curve, range, marks)}
        tooltip={(part) => part}
        onPick={(_, { left }) => choose(range[0] + left * usPerPixel)}
        onDrag={(moved) => pan(-moved)}
        onZoom={zoom}
      />
      <ul class="legend">
        {curve?.predicted && <li class="swatch predicted">after the change</li>}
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
