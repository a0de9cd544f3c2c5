import assert from "node:assert/strict";
import { test } from "node:test";
import { pickerOptions } from "../../src/app/recordings";

test("switching the worker keeps the cycle where it can", () => {
  const all = ["a1", "a2", "b1", "b2", "c1"].map((id) => ({
    id,
    run: ".",
    worker: id[0]!,
    cycle: Number(id[1]),
    written_ms: 0,
    version: "",
    has_trace: true,
    rank: null,
    job: null,
    is_unreadable: false,
    ledger: null,
  }));
  assert.deepEqual(
    pickerOptions(all, all[1]!, "worker").map((option) => option.id),
    ["a2", "b2", "c1"],
  );
});
