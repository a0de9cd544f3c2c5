import assert from "node:assert/strict";
import { test } from "node:test";
import { TREE_COLUMNS } from "../../../src/views/tree/columns";
import { layOutColumns } from "../../../src/views/tree/layout";

const surplus = (widthPx: number, kept: string[] = []) =>
  layOutColumns(TREE_COLUMNS, widthPx, kept).surplus.map(({ id }) => id);

test("bars give way before columns, and a column that is sorted by stays", () => {
  assert.ok(layOutColumns(TREE_COLUMNS, 2150, []).hasBars);
  assert.ok(!layOutColumns(TREE_COLUMNS, 1650, []).hasBars);
  assert.deepEqual(surplus(1650), []);
  assert.deepEqual(surplus(1400), ["flops", "covered"]);
  assert.deepEqual(surplus(1400, ["flops"]), ["calls", "covered"]);
});

test("no time is ever left out", () => {
  assert.deepEqual(
    layOutColumns(TREE_COLUMNS, 300, []).shown.map(({ id }) => id),
    ["forward", "backward", "recompute", "communication", "total", "self", "critical", "headroom"],
  );
});
