import assert from "node:assert/strict";
import { test } from "node:test";
import { clocksFor } from "../../src/app/clocks";

const GPU = {
  host_us: 9,
  device_us: 5,
  critical_us: 10,
  step_us: 1,
  recording_us: null,
  wall_us: 9,
  flops: null,
  bytes: null,
  headroom_us: null,
  rate: null,
  without_formula_us: null,
  mfu_percent: null,
  is_mfu_a_lower_bound: false,
};

test("the default clock is the device's, or else the host's", () => {
  assert.equal(clocksFor(GPU, {}, null).current, "device");
  assert.deepEqual(clocksFor(GPU, {}, null).offered, ["device", "host", "critical"]);
  assert.equal(clocksFor({ ...GPU, device_us: null }, {}, "device").current, "host");
});

test("the critical clock gives way, with a reason, where there is no such time", () => {
  assert.equal(clocksFor(GPU, {}, "critical").current, "critical");
  for (const clocks of [
    clocksFor({ ...GPU, critical_us: null }, {}, "critical"),
    clocksFor(GPU, { lacksCriticalTime: true }, "critical"),
  ]) {
    assert.equal(clocks.current, "device");
    assert.deepEqual(Object.keys(clocks.reasons), ["critical"]);
  }
});
