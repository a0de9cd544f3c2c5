import assert from "node:assert/strict";
import { test } from "node:test";
import type { ModuleTree } from "../../../src/generated/wire";
import { fusedElsewhere } from "../../../src/shared/nodes/fused";
import { wholeTime } from "../../../src/shared/nodes/outside";
import { lineage, withParts } from "../../../src/views/tree/forest";
import { codeOf, csvLines, forest, outline, outsideRow as row, treeOf } from "../../support/trees";

function withLoss(): ModuleTree {
  const tree = treeOf("M M 0");
  tree.outside = [
    row("operators outside modules (forward)", 20, codeOf("range loss 16 0")),
    row("operators outside modules (backward)", 30, codeOf("range loss 0 30")),
    row("optimizer", 8, codeOf("range update 6 0")),
    row("other", 10, codeOf("range loss 4 0")),
    row("launched before recording", 100),
  ];
  for (const index of [0, 1, 3]) tree.outside[index]!.is_merged = true;
  tree.loose_parts = codeOf("range loss 20 30");
  tree.total.host_us = 168;
  return tree;
}

test("a range outside the modules is one row, and its siblings show only what is left", () => {
  assert.equal(
    outline(withParts([forest(withLoss()).outside])),
    "Outside modules 34 (optimizer 4 (update 3), loss 25, operators outside modules (forward) 2, " +
      "operators outside modules (backward) 0, other 3)",
  );
});

test("work launched before recording is apart from the step", () => {
  assert.equal(wholeTime(withLoss(), "host"), 34);
  assert.equal(forest(withLoss()).earlier?.figures.total, 50);
  assert.equal(forest(treeOf("M M 0")).earlier, undefined);
});

test("in the CSV an outside row keeps its whole total, and earlier work has no share", () => {
  const { outside, earlier } = forest(withLoss());
  assert.deepEqual(csvLines([outside, earlier!], 50, ["total", "self", "share"]).slice(-3, -1), [
    "outside,other,5,3,10",
    "outside,launched before recording,50,,",
  ]);
});

test("a phase holds neither the optimizer nor the Python of a range", () => {
  const tree = withLoss();
  const [forward] = tree.outside;
  forward!.phases.forward = forward!;
  tree.loose_parts[0]!.only_forward = forward!.parts[0]!.forward;
  assert.equal(
    outline([forest(tree, "forward").outside]),
    "Outside modules 10 (loss 8, operators outside modules (forward) 2)",
  );
});

test("a link to a fused kernel inside a merged range finds its row", () => {
  const tree = withLoss();
  tree.loose_parts = codeOf("range loss 20 30\n>fused kernel 2 0");
  tree.loose_parts[1]!.modules = ["M"];
  const [link] = fusedElsewhere(tree, "host", [0]);
  const labels = lineage([forest(tree).outside], link!.key).map((node) => node.label);
  assert.deepEqual(labels, ["Outside modules", "loss", "kernel"]);
});
