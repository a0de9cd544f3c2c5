/** Fits the tree's columns into the width that there is. */

import type { TreeColumn } from "./columns";

export interface ColumnLayout {
  shown: TreeColumn[];
  /** Those that there is no room for. */
  surplus: TreeColumn[];
  /** Whether the times have bars beside them. */
  hasBars: boolean;
  /** For `grid-template-columns`. */
  template: string;
}

const NAME_PX = 220;
/** The row's padding, and a scroll bar. */
const MARGIN_PX = 12 + 16;
const WITH_BAR_PX = 124;
const FIGURE_PX = 80;
const COUNT_PX = 68;
const COUNTS = ["calls", "parameters", "flops", "rate", "covered", "utilisation", "roof"];
const WITHOUT_BAR = [...COUNTS, "total", "critical", "headroom"];
/** A title's letters, in a wide font, and the cell's padding. */
const LETTER_PX = 7.2;
const PADDING_PX = 18;
/** The first to go comes first. The details have most of these for the selected row. */
const DISPENSABLE = [
  "covered",
  "flops",
  "calls",
  "parameters",
  "rate",
  "utilisation",
  "roof",
  "share",
];

/** The bars give way first, and then the dispensable columns, except those with a `kept` id. */
export function layOutColumns(all: TreeColumn[], widthPx: number, kept: string[]): ColumnLayout {
  const fits = (columns: TreeColumn[], hasBars: boolean) =>
    columns.reduce((px, column) => px + leastPx(column, hasBars), NAME_PX + MARGIN_PX) <= widthPx;
  let fitting = all;
  for (const id of DISPENSABLE.filter((id) => !kept.includes(id)))
    if (!fits(fitting, false)) fitting = fitting.filter((column) => column.id !== id);
  const hasBars = fitting === all && fits(all, true);
  const tracks = fitting.map((column) => {
    const grows = column.id === "share" || (hasBars && !WITHOUT_BAR.includes(column.id));
    return `minmax(${leastPx(column, hasBars)}px, ${grows ? 0.35 : 0}fr)`;
  });
  return {
    shown: fitting,
    surplus: all.filter((column) => !fitting.includes(column)),
    hasBars,
    template: [`minmax(${NAME_PX}px, 1fr)`, ...tracks].join(" "),
  };
}

function leastPx({ id, title }: TreeColumn, hasBars: boolean): number {
  const figurePx = COUNTS.includes(id) ? COUNT_PX : FIGURE_PX;
  const contentPx = hasBars && !WITHOUT_BAR.includes(id) ? WITH_BAR_PX : figurePx;
  return Math.max(contentPx, Math.round(title.length * LETTER_PX + PADDING_PX));
}
