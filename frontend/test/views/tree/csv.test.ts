import assert from "node:assert/strict";
import { test } from "node:test";
import { treeCsv } from "../../../src/views/tree/csv";
import { arranged, treeOf } from "../../support/trees";

test("CSV holds no formula, and no zero for what is unknown", () => {
  const tree = treeOf('=cmd("a",1) @Class 3');
  tree.modules[0]!.parameters = null;
  const { roots } = arranged({}, tree);
  assert.deepEqual(
    treeCsv(roots, "host", { total: 6, critical: null, flops: null }).split("\n").slice(1),
    [
      `module,"'=cmd(""a"",1)",'@Class,1.5,0,0,0,1.5,1.5,1,,25,,,,,`,
      "outside,optimizer,,,,,,4,,,,66.667,,,,,",
      "total,total,,,,,,6,,,,100,,,,,",
      "",
    ],
  );
});

test("the CSV names total and self time as the command does", () => {
  const header = treeCsv([], "device", { total: 1, critical: null, flops: null })
    .split("\n")[0]!
    .split(",");
  assert.deepEqual(header.slice(7, 9), ["device_us_per_step", "device_self_us_per_step"]);
});
