import assert from "node:assert/strict";
import { test } from "node:test";
import { heatCells } from "../../../src/views/ranks/heat";

test("a heat cell of several ranks shows the one furthest from the median", () => {
  const cells = heatCells(
    [{ module: "m", key: "m", median_us: 10, self_us: [10, 50, 9, null, null, null] }],
    2,
  );
  assert.deepEqual(
    cells.map((cell) => [cell.firstRank, cell.shownRank, cell.heat]),
    [
      [0, 1, 1],
      [2, 2, -0.025],
    ],
  );
});
