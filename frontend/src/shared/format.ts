type Units = [name: string, size: number][];

const TIME_UNITS: Units = Object.entries({ ns: 1e-3, µs: 1, ms: 1e3, s: 1e6, min: 6e7, h: 3.6e9 });
const COUNT_UNITS: Units = Object.entries({ "": 1, K: 1e3, M: 1e6, B: 1e9, T: 1e12 });

const SIZE_UNITS: Units = ["B", "KiB", "MiB", "GiB", "TiB"].map((unit, power) => [
  unit,
  1024 ** power,
]);
const FLOP_UNITS: Units = ["", ..."KMGTPE"].map((unit, power) => [unit, 1000 ** power]);

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export interface Amount {
  number: string;
  unit: string;
}

export function duration(microseconds: number): Amount {
  return microseconds ? scaled(microseconds, TIME_UNITS) : { number: "0", unit: "" };
}

export function timeText(microseconds: number): string {
  const { number, unit } = duration(microseconds);
  return `${number} ${unit}`.trim();
}

export function timePerStepText(microseconds: number | null, steps: number): string {
  return microseconds === null ? "unknown" : timeText(microseconds / steps);
}

/** The bytes may be negative, as when an operator frees more than it allocates. */
export function size(bytes: number): Amount {
  if (Math.abs(bytes) < 999.5)
    return { number: String(Math.round(bytes)), unit: Math.round(bytes) ? "B" : "" };
  const { number, unit } = scaled(Math.abs(bytes), SIZE_UNITS);
  return { number: bytes < 0 ? `-${number}` : number, unit };
}

export function sizeText(bytes: number): string {
  const { number, unit } = size(bytes);
  return `${number} ${unit}`.trim();
}

export function flops(count: number): Amount {
  return count < 999.5 ? { number: count.toFixed(0), unit: "" } : scaled(count, FLOP_UNITS);
}

/** Such as `1.20 G`. The caller appends `FLOP` or `FLOP/s`. */
export function flopsText(count: number): string {
  return `${flops(count).number} ${flops(count).unit}`;
}

export function signedTime(microseconds: number): string {
  if (microseconds === 0) return timeText(0);
  return `${microseconds > 0 ? "+" : "−"}${timeText(Math.abs(microseconds))}`;
}

export function dateText(msSinceEpoch: number): string {
  return DATE.format(msSinceEpoch);
}

export function meanOfStepsText(steps: number): string {
  return steps > 1 ? `per step, mean of ${counted(steps, "step")}` : "";
}

/** Without the inputs that have no shape, such as flags. */
export function shapesText(shapes: unknown[] | null): string | null {
  const texts = shapes?.map((shape) => JSON.stringify(shape).replaceAll(",", ", "));
  return texts?.filter((text) => text !== "[]").join(" ") ?? null;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function shortCount(count: number): Amount {
  return count < 1000 ? { number: String(count), unit: "" } : scaled(count, COUNT_UNITS);
}

export function meanCalls(calls: number): string {
  if (calls > 0 && calls < 0.01) return "<0.01";
  return calls.toLocaleString("en", { maximumFractionDigits: 2 });
}

export function percentage(part: number, whole: number): string {
  const share = whole ? (100 * part) / whole : 0;
  return share > 0 && share < 0.05 ? "<0.1%" : `${share.toFixed(1)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** `3-5,8`, which the server understands too. */
export function stepRanges(steps: number[]): string {
  const chosen = new Set(steps);
  const ends = steps.filter((step) => !chosen.has(step + 1));
  return steps
    .filter((step) => !chosen.has(step - 1))
    .map((start, index) => (start === ends[index] ? start : `${start}-${ends[index]}`))
    .join(",");
}

/** Spells out control characters, which could hide or reorder the text around a name. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => {
    if (character < " ") return JSON.stringify(character).slice(1, -1);
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** Three significant digits, in the smallest unit that needs no more. */
function scaled(value: number, units: Units): Amount {
  const [unit, size] = units.find(([, size]) => value / size < 999.5) ?? units.at(-1)!;
  const number = value / size;
  if (number < 9.995) return { number: number.toFixed(2), unit };
  return { number: number.toFixed(number < 99.95 ? 1 : 0), unit };
}

/** A recording's name in a picker. The mark comes first, as the end of a long name is cut off. */
export function marked(name: string, isUnreadable: boolean): string {
  return isUnreadable ? `(unreadable) ${name}` : name;
}

/** Such as "steps 2–4, 7". */
export function stepsText(steps: number[]): string {
  const runs = stepRanges(steps).replaceAll("-", "–").replaceAll(",", ", ");
  return `${steps.length > 1 ? "steps" : "step"} ${runs}`;
}
