import type { Layer } from "../../generated/wire";
import { printable, timeText } from "../../shared/format";
import { roofShareText } from "../../shared/nodes/roof";
import { useView } from "../../shared/state/useResult";
import { useWidth } from "../../shared/state/useWidth";
import { layerLabel, shareOf } from "./columns";
import { along, type Plot, type Point, ticks } from "./plots";

const HEIGHT_PX = 290;
const MARGIN = { left: 56, right: 16, top: 22, bottom: 38 };
const [SMALLEST_PX, LARGEST_PX] = [3, 18];
const MOST_DOTS = 500;
const LABELLED = 3;
const LINE_PX = 14;

interface Props {
  plot: Plot;
  /** The critical time of the largest dot in any plot. */
  mostCriticalUs: number;
  steps: number;
}

/** The table below has the same layers, and is how the keyboard reaches them. */
export function RoofPlot({ plot, mostCriticalUs, steps }: Props) {
  const { show } = useView();
  const [figure, widthPx] = useWidth<HTMLElement>();
  const [right, bottom] = [widthPx - MARGIN.right, HEIGHT_PX - MARGIN.bottom];
  const xOf = (value: number) => MARGIN.left + along(plot.x, value) * (right - MARGIN.left);
  const yOf = (value: number) => bottom - along(plot.y, value) * (bottom - MARGIN.top);
  const radiusOf = ({ critical_us }: Layer) =>
    Math.max(LARGEST_PX * Math.sqrt(critical_us / (mostCriticalUs || 1)), SMALLEST_PX);
  // The large ones are drawn first, so that none hides a small one.
  const dots = [...plot.dots]
    .sort((a, b) => b.layer.critical_us - a.layer.critical_us)
    .slice(0, MOST_DOTS);
  const labelled: typeof dots = [];
  for (const each of dots.slice(0, LABELLED))
    if (labelled.every(({ at }) => Math.abs(yOf(at[1]) - yOf(each.at[1])) >= LINE_PX))
      labelled.push(each);
  const pointText = ([x, y]: Point) => `${xOf(x)},${yOf(y)}`;

  return (
    <figure ref={figure} class="roof-plot">
      <figcaption>{plot.title}</figcaption>
      {widthPx > 0 && (
        <svg width={widthPx} height={HEIGHT_PX} role="img" aria-label={plot.title}>
          {ticks(plot.x).map((value) => (
            <g key={value} class="tick">
              <line x1={xOf(value)} x2={xOf(value)} y1={MARGIN.top} y2={bottom} />
              <text x={xOf(value)} y={bottom + 15} text-anchor="middle">
                {plot.x.text(value)}
              </text>
            </g>
          ))}
          {ticks(plot.y).map((value) => (
            <g key={value} class="tick">
              <line x1={MARGIN.left} x2={right} y1={yOf(value)} y2={yOf(value)} />
              <text x={MARGIN.left - 6} y={yOf(value) + 4} text-anchor="end">
                {plot.y.text(value)}
              </text>
            </g>
          ))}
          <text x={(MARGIN.left + right) / 2} y={HEIGHT_PX - 4} text-anchor="middle">
            {plot.x.title}
          </text>
          <text x={0} y={10}>
            {plot.y.title}
          </text>
          {plot.roofs.map(({ label, corners }) => (
            <g key={label} class="roof">
              <polyline points={corners.map(pointText).join(" ")} />
              <text x={right} y={yOf(corners.at(-1)![1]) - 5} text-anchor="end">
                {printable(label)}
              </text>
            </g>
          ))}
          {dots.map(({ layer, at: [x, y] }) => (
            <circle
              key={layer.rows[0]}
              class={layer.bound}
              cx={xOf(x)}
              cy={yOf(y)}
              r={radiusOf(layer)}
              onClick={() => show({ view: "tree", row: layer.rows[0]! })}
            >
              <title>
                {`${printable(layerLabel(layer))}\n${roofShareText(shareOf(layer))} of its roof, ` +
                  `${timeText(layer.critical_us / steps)} critical\nClick to show it in the tree`}
              </title>
            </circle>
          ))}
          {labelled.map(({ layer, at: [x, y] }) => {
            const side = along(plot.x, x) > 0.5 ? -1 : 1;
            return (
              <text
                key={layer.rows[0]}
                class="name"
                x={xOf(x) + side * (radiusOf(layer) + 4)}
                y={yOf(y) + 4}
                text-anchor={side < 0 ? "end" : "start"}
              >
                {printable(layer.name.split(".").at(-1)!)}
              </text>
            );
          })}
        </svg>
      )}
    </figure>
  );
}
