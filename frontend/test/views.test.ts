import assert from "node:assert/strict";
import { test } from "node:test";
import type { Frame } from "../src/api/views";
import { neighbour, placeFrames } from "../src/logic/flame";
import type { Node } from "../src/logic/nodes";
import { selectionQuery } from "../src/logic/selection";
import { filterRows, sortRows, tableCsv } from "../src/logic/table";
import { panned, rangeFromText, ticks, zoomed } from "../src/logic/timeline";
import { changed, hashWithView, viewFromHash } from "../src/state/view";

test("frames sit side by side and are clipped to their parent", () => {
  const frames = [
    [0, 10],
    [1, 4],
    [2, 3],
    [2, 3],
    [1, 5],
  ].map(([depth, time_us]) => ({ depth, time_us }) as Frame);
  const placed = placeFrames(frames);
  assert.deepEqual(
    placed.map((it) => [it.left, it.right]),
    [
      [0, 10],
      [0, 4],
      [0, 3],
      [3, 4],
      [4, 9],
    ],
  );
  assert.equal(neighbour(placed, placed[0]!, "ArrowDown"), placed[4]);
  assert.equal(neighbour(placed, placed[1]!, "ArrowLeft"), undefined);
});

test("zooming keeps the anchor in place, and the range stays in bounds", () => {
  assert.deepEqual(zoomed([0, 100], 0.5, 0.8, [0, 1000]), [40, 90]);
  assert.deepEqual(zoomed([0, 100], 50, 0.5, [0, 1000]), [0, 1000]);
  assert.deepEqual(panned([800, 900], 3, [0, 1000]), [900, 1000]);
  assert.deepEqual(
    ticks([1000, 1500], 330).map((it) => it.label),
    ["1.0 ms", "1.2 ms", "1.4 ms"],
  );
  for (const text of ["", "5", "9,1", "a,b", "0,Infinity"]) assert.equal(rangeFromText(text), null);
});

test("tables sort unknown values last, filter by every word and export safely", () => {
  const rows = [
    { name: "=a mm", us: 1 },
    { name: "b", us: null },
    { name: "c mm", us: 2 },
  ];
  const fields = (["name", "us"] as const).map((id) => ({
    id,
    value: (row: (typeof rows)[0]) => row[id],
  }));
  assert.deepEqual(
    sortRows(rows, fields, "us").map((it) => it.us),
    [2, 1, null],
  );
  assert.deepEqual(
    sortRows(rows, fields, "-us").map((it) => it.us),
    [1, 2, null],
  );
  assert.deepEqual(
    filterRows(rows, (it) => it.name, "MM c"),
    [rows[2]],
  );
  assert.equal(tableCsv(rows.slice(0, 2), fields), "name,us\n'=a mm,1\nb,\n");
});

test("a set of modules is sent as bits", () => {
  assert.deepEqual(selectionQuery({ kind: "class", members: [0, 2, 64] } as Node), {
    rows: "10000000000000005",
  });
});

test("the other views live in the URL, and other steps reset the page and the range", () => {
  const view = changed(viewFromHash(""), {
    page: "calls",
    phase: "backward",
    callKinds: ["kernel"],
    offset: 200,
    range: [1.5, 9],
  });
  assert.deepEqual(viewFromHash(hashWithView("", view)), view);
  assert.deepEqual(changed(view, { steps: "3" }), { ...view, steps: "3", offset: 0, range: null });
});
