import assert from "node:assert/strict";
import { test } from "node:test";
import type { ModuleTree, TreeReply } from "../../../src/generated/wire";
import { findSelected } from "../../../src/views/tree/selection";
import { arranged, FOLDED, forest, PLAIN, treeOf } from "../../support/trees";

test("a part selects its owner, but a module may be named like one", () => {
  const selected = (source: ModuleTree | TreeReply, key: string) =>
    findSelected(forest(source), [], { ...PLAIN, fold: true }, key)?.key;
  assert.equal(selected(treeOf("M M 0\nM.e L 2\nM.e[0] L 2"), "M.e[0]"), "M.e[0]");
  assert.deepEqual(
    ["Net.head[1]", "Net.layers.0–1[0]", "outside:data loading[0]", "Net.gone[0]"].map((key) =>
      selected(FOLDED, key),
    ),
    ["Net.head", "Net.layers.0–1", "outside:data loading", undefined],
  );
});

test("in a search, a class stands for its matches", () => {
  const choices = { ...PLAIN, byClass: true, search: "layers.1" };
  const found = findSelected(forest(FOLDED), arranged(choices).roots, choices, "class:Linear");
  assert.deepEqual(found!.members, [8]);
});
