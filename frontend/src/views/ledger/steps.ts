/** Names and groups a job's steps. */

import type { Ledger } from "../../generated/wire";

/** Steps in a row. */
export interface Stretch {
  first_step: number;
  steps: number;
}

export function stepNoun(ledger: Ledger): string {
  return ledger.steps_are_updates ? "step" : "call";
}

/** Such as "step 7" or "calls 1,024–1,151". */
export function stretchText({ first_step, steps }: Stretch, noun: string): string {
  const [first, last] = [first_step, first_step + steps - 1].map((n) => n.toLocaleString("en"));
  return steps > 1 ? `${noun}s ${first}–${last}` : `${noun} ${first}`;
}

export function stretchesOf(steps: number[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const step of [...new Set(steps)].sort((a, b) => a - b)) {
    const last = stretches.at(-1);
    if (last && last.first_step + last.steps === step) last.steps++;
    else stretches.push({ first_step: step, steps: 1 });
  }
  return stretches;
}

export function holds({ first_step, steps }: Stretch, step: number): boolean {
  return first_step <= step && step < first_step + steps;
}

/** The index of the stretch that holds the step, or else of the nearest. */
export function nearestTo(stretches: Stretch[], step: number): number {
  const distances = stretches.map(({ first_step, steps }) =>
    Math.max(first_step - step, step - (first_step + steps - 1), 0),
  );
  return distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity));
}
