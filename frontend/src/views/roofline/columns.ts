import type { Layer } from "../../generated/wire";
import { roofShare, type RoofShare, roofShareText } from "../../shared/nodes/roof";
import {
  nameColumn,
  sizeColumn,
  type TableColumn,
  textColumn,
  timeColumn,
} from "../../shared/table/columns";

export type LayerRow = Layer & { short_name: string };

const LONGEST_LABEL = 44;

/** A long path is cut at its start, which says less. */
export function layerLabel({ name, rows }: Layer): string {
  const short = name.length > LONGEST_LABEL ? `…${name.slice(1 - LONGEST_LABEL)}` : name;
  return rows.length > 1 ? `${short} ×${rows.length}` : short;
}

export function shareOf({ least_us, assumed_us, time_us }: Layer): RoofShare {
  return roofShare((100 * least_us) / time_us, (100 * assumed_us) / time_us);
}

export function layerColumns(steps: number): TableColumn<LayerRow>[] {
  const mean = (field: Extract<keyof Layer, `${string}_us`>, title: string, definition: string) =>
    timeColumn<LayerRow>([`${field}_per_step`, title, definition], (row) => row[field] / steps);
  return [
    nameColumn("Layer"),
    textColumn(["class", "Class", "The class of these modules."], (row) => row.class),
    mean("headroom_us", "Headroom", "The most that the step gains if it is at its roof."),
    mean("critical_us", "Critical", "How long it holds the step up."),
    mean("time_us", "Time", "On the device, or without one on the host."),
    mean("least_us", "Least", "Its least time. An operator without a formula counts as measured."),
    {
      id: "roof_percent",
      title: "Of roof",
      definition: "Its least time as a share of its time.",
      value: (row) => shareOf(row).percent,
      show: (row) => roofShareText(shareOf(row)),
    },
    textColumn(["bound", "Bound", "What limits most of its least time."], (row) => row.bound),
    sizeColumn(
      ["bytes_per_step", "Bytes", "Read and written by its operators with a formula."],
      (row) => row.bytes / steps,
    ),
  ];
}
