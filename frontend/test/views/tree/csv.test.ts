import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, csvLines, treeOf } from "../../support/trees";

test("CSV holds no formula, and no zero for what is unknown", () => {
  const tree = treeOf('=cmd("a",1) @Class 3');
  tree.modules[0]!.parameters = null;
  assert.deepEqual(
    csvLines(arranged({}, tree).roots, 6, ["class", "backward", "total", "parameters", "share"]),
    [
      `module,"'=cmd(""a"",1)",'@Class,0,1.5,,25`,
      "outside,optimizer,,,4,,66.667",
      "total,total,,,6,,100",
    ],
  );
});
