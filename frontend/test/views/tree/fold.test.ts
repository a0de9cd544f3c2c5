import assert from "node:assert/strict";
import { test } from "node:test";
import { draw } from "../../support/trees";

test("a focus keeps the folded rows inside it", () => {
  assert.equal(draw({ fold: true, focus: "Net.layers" }), "layers 23, >0-1 18, >>fc 15, >2 5");
});

test("folding does not hide a module from search or focus", () => {
  assert.equal(draw({ fold: true, search: "layers.1" }), draw({ search: "layers.1" }));
  assert.equal(draw({ fold: true, focus: "Net.layers.1" }), "1 12, >fc 10");
  assert.equal(draw({ fold: true, focus: "Net.layers.0–1" }), "0-1 18, >fc 15");
});

test("a search inside a focused fold finds its single modules", () => {
  const inFold = (search: string) => draw({ fold: true, focus: "Net.layers.0–1", search });
  assert.equal(inFold("fc"), "Net.layers.0 6, >fc 5, Net.layers.1 12, >fc 10");
  assert.equal(inFold("layers.1"), "Net.layers.1 12");
  assert.equal(inFold("conv"), "");
});
