import assert from "node:assert/strict";
import { test } from "node:test";
import type { ModuleTree } from "../../../src/generated/wire";
import type { TreeNode } from "../../../src/shared/nodes/node";
import { findSelected } from "../../../src/views/tree/selection";
import {
  arranged,
  codeOf,
  csvLines,
  forest,
  outline,
  PLAIN,
  replyOf,
  treeOf,
} from "../../support/trees";

function blocks(): ModuleTree {
  const tree = treeOf("M M 0\nM.0 B 40\nM.0.a L 0\nM.1 B 60\nM.1.a L 0");
  tree.modules[1]!.parts = codeOf("range attn 4 2\n>function rotate 6 8\nfunction rotate 10 0");
  tree.modules[3]!.parts = codeOf("function rotate 30 0\nrange attn 2 0\n>function rotate 2 2");
  return tree;
}

function partsOfBlock(tree: ModuleTree, block: number): TreeNode[] {
  return forest(tree).modules[0]!.children[block]!.parts!;
}

test("ranges and functions nest, and only their totals include what is inside", () => {
  const parts = partsOfBlock(blocks(), 0);
  assert.equal(outline(parts), "attn 10 (rotate 7), rotate 5");
  const { forward, backward, self } = parts[0]!.figures;
  assert.deepEqual([forward, backward, self], [5, 5, 3]);
  assert.equal(parts[0]!.children[0]!.path, "M.0 > attn > rotate");
});

test("a key depends on the names around the part and not on its place in the list", () => {
  const [attn, rotate] = partsOfBlock(blocks(), 0);
  const reordered = blocks();
  reordered.modules[1]!.parts = reordered.modules[3]!.parts;
  const keys = partsOfBlock(reordered, 0).map((part) => part.key);
  assert.deepEqual(keys, [rotate!.key, attn!.key]);
  assert.notEqual(attn!.children[0]!.key, rotate!.key);
});

test("a nested part selects its module for the other views", () => {
  const tree = blocks();
  const { key } = partsOfBlock(tree, 1)[1]!.children[0]!;
  const selected = findSelected(forest(tree), [], PLAIN, key);
  assert.equal(selected?.key, "M.1");
});

test("search, sort and classes reach the parts", () => {
  assert.equal(
    outline(arranged({ search: "attn" }, blocks()).roots),
    "M 50 (0 20 (attn 10 (rotate 7)), 1 30 (attn 3 (rotate 2)))",
  );
  const sort = { by: "total", ascending: true } as const;
  assert.equal(
    outline(arranged({ focus: "M.1", sort }, blocks()).roots),
    "1 30 (a 0, attn 3 (rotate 2), rotate 15)",
  );
  assert.equal(
    outline(arranged({ focus: "M.1", byClass: true }, blocks()).roots),
    "B 30 (M.1 30 (rotate 15, attn 3 (rotate 2))), L 0 (M.1.a 0)",
  );
});

test("minor functions share a row, except in a search and in the CSV", () => {
  const tree = treeOf("M M 200");
  tree.modules[0]!.parts = codeOf(
    "function big 10 0\nfunction f 4 0\nfunction g 2 0\nrange tiny 2 0",
  );
  const reply = replyOf(tree, { minor_parts: { M: [1, 2] } });
  const { roots } = arranged({ focus: "M" }, reply);
  assert.equal(outline(roots), "M 100 (big 5, tiny 1, 2 small functions 3 (f 2, g 1))");
  assert.equal(outline(arranged({ search: "f" }, reply).roots), "M 100 (f 2)");
  assert.deepEqual(csvLines(roots, 100, []).slice(0, -1), [
    "module,M",
    "function,M > big",
    "range,M > tiny",
    "function,M > f",
    "function,M > g",
  ]);
});
