import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, draw, OUTSIDE, replyOf, treeOf } from "../../support/trees";

test("sorting stays within siblings, and the outside rows stay last", () => {
  assert.equal(
    draw({ sort: { by: "total", ascending: true } }),
    `Net 29, >head 5, >layers 23, >>2 5, >>0 6, >>1 12, >>>fc 10, ${OUTSIDE}`,
  );
  assert.match(draw({ sort: { by: "total", ascending: false } }), /^Net 29, >layers 23, >>1 12/);
});

test("focus shows one subtree", () => {
  assert.equal(draw({ focus: "Net.head" }), "head 5, >0 5, >>fc 3");
  assert.equal(draw({ focus: "Gone" }), draw({}));
});

test("a class counts an instance inside another only once", () => {
  assert.equal(
    draw({ byClass: true }),
    `Linear 18, Block 23, Conv 4, Seq 5, Net 29, List 23, ${OUTSIDE}`,
  );
  const classes = arranged({ byClass: true }).roots.filter((node) => node.kind === "class");
  assert.equal(
    classes.reduce((sum, node) => sum + node.figures.self!, 0),
    29,
  );
});

test("a class is the sum of what a search or a focus leaves of it", () => {
  assert.equal(
    draw({ byClass: true, search: "layers.1" }),
    "Linear 10, >Net.layers.1.fc 10, Block 12, >Net.layers.1 12",
  );
  assert.equal(draw({ byClass: true, focus: "Net.head.0" }), "Linear 3, Seq 5");
});

test("a class has no count of parameters if its instances may share weights", () => {
  const reply = replyOf(treeOf("M M 0\nM.a L 2\nM.b L 2"));
  for (const row of reply.tree.modules) row.parameters = 5;
  const parameters = (search: string) =>
    arranged({ byClass: true, search }, reply).roots[0]!.figures.parameters;
  assert.equal(parameters(""), 10);
  reply.marks.classes[1]!.parameters_add_up = false;
  assert.deepEqual(["", "M.a"].map(parameters), [null, 5]);
});
