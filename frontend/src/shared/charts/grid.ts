/** Round values for a chart's grid lines and labels. */

/** The smallest of 1, 2 or 5 times a power of ten that is at least `least`. */
export function roundStep(least: number): number | undefined {
  const power = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((factor) => factor * 10 ** power).find((size) => size >= least);
}

/** Round sizes for the grid lines, the last of them at or above `most`. */
export function sizeLevels(most: number): number[] {
  const step = 2 ** Math.max(Math.ceil(Math.log2(most / 5)), 0);
  return Array.from(
    { length: Math.max(Math.ceil(most / step), 1) },
    (_, index) => (index + 1) * step,
  );
}
