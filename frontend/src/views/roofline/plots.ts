/** Where layers and roofs lie in the two plots. Both have logarithmic axes. */

import type { Layer, Roof } from "../../generated/wire";
import { flopsText } from "../../shared/format";

export type Point = [x: number, y: number];

export interface Axis {
  title: string;
  /** Powers of ten. */
  from: number;
  to: number;
  text: (value: number) => string;
}

export interface Plot {
  title: string;
  x: Axis;
  y: Axis;
  dots: { layer: Layer; at: Point }[];
  roofs: { label: string; corners: Point[] }[];
}

const prefixed = (value: number) =>
  value < 1 ? String(value) : flopsText(value).replace(/\.0+/, "");

/** The classic plot: speed over the FLOPs that are done for each byte. */
export function computePlot(layers: Layer[], roof: Roof): Plot {
  const dots = layers
    .filter((layer) => layer.flops)
    .map((layer) => dot(layer, layer.flops / layer.bytes, (1e6 * layer.flops) / layer.formula_us));
  const bandwidth = 1e9 * roof.gbps!;
  const peaks = peaksInUse(layers, roof);
  const ridges = peaks.map(([, peak]) => peak / bandwidth);
  const x = axis("FLOPs per byte", [...dots.map(({ at }) => at[0]), ...ridges]);
  const speeds = [...dots.map(({ at }) => at[1]), ...peaks.map(([, peak]) => peak)];
  const y = axis("FLOP/s", [...speeds, bandwidth * 10 ** x.from]);
  const roofs = peaks.map(([label, peak]) => ({
    label,
    corners: [
      [10 ** x.from, bandwidth * 10 ** x.from],
      [peak / bandwidth, peak],
      [10 ** x.to, peak],
    ] as Point[],
  }));
  return { title: "Layers with products", x, y, dots, roofs };
}

/** Layers without FLOPs have no place in the classic plot, and only the bandwidth limits them. */
export function memoryPlot(layers: Layer[], roof: Roof, steps: number): Plot {
  const dots = layers
    .filter((layer) => !layer.flops)
    .map((layer) => dot(layer, layer.bytes / steps, (1e6 * layer.bytes) / layer.formula_us));
  const bandwidth = 1e9 * roof.gbps!;
  const x = axis(
    "Bytes per step",
    dots.map(({ at }) => at[0]),
  );
  const y = axis("Bytes/s", [...dots.map(({ at }) => at[1]), bandwidth]);
  const corners = [x.from, x.to].map((power): Point => [10 ** power, bandwidth]);
  const roofs = [{ label: `${roof.gbps} GB/s`, corners }];
  return { title: "Layers that only move memory", x, y, dots, roofs };
}

function dot(layer: Layer, ...at: Point) {
  return { layer, at };
}

/** A label and FLOP/s for each. Types with the same peak share one. */
function peaksInUse(layers: Layer[], { tflops }: Roof): [string, number][] {
  const types = "any" in tflops ? [""] : [...new Set(layers.flatMap((each) => each.number_types))];
  const peakOf = (type: string) => tflops[type || "any"]!;
  return [...new Set(types.map(peakOf))].map((peak) => [
    `${peak} TFLOP/s ${types.filter((type) => peakOf(type) === peak).join(", ")}`,
    1e12 * peak,
  ]);
}

/** With some room around the values. */
function axis(title: string, values: number[]): Axis {
  const powers = values.map(Math.log10);
  const least = powers.reduce((one, other) => Math.min(one, other), Infinity);
  const most = powers.reduce((one, other) => Math.max(one, other), -Infinity);
  return { title, from: Math.floor(least - 0.15), to: Math.ceil(most + 0.15), text: prefixed };
}

/** From 0 at the axis's start to 1 at its end. */
export function along({ from, to }: Axis, value: number): number {
  return (Math.log10(value) - from) / (to - from);
}

/** At most six, so that their texts fit. */
export function ticks({ from, to }: Axis): number[] {
  const step = Math.ceil((to - from) / 5);
  const count = Math.floor((to - from) / step) + 1;
  return Array.from({ length: count }, (_, index) => Number(`1e${from + index * step}`));
}
