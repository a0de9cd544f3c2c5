import { useMemo, useState } from "preact/hooks";
import type { Ranks } from "../../generated/wire";
import { type Box, BoxCanvas, type Painter } from "../../shared/charts/BoxCanvas";
import { printable, signedTime, timeText } from "../../shared/format";
import { ShowLink } from "../../shared/components/ShowLink";
import type { Target } from "../../shared/state/targets";
import type { ViewContext } from "../../shared/state/useResult";
import { type HeatCell, heatCells, slowestRank } from "./heat";

const ROW_PX = 20;
const RULER_PX = 20;
const NARROWEST_CELL_PX = 5;
const WIDEST_CELL_PX = 130;
const LABEL_SPACING_PX = 56;
const FIRST_ROWS = 10;

interface Props {
  ranks: Ranks;
  context: ViewContext;
}

export function HeatMap({ ranks, context }: Props) {
  const [width, setWidth] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const rows = useMemo(
    () => ranks.heat_map.slice(0, showsAll ? undefined : FIRST_ROWS),
    [ranks, showsAll],
  );
  const [count, steps] = [ranks.ranks.length, ranks.steps.length];
  const rankPx = Math.min(width / count, WIDEST_CELL_PX);
  const ranksPerCell = Math.ceil(NARROWEST_CELL_PX / (rankPx || 1));

  const boxes = useMemo(
    () =>
      heatCells(rows, ranksPerCell).map((item): Box<HeatCell> => ({
        item,
        left: item.firstRank * rankPx,
        right: Math.min(item.firstRank + ranksPerCell, count) * rankPx,
        top: RULER_PX + item.row * ROW_PX,
        label: rankPx > LABEL_SPACING_PX ? timeText(item.us / steps) : "",
        colour: item.heat > 0 ? "hot" : "forward",
        strength: 0.06 + 0.7 * Math.abs(item.heat),
      })),
    [rows, rankPx],
  );
  const onRank = (key: string, rank: number): Target => ({
    view: "tree",
    row: key,
    recording: ranks.ranks[rank]!.recording,
    clock: ranks.clock,
    phase: null,
  });
  const decorate = ({ pen, colour }: Painter) => {
    const every = 2 ** Math.max(Math.ceil(Math.log2(LABEL_SPACING_PX / (rankPx || 1))), 0);
    pen.fillStyle = colour("muted");
    for (let index = 0; index < count; index += every) {
      const { rank } = ranks.ranks[index]!;
      pen.fillText(index === 0 ? `Rank ${rank}` : String(rank), index * rankPx + 4, 10);
    }
  };

  return (
    <section aria-label="Heat map">
      <h2>
        Self {ranks.clock} time by rank{" "}
        <span class="hint">
          red is above the row's median and blue below; click a cell to open it
          {ranksPerCell > 1 && `; a cell shows the furthest of ${ranksPerCell} ranks`}
        </span>
      </h2>
      <div class="heat-map" style={{ "--row": `${ROW_PX}px`, "--ruler": `${RULER_PX}px` }}>
        <ol>
          {rows.map(({ module, key, self_us }) => (
            <li key={key} title={printable(module)}>
              <bdi>
                <ShowLink target={onRank(key, slowestRank(self_us))}>{printable(module)}</ShowLink>
              </bdi>
            </li>
          ))}
        </ol>
        <BoxCanvas
          label="Heat map of modules by ranks. The rows that differ most come first."
          boxes={boxes}
          boxHeight={ROW_PX}
          fullHeight={0}
          onWidth={setWidth}
          decorate={decorate}
          tooltip={({ row, shownRank, us }) => (
            <>
              <b>
                Rank {ranks.ranks[shownRank]!.rank}: {timeText(us / steps)} per step
              </b>
              {signedTime((us - rows[row]!.median_us) / steps)} from the median
            </>
          )}
          onPick={(cell) => cell && context.show(onRank(rows[cell.row]!.key, cell.shownRank))}
        />
      </div>
      {rows.length < ranks.heat_map.length && (
        <button type="button" class="link more" onClick={() => setShowsAll(true)}>
          Show more modules
        </button>
      )}
    </section>
  );
}
