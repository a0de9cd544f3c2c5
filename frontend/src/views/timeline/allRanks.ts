/** From the server's timeline of a job to the tracks and boxes on the canvas. */

import type { JobTimeline, RankBox } from "../../generated/wire";
import type { Box } from "../../shared/charts/BoxCanvas";
import type { TimeRange } from "../../shared/charts/timeRange";
import { placeTracks, type TrackPlaces } from "./tracks";

/** Tracks are asked for in whole pages, so that not every turn of the wheel is a request. */
const TRACKS_IN_A_PAGE = 8;

export const BOX_STYLES: Record<RankBox["kind"], { label: string; colour: string }> = {
  data: { label: "data loading", colour: "data" },
  forward: { label: "forward", colour: "forward" },
  recompute: { label: "recompute", colour: "recompute" },
  backward: { label: "backward", colour: "backward" },
  optimizer: { label: "optimizer", colour: "optimizer" },
  communication: { label: "communication", colour: "communication" },
  other: { label: "other", colour: "outside" },
  before_recording: { label: "launched before recording", colour: "outside" },
  waiting: { label: "waiting", colour: "communication" },
  transfer: { label: "transfer", colour: "communication" },
};

export function placeRanks({ tracks, lanes }: JobTimeline): TrackPlaces {
  const labelled = tracks.map(({ rank, path_percent: percent }) => ({
    label: percent >= 0.5 ? `Rank ${rank} · ${percent.toFixed(0)}% of the path` : `Rank ${rank}`,
    module_lanes: 0,
    call_lanes: lanes.length,
  }));
  return placeTracks(labelled, new Set());
}

export function tracksInSight({ headings }: TrackPlaces, scrollPx: number, heightPx: number) {
  const pageAt = (top: number) =>
    Math.floor(headings.filter((heading) => heading.top <= top).length / TRACKS_IN_A_PAGE);
  const first = Math.max(pageAt(scrollPx) - 1, 0);
  return {
    first_track: first * TRACKS_IN_A_PAGE,
    tracks: (pageAt(scrollPx + heightPx) + 1 - first) * TRACKS_IN_A_PAGE,
  };
}

export function rankBoxes(
  { in_sight, lanes, tracks }: JobTimeline,
  places: TrackPlaces,
  [from, to]: TimeRange,
  width: number,
): Box<RankBox & { rank: number }>[] {
  const xOf = (us: number) => ((us - from) / (to - from)) * width;
  return in_sight.flatMap(({ track, boxes }) =>
    boxes.flatMap((box) => {
      const lane = places.lanes[track * lanes.length + lanes.indexOf(box.lane)];
      if (!lane || box.end_us < from || box.start_us > to) return [];
      const { label, colour } = BOX_STYLES[box.kind];
      return {
        item: { ...box, rank: tracks[track]!.rank },
        left: xOf(box.start_us),
        right: xOf(box.end_us),
        top: lane.top,
        label: box.lane === "communication" ? label : (box.name ?? label),
        colour,
        strength: box.kind === "waiting" ? 0.16 : box.kind === "transfer" ? 0.8 : 0.5,
      };
    }),
  );
}
