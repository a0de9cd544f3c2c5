import assert from "node:assert/strict";
import { test } from "node:test";
import { type ModuleTree, PHASE_NAME_VALUES } from "../../../src/generated/wire";
import { lineage } from "../../../src/views/tree/forest";
import { arranged, codeOf, treeOf } from "../../support/trees";

const DRAWING = "M M 0\nM.0 B 8\nM.0.a L 0\nM.1 B 16\nM.1.a L 0";

/** Half of each module's host time is critical. A range and the optimizer have only such time. */
function withCriticalTime(): ModuleTree {
  const tree = treeOf(DRAWING);
  for (const row of tree.modules)
    for (const phase of PHASE_NAME_VALUES) row[phase].critical_us = row[phase].host_us! / 2;
  tree.modules[1]!.parts = codeOf("range wait 0 0");
  const wait = tree.modules[1]!.parts[0]!;
  for (const phase of PHASE_NAME_VALUES)
    wait[phase] = { ...wait[phase], critical_total_us: phase === "forward" ? 2 : 0 };
  Object.assign(tree.outside[0]!, { host_us: 0, critical_us: 10 });
  return tree;
}

test("a class adds up critical time, which stays unknown if it is for all", () => {
  const ofClass = (tree: ModuleTree) =>
    lineage(arranged({ byClass: true }, tree).roots, "class:B").at(-1)!.figures.critical;
  assert.equal(ofClass(withCriticalTime()), 6);
  assert.equal(ofClass(treeOf(DRAWING)), null);
});

test("a part or an outside row with only critical time has a row", () => {
  const [model, outside] = arranged({}, withCriticalTime()).roots;
  const rows = [
    model!.children[0]!.children.find(({ kind }) => kind === "range")!,
    outside!.children[0]!,
  ];
  assert.deepEqual(
    rows.map(({ label, figures }) => [label, figures.total, figures.critical]),
    [
      ["wait", 0, 1],
      ["optimizer", 0, 5],
    ],
  );
});
