import assert from "node:assert/strict";
import { test } from "node:test";
import type { Curve } from "../../../src/generated/wire";
import { sizeLevels } from "../../../src/shared/charts/grid";
import { momentNear } from "../../../src/views/allocations/curve";

test("a click near a spike lands on it, and grid lines are round", () => {
  const curve = { time_us: [10, 12, 50], allocated: [9, 1, 99], whole_us: [0, 60] } as Curve;
  assert.deepEqual(
    [13, 30, 99].map((us) => momentNear(curve, us, 4)),
    [10, 30, 60],
  );
  assert.deepEqual(sizeLevels(3000), [1024, 2048, 3072]);
});
