import assert from "node:assert/strict";
import { test } from "node:test";
import { choicesFromHash } from "../../../src/app/url";
import type { Place } from "../../../src/generated/wire";
import { targetOfPlace } from "../../../src/shared/critical/place";
import { changesToShow } from "../../../src/shared/state/targets";
import { codeOf, forest, treeOf } from "../../support/trees";

test("a link leads to exactly its part, phase and clock, and unfolds the tree", () => {
  const tree = treeOf("Net Net 20");
  tree.modules[0]!.parts = codeOf("range a 9 0\nrange b 4 0\n>range a 6 0\n>graph replay 1 0");
  const [outer, b] = forest(tree).modules[0]!.parts!;
  const choices = choicesFromHash("#p.modtime.fold=1&p.modtime.phase=forward");
  const follow = (part: string[], phase: Place["phase"] = null) =>
    changesToShow(targetOfPlace(tree, { row: "Net", part, phase, clock: "critical" }), choices);

  assert.deepEqual(
    [[], ["a"], ["b", "a"], ["b", "replay"]].map((part) => follow(part).selected),
    ["Net", outer!.key, ...b!.children.map((part) => part.key)],
  );
  const { phase, clock, fold } = follow(["a"], "backward");
  assert.deepEqual([phase, clock, fold], ["backward", "critical", false]);
  assert.equal(follow([]).phase, null);
});
