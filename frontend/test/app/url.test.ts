import assert from "node:assert/strict";
import { test } from "node:test";
import { choicesFromHash, hashWithChoices, rangeFromText } from "../../src/app/url";
import { type Choices, withChanges } from "../../src/shared/state/choices";

test("the view survives the URL, whatever the names, and leaves the rest of it alone", () => {
  const name = 'a,b&c=d %2C+#"層';
  const choices = {
    ...choicesFromHash(""),
    recording: name,
    search: name,
    rangeName: name,
    fold: true,
    sort: { by: "self", ascending: true } as const,
    expansion: { rows: new Map([[name, false]]), subtrees: new Map([["", true]]) },
  };
  const hash = hashWithChoices("#modtime&theirs=1&p.modtime.focus=old", choices);
  assert.deepEqual(choicesFromHash(hash), choices);
  assert.ok(hash.startsWith("#modtime&theirs=1&"));
  assert.deepEqual(
    choicesFromHash("#modtime&p.modtime.sort=%&p.modtime.open=x"),
    choicesFromHash(""),
  );
});

test("the other views live in the URL, and other steps reset the page and the range", () => {
  const choices = withChanges(choicesFromHash(""), {
    view: "calls",
    phase: "backward",
    callKinds: ["kernel"],
    offset: 200,
    range: [1.5, 9],
  });
  assert.deepEqual(choicesFromHash(hashWithChoices("", choices)), choices);
  assert.deepEqual(withChanges(choices, { steps: "3" }), {
    ...choices,
    steps: "3",
    offset: 0,
    range: null,
  });
});

test("a range that makes no sense is ignored", () => {
  for (const text of ["", "5", "9,1", "a,b", "0,Infinity"]) assert.equal(rangeFromText(text), null);
});

test("the pictures of the timeline, the flame graph and the memory curve survive the URL", () => {
  const pictures: Partial<Choices>[] = [
    { view: "timeline", pick: { call: 0 }, scrollPx: 0, closedTracks: [0, 12] },
    { view: "timeline", pick: { span: [0, 2.5], lane: 0 }, scrollPx: 340 },
    { view: "timeline", pick: { span: [7, 7] } },
    { view: "timeline", pick: "first match", filter: '"a"' },
    { view: "flame", zoomedFrame: 4, pickedFrame: 0 },
    { view: "memory", curveRange: [1, 2] },
  ];
  for (const picture of pictures) {
    const choices = { ...choicesFromHash(""), ...picture };
    assert.deepEqual(choicesFromHash(hashWithChoices("", choices)), choices);
  }
});

test("as recorded lives in the URL, and forgets a frame that may no longer be there", () => {
  const zoomed = { ...choicesFromHash(""), zoomedFrame: 3, pickedFrame: 4 };
  const hash = hashWithChoices("", withChanges(zoomed, { asRecorded: true }));
  assert.equal(hash, "#modtime&p.modtime.asRecorded=1");
  assert.equal(choicesFromHash(hash).asRecorded, true);
});
