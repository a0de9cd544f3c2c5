import assert from "node:assert/strict";
import { test } from "node:test";
import type { Finding } from "../../../src/generated/wire";
import { overlapText, worthText } from "../../../src/views/findings/amounts";

const FINDING = { gain_us: 60, cost_us: 90, recurs: true } as Finding;

test("a card gives the gain if it is known, and per step if the cause recurs", () => {
  const text = (changes: Partial<Finding>) => worthText({ ...FINDING, ...changes }, 3);
  assert.equal(text({}), "a fix gains at most 20.0 µs per step");
  assert.equal(text({ is_at_roof: true }), "a fix gains 20.0 µs per step at the roof");
  assert.equal(text({ recurs: false }), "a fix gains at most 60.0 µs");
  assert.equal(text({ gain_us: 0 }), "this fix alone gains nothing");
  assert.equal(text({ gain_us: null }), "costs up to 30.0 µs per step");
  assert.equal(text({ gain_us: null, cost_us: null }), null);
});

test("an overlap names the other finding and the gain of both", () => {
  const overlap = { code: "", title: "Other", together_us: 75 };
  assert.match(overlapText(overlap, FINDING, 3), /“Other”.* 25\.0 µs per step/);
});
