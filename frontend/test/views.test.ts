import assert from "node:assert/strict";
import { test } from "node:test";
import type { Curve } from "../src/api/memory";
import type { ModuleRow, Recording } from "../src/api/types";
import type { Frame } from "../src/api/views";
import { levels, momentNear } from "../src/logic/curve";
import { neighbour, placeFrames } from "../src/logic/flame";
import { heatCells } from "../src/logic/heat";
import type { Node } from "../src/logic/nodes";
import { pauseAfter } from "../src/logic/polling";
import { defaultBase } from "../src/logic/recordings";
import { selectionQuery } from "../src/logic/selection";
import { filterRows, nextTableSort, sortRows, tableCsv } from "../src/logic/table";
import { panned, placeTracks, rangeFromText, ticks, trackAt, zoomed } from "../src/logic/timeline";
import { rateOf, sumWork, totalWork, workOf } from "../src/logic/work";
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

test("a click near a spike lands on it, and grid lines are round", () => {
  const curve = { time_us: [10, 12, 50], allocated: [9, 1, 99], whole_us: [0, 60] } as Curve;
  assert.deepEqual(
    [13, 30, 99].map((us) => momentNear(curve, us, 4)),
    [10, 30, 60],
  );
  assert.deepEqual(levels(3000), [1024, 2048, 3072]);
});

test("rates of several modules come from their sums, over the device's time if they used it", () => {
  const work = (flops: number, device_us: number, counted_host_us: number | null = 1) => {
    const times = {
      flops,
      host_us: 1,
      device_us,
      counted_host_us,
      counted_device_us: device_us / 2,
    };
    return workOf(
      { forward: times, backward: times, recompute: times, communication: times } as ModuleRow,
      2,
    );
  };
  const both = totalWork(sumWork([work(100, 10), work(500, 20)]));
  assert.deepEqual(
    [both!.flops, rateOf(both)],
    [1200, { clock: "device", perSecond: 20e6, covered: 0.5 }],
  );
  assert.equal(rateOf(totalWork(work(100, 0)))!.clock, "host");
  assert.equal(sumWork([work(1, 1), null]), null);
  const onlyLaunched = totalWork(sumWork([work(100, 0, null), work(100, 0)]));
  assert.deepEqual([onlyLaunched!.flops, rateOf(onlyLaunched)], [400, null]);
});

test("a heat cell of several ranks shows the one furthest from the median", () => {
  const cells = heatCells(
    [{ module: "m", median_us: 10, self_us: [10, 50, 9, null, null, null] }],
    2,
  );
  assert.deepEqual(
    cells.map((it) => [it.first, it.at, it.heat]),
    [
      [0, 1, 1],
      [2, 2, -0.025],
    ],
  );
});

test("the default base is the same rank of the nearest earlier run", () => {
  const of = (run: string, worker: string, written_ms: number) =>
    ({ run, worker, written_ms }) as Recording;
  const others = [
    of("new", "rank1_a", 9),
    of("old", "rank0_b", 1),
    of("mid", "rank1_c", 6),
    of("mid", "rank0_d", 5),
  ];
  assert.equal(defaultBase(others, of("new", "rank0_e", 10)), others[3]);
});

test("a header's third click goes back to the default, which can always be left", () => {
  assert.deepEqual(
    ["", "us", "-us"].map((sort) => nextTableSort(sort, "us", "")),
    ["us", "-us", ""],
  );
  assert.equal(nextTableSort("-us", "us", "-us"), "us");
});

test("a track's name is hit where it is drawn", () => {
  const tracks = ["host", "stream"].map((label) => ({ label, module_lanes: 0, call_lanes: 10 }));
  const rows = placeTracks(tracks, new Set());
  const atHeight = (y: number) => trackAt(rows, y + 30, 30);
  assert.deepEqual([10, 40, 60, 210].map(atHeight), [undefined, "host", undefined, "stream"]);
});

test("only a folder that is slow again and again is listed less often", () => {
  const scans = [[900], [9, 9, 900], [9, 900, 900], [9, 900, 800, 900], [9e4, 9e4, 9e4]];
  assert.deepEqual(scans.map(pauseAfter), [5000, 5000, 5000, 40_000, 120_000]);
});
