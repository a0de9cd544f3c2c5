/** What the timeline draws over its boxes: track names, steps, the pick, its links and the ruler. */

import type { CallLinks, Link, TimelineLayout } from "../../generated/wire";
import type { Painter } from "../../shared/charts/BoxCanvas";
import { ticks, type TimeRange } from "../../shared/charts/timeRange";
import { printable } from "../../shared/format";
import { HEADING_PX, LANE_PX, pinnedHeadings, RULER_PX, type TrackPlaces } from "./tracks";

const NARROWEST_PICK_PX = 6;
const NARROWEST_STEP_PX = 8;
const NARROWEST_STEP_LABEL_PX = 56;

type Steps = Pick<TimelineLayout, "windows" | "steps">;

export function drawOverlay(
  painter: Painter,
  layout: TimelineLayout,
  places: TrackPlaces,
  range: TimeRange,
  links: CallLinks | undefined,
): void {
  drawSteps(painter, layout, range);
  drawTrackNames(painter, places, true);
  if (links) drawLinks(painter, places, range, links);
  drawRuler(painter, layout, range);
}

function tools({ pen, colour, width }: Painter, range: TimeRange = [0, 1]) {
  const xOf = (us: number) => ((us - range[0]) / (range[1] - range[0])) * width;
  const fill = (variable: string, x: number, y: number, across: number, down: number) => {
    pen.fillStyle = colour(variable);
    pen.fillRect(Math.round(x), y, across, down);
  };
  const write = (variable: string, text: string, x: number, y: number) => {
    pen.fillStyle = colour(variable);
    pen.fillText(text, x, y);
  };
  const inSight = ({ windows }: Steps) =>
    windows
      .map((step) => ({ ...step, left: xOf(step.start_us), right: xOf(step.end_us) }))
      .filter(({ left, right }) => right > 0 && left < width && right - left > NARROWEST_STEP_PX);

  return { xOf, fill, write, inSight };
}

export function drawSteps(painter: Painter, layout: Steps, range: TimeRange): void {
  const { fill, inSight } = tools(painter, range);
  for (const { left } of inSight(layout)) fill("border", left, 0, 1, painter.height);
}

/** The name of a track that cannot collapse is a link. */
export function drawTrackNames(painter: Painter, places: TrackPlaces, canCollapse: boolean): void {
  const { pen, width, scrollTop } = painter;
  const { fill, write } = tools(painter);
  for (const { label, top, isClosed } of pinnedHeadings(places, scrollTop)) {
    fill("line", 0, top - scrollTop, width, 1);
    fill("surface", 0, top - scrollTop + 1, width, HEADING_PX);
    write(canCollapse ? "text" : "accent", printable(label), 24, top - scrollTop + 12);
    if (canCollapse)
      pen.fill(
        new Path2D(`M11 ${top - scrollTop + 8}${isClosed ? "l5 3.5l-5 3.5z" : "h7l-3.5 6z"}`),
      );
  }
}

function drawLinks(
  painter: Painter,
  places: TrackPlaces,
  range: TimeRange,
  links: CallLinks,
): void {
  const { pen, colour, scrollTop } = painter;
  const { xOf } = tools(painter, range);
  const clampedX = (us: number) => Math.min(Math.max(xOf(us), -1e5), 1e5);
  // The pick is outlined even if it is too narrow to have a box of its own.
  const outline = ({ lane, start_us, end_us }: Link) => {
    if (!places.lanes[lane]?.isShown) return;
    const [left, right] = [clampedX(start_us), clampedX(end_us)];
    const across = Math.max(right - left, NARROWEST_PICK_PX);
    pen.strokeStyle = colour("text");
    pen.lineWidth = 2;
    pen.strokeRect(
      (left + right - across) / 2,
      places.lanes[lane].top - scrollTop,
      across,
      LANE_PX - 1,
    );
  };
  const arrow = (from: Link, to: Link) => {
    const [start, end] = [places.lanes[from.lane], places.lanes[to.lane]];
    if (!start || !end) return;
    const [x0, y0] = [clampedX(from.start_us), start.top + LANE_PX - scrollTop];
    const [x1, y1] = [clampedX(to.start_us), end.top - scrollTop];
    pen.strokeStyle = pen.fillStyle = colour("text");
    pen.lineWidth = 1;
    pen.stroke(new Path2D(`M${x0} ${y0}C${x0} ${y0 + 40} ${x1} ${y1 - 40} ${x1} ${y1}`));
    pen.fill(new Path2D(`M${x1} ${y1}l-4 -7h8z`));
  };
  outline(links.itself);
  if (links.launch) arrow(links.launch, links.itself);
  for (const launched of links.launched) arrow(links.itself, launched);
}

export function drawRuler(painter: Painter, layout: Steps, range: TimeRange): void {
  const { width } = painter;
  const { xOf, fill, write, inSight } = tools(painter, range);
  fill("background", 0, 0, width, RULER_PX);
  fill("line", 0, RULER_PX, width, 1);
  for (const { us, label } of ticks(range, width)) {
    fill("border", xOf(us), 3, 1, 13);
    write("muted", label, xOf(us) + 5, 10);
  }
  for (const { number, left, right } of inSight(layout)) {
    const [from, to] = [Math.max(left, 0), Math.min(right, width)];
    fill(layout.steps.includes(number) ? "selected" : "surface", from + 1, 20, to - from - 1, 16);
    if (to - from > NARROWEST_STEP_LABEL_PX) write("text", `Step ${number}`, from + 6, 28.5);
  }
}
