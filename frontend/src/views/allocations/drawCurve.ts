import type { Curve, OutOfMemory } from "../../generated/wire";
import type { Painter } from "../../shared/charts/BoxCanvas";
import { sizeLevels } from "../../shared/charts/grid";
import { ticks, type TimeRange } from "../../shared/charts/timeRange";
import { sizeText } from "../../shared/format";
import { PURPOSE_NAMES, PURPOSES } from "../../shared/memory/purposes";
import { staircase } from "./curve";

export const BAND_PX = 18;
const TOP_PX = BAND_PX + 8;
const RULER_PX = 20;
/** A limit that is more than this many times the curve's top would only flatten the curve. */
const FURTHEST_LIMIT = 3;

interface Marks {
  momentUs: number;
  failure: OutOfMemory | null;
  limitBytes?: number;
}

export function drawCurve(
  { pen, colour, width, height }: Painter,
  curve: Curve,
  range: TimeRange,
  { momentUs, failure, limitBytes }: Marks,
) {
  const floor = height - RULER_PX;
  const levels = [...curve.allocated, ...curve.reserved, ...(curve.predicted ?? [])];
  const highest = levels.reduce((a, b) => Math.max(a, b), 1);
  const limit = limitBytes && limitBytes <= FURTHEST_LIMIT * highest ? limitBytes : 0;
  const grid = sizeLevels(Math.max(highest, limit));
  const yOf = (bytes: number) => floor - (bytes / grid.at(-1)!) * (floor - TOP_PX);
  const xOf = (us: number) => ((us - range[0]) / (range[1] - range[0])) * width;
  const lineOf = (bytes: number[]) => staircase(curve.time_us, bytes.map(yOf), range, width);
  const below = (bytes: number[]) =>
    `${lineOf(bytes)}V${floor}H${Math.max(xOf(curve.time_us[0]!), -9)}z`;
  const fill = (path: string, variable: string, alpha: number) => {
    pen.fillStyle = colour(variable);
    pen.globalAlpha = alpha;
    pen.fill(new Path2D(path), "evenodd");
    pen.globalAlpha = 1;
  };
  const stroke = (bytes: number[], variable: string, lineWidth: number) => {
    pen.strokeStyle = colour(variable);
    pen.lineWidth = lineWidth;
    pen.stroke(new Path2D(lineOf(bytes)));
  };
  const area = (bytes: number[] | null, variable: string, alpha: number) => {
    if (!bytes?.some(Boolean)) return;
    fill(below(bytes), variable, alpha);
    stroke(bytes, variable, 1);
  };
  const label = (text: string, x: number, y: number) => {
    const textWidth = pen.measureText(text).width;
    const left = x + textWidth + 12 > width ? x - textWidth - 6 : x + 6;
    pen.fillStyle = colour("background");
    pen.fillRect(left - 3, y - 8, textWidth + 6, 16);
    pen.fillStyle = colour("danger");
    pen.fillText(text, left, y);
  };

  pen.fillStyle = colour("line");
  for (const bytes of [0, ...grid]) pen.fillRect(0, Math.round(yOf(bytes)), width, 1);
  area(curve.reserved, "border", 0.25);
  const strength = curve.predicted || curve.selected ? 0.3 : 0.55;
  let under = curve.allocated.map(() => 0);
  for (const name of PURPOSE_NAMES) {
    const bytes = curve.by_purpose[name];
    if (!bytes?.some(Boolean)) continue;
    const top = under.map((level, index) => level + bytes[index]!);
    fill(below(top) + below(under), PURPOSES[name].colour, strength);
    under = top;
  }
  stroke(curve.allocated, curve.predicted ? "outside" : "compute", 1);
  area(curve.selected, "communication", 0.5);
  if (curve.predicted) stroke(curve.predicted, "text", 1.5);

  pen.fillStyle = colour("muted");
  for (const bytes of grid) pen.fillText(sizeText(bytes), 20, yOf(bytes) + 8);
  for (const { us, label } of ticks(range, width)) {
    pen.fillRect(Math.round(xOf(us)), floor, 1, 5);
    pen.fillText(label, xOf(us) + 4, floor + 11);
  }
  pen.fillStyle = colour("danger");
  pen.fillRect(Math.round(xOf(momentUs)) - 0.5, BAND_PX, 1.5, floor - BAND_PX);
  if (limit) {
    pen.fillRect(0, Math.round(yOf(limit)), width, 1);
    label(`limit: ${sizeText(limit)}`, width, yOf(limit));
  }
  if (failure && failure.time_us >= range[0] && failure.time_us <= range[1]) {
    const x = Math.round(xOf(failure.time_us));
    pen.fillRect(x - 1.5, BAND_PX, 3, floor - BAND_PX);
    label(`out of memory, asking for ${sizeText(failure.requested_bytes)}`, x, TOP_PX + 8);
  }
}
