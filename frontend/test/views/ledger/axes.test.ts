import assert from "node:assert/strict";
import { test } from "node:test";
import { heightOn, stepTicks, timeAxis } from "../../../src/views/ledger/axes";

function axisOf(...timesUs: number[]) {
  return timeAxis(
    timesUs.map((us, step) => ({ first_step: step, steps: 1, mean_us: us, longest_us: us })),
  );
}

test("a huge first step overshoots the axis, unless it is the only one", () => {
  const axis = axisOf(30e6, 9000, 7000, 8000);
  assert.deepEqual(axis.levels.map(axis.label), ["0", "2 ms", "4 ms", "6 ms", "8 ms", "10 ms"]);
  assert.deepEqual([heightOn(axis, 30e6), heightOn(axis, 7000)], [1, 0.7]);
  assert.equal(axisOf(30e6).levels.at(-1), 30e6);
});

test("a later spike stays whole, and does not flatten the usual steps", () => {
  const axis = axisOf(10_000, 10_000, 8e6, 10_000);
  assert.deepEqual(axis.levels.map(axis.label), ["1 ms", "10 ms", "100 ms", "1 s", "10 s"]);
  assert.equal(heightOn(axis, 10_000).toFixed(2), "0.25");
});

test("steps that took no time lie on the floor", () => {
  assert.equal(heightOn(axisOf(0, 0), 0), 0);
  assert.equal(heightOn(axisOf(10, 0, 10, 10, 9000), 0), 0);
});

test("the labelled steps are whole, round and within the job", () => {
  assert.deepEqual(stepTicks(3, 700), [0, 1, 2]);
  assert.deepEqual(stepTicks(100_000, 350), [0, 20_000, 40_000, 60_000, 80_000]);
});
