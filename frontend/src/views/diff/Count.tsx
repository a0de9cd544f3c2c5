/** Follows the name of a row that is the sum of several modules. */
export function Count({ count }: { count: number }) {
  if (count === 1) return null;
  return <span class="hint">{` ×${count.toLocaleString("en")}`}</span>;
}
