import assert from "node:assert/strict";
import { test } from "node:test";
import { settingsOf, withEdit } from "../../playground/tuning/draft.js";
import { History } from "../../playground/tuning/history.js";

const FIRST = { values: { seed: 7, followers: 9 } };

const starsOf = (history) => settingsOf(history.present).get("stars");

/** Edits `stars` to each value in turn, within one gesture that is left open. */
function drag(history, values, gesture = "slide stars") {
  for (const value of values) history.edit(gesture, (start) => withEdit(start, "stars", value));
}

/** A history with a finished gesture for each list of values. */
function historyOf(...drags) {
  const history = new History(FIRST);
  for (const values of drags) {
    drag(history, values);
    history.endGesture();
  }
  return history;
}

function walk(history, way) {
  const seen = [];
  while (way === "undo" ? history.canUndo : history.canRedo) {
    history[way]();
    seen.push(starsOf(history));
  }
  return seen;
}

test("each gesture is one step, though the next is on the same control", () => {
  const history = historyOf([1, 2, 3], [4, 5], [6]);
  assert.deepEqual(walk(history, "undo"), [5, 3, undefined]);
  assert.deepEqual(walk(history, "redo"), [3, 5, 6]);
});

test("another gesture, a whole step or Undo ends the gesture that is open", () => {
  const history = historyOf();
  drag(history, [1, 2]);
  drag(history, [3, 4], "type stars");
  history.record(withEdit(history.present, "stars", 5));
  drag(history, [6, 7]);
  assert.deepEqual(walk(history, "undo"), [5, 4, 2, undefined]);
  assert.deepEqual(walk(history, "redo"), [2, 4, 5, 7]);
});

test("a gesture that ends where it began is no step, and leaves Redo", () => {
  const history = historyOf([1], [2]);
  history.undo();
  drag(history, [9]);
  assert.equal(history.canRedo, false);
  drag(history, [1]);
  history.endGesture();
  assert.deepEqual(walk(history, "redo"), [2]);
  assert.deepEqual(walk(history, "undo"), [1, undefined]);
});

test("a new step drops what was undone, and there is nothing beyond either end", () => {
  const history = historyOf([1], [2]);
  history.undo();
  drag(history, [3]);
  history.redo();
  assert.equal(starsOf(history), 3);
  assert.deepEqual(walk(history, "undo"), [1, undefined]);
  history.undo();
  assert.deepEqual(history.present, FIRST);
});

test("an edit that is replaced within its gesture leaves no side effect", () => {
  const history = historyOf();
  for (const radius of [5, undefined]) history.edit("type radius", (start) => withEdit(start, "radius", radius));
  assert.equal(settingsOf(history.present).get("followers"), 9);
});
