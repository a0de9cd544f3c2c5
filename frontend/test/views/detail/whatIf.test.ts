import assert from "node:assert/strict";
import { test } from "node:test";
import type { TreeNode } from "../../../src/shared/nodes/node";
import { gainText } from "../../../src/shared/critical/gain";
import { targetOf } from "../../../src/views/detail/whatIf";

test("a range or function is the target by name, and any other row by the selection", () => {
  const targets = ["range", "function", "module", "fold"].map((kind) =>
    targetOf({ kind, label: "x" } as TreeNode),
  );
  assert.deepEqual(targets, ["range:x", "x", "all", "all"]);
});

test("a gain is given with its share of the step", () => {
  const text = (us: number) =>
    gainText({ is_bound: false, gain_us: us, step: { base_us: 200, new_us: 200 - us } });
  assert.deepEqual([50, 0, -20].map(text), [
    "a gain of 50.0 µs (25.0%)",
    "no gain",
    "a loss of 20.0 µs (10.0%)",
  ]);
});
