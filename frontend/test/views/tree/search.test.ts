import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, draw, treeOf } from "../../support/trees";

test("search keeps ancestors, and matches class or path", () => {
  assert.equal(draw({ search: "CONV" }), "Net 29, >layers 23, >>2 5, >>>conv 4");
  assert.equal(draw({ search: "layers.1" }), "Net 29, >layers 23, >>1 12");
  assert.equal(arranged({ search: "linear" }).matches, 3);
  assert.equal(draw({ search: "nothing" }), "");
});

test("a matching block keeps all its children, but a matching root does not", () => {
  const tree = treeOf(
    "AttnNet Net 0\nAttnNet.fc Linear 2\nAttnNet.attn A 0\nAttnNet.attn.q Linear 2\nAttnNet.attn.attn_drop D 2",
  );
  const [root] = arranged({ search: "attn" }, tree).roots;
  assert.deepEqual(
    root!.children.map((block) => block.children.map((child) => child.label)),
    [["q", "attn_drop"]],
  );
});

test("a class that matches keeps the instances whose paths lack the word", () => {
  const { roots, matches } = arranged({ byClass: true, search: "linear" });
  assert.deepEqual(
    roots.map((group) => group.children.map((node) => node.label)),
    [["Net.layers.1.fc", "Net.layers.0.fc", "Net.head.0.fc"]],
  );
  assert.equal(matches, 3);
});
