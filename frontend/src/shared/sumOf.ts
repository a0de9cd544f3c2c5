/** Null only if all of the values are. */
export function sumOf(values: (number | null)[]): number | null {
  let total: number | null = null;
  for (const value of values) if (value !== null) total = (total ?? 0) + value;
  return total;
}

/** Null if any of the values is. */
export function knownSum(values: (number | null)[]): number | null {
  return values.includes(null) ? null : (sumOf(values) ?? 0);
}
