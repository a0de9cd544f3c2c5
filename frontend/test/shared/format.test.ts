import assert from "node:assert/strict";
import { test } from "node:test";
import { duration, shortCount, stepRanges } from "../../src/shared/format";

test("numbers get three digits and a fitting unit", () => {
  const text = ({ number, unit }: { number: string; unit: string }) => number + unit;
  assert.deepEqual([0.25, 9.996, 999.6, 12345, 4e9].map(duration).map(text), [
    "250ns",
    "10.0µs",
    "1.00ms",
    "12.3ms",
    "66.7min",
  ]);
  assert.deepEqual([128, 11_689_512].map(shortCount).map(text), ["128", "11.7M"]);
  assert.equal(stepRanges([1, 2, 3, 5, 7, 8]), "1-3,5,7-8");
});
