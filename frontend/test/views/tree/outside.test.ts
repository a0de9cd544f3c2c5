import assert from "node:assert/strict";
import { test } from "node:test";
import type { ModuleTree, OutsideRow, PartRow } from "../../../src/generated/wire";
import { fusedElsewhere } from "../../../src/shared/nodes/fused";
import { treeCsv } from "../../../src/views/tree/csv";
import { lineage, withParts } from "../../../src/views/tree/forest";
import { earlierNode, outsideNode, stepTime } from "../../../src/views/tree/outside";
import { codeOf, outline, treeOf } from "../../support/trees";

function row(name: string, host_us: number, parts: PartRow[] = []): OutsideRow {
  return { name, host_us, device_us: null, critical_us: null, flops: null, parts };
}

function withLoss(): ModuleTree {
  const tree = treeOf("M M 0");
  tree.outside = [
    row("operators outside modules (forward)", 20, codeOf("range loss 16 0")),
    row("operators outside modules (backward)", 30, codeOf("range loss 0 30")),
    row("optimizer", 8, codeOf("range update 6 0")),
    row("other", 10, codeOf("range loss 4 0")),
    row("launched before recording", 100),
  ];
  tree.loose_parts = codeOf("range loss 20 30");
  tree.total.host_us = 168;
  return tree;
}

test("a range outside the modules is one row, and its siblings show only what is left", () => {
  assert.equal(
    outline(withParts([outsideNode(withLoss(), "host")])),
    "Outside modules 34 (optimizer 4 (update 3), loss 25, operators outside modules (forward) 2, " +
      "operators outside modules (backward) 0, other 3)",
  );
});

test("work launched before recording is apart from the step", () => {
  assert.equal(stepTime(withLoss(), "host"), 34);
  assert.equal(earlierNode(withLoss(), "host")?.figures.total, 50);
  assert.equal(earlierNode(treeOf("M M 0"), "host"), undefined);
});

test("in the CSV an outside row keeps its whole total, and earlier work has no share", () => {
  const roots = [outsideNode(withLoss(), "host"), earlierNode(withLoss(), "host")!];
  assert.deepEqual(
    treeCsv(roots, "host", { total: 50, critical: null, flops: null })
      .trim()
      .split("\n")
      .slice(-3, -1),
    ["outside,other,,,,,,5,3,,,10,,,,,", "outside,launched before recording,,,,,,50,,,,,,,,,"],
  );
});

test("a link to a fused kernel inside a merged range finds its row", () => {
  const tree = withLoss();
  tree.loose_parts = codeOf("range loss 20 30\n>fused kernel 2 0");
  tree.loose_parts[1]!.modules = ["M"];
  const [link] = fusedElsewhere(tree, "host", [0]);
  const labels = lineage([outsideNode(tree, "host")], link!.key).map((node) => node.label);
  assert.deepEqual(labels, ["Outside modules", "loss", "kernel"]);
});
