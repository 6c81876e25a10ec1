import assert from "node:assert/strict";
import { test } from "node:test";
import { Events } from "../../src/element/events.js";

function listen() {
  const [host, heard] = [new EventTarget(), []];
  for (const type of ["contact", "letgo", "pause", "play"]) host.addEventListener(type, () => heard.push(type));
  return { host, heard, events: new Events(host) };
}

test("a state's first value is no event, and neither is the same value again", () => {
  const { events, heard } = listen();
  for (const _ of [1, 2]) {
    events.tell("pause", true);
    events.tell("contact", false);
  }
  assert.deepEqual(heard, []);
});

test("each change of a state is one event of its pair", () => {
  const { events, heard } = listen();
  for (const isOn of [false, true, true, false]) {
    events.tell("contact", isOn);
    events.tell("pause", isOn);
  }
  assert.deepEqual(heard, ["contact", "pause", "letgo", "play"]);
});

test("an event bubbles, and leaves a shadow tree", () => {
  const { events, host } = listen();
  let event;
  host.addEventListener("contact", (heard) => (event = heard));
  for (const isOn of [false, true]) events.tell("contact", isOn);
  assert.deepEqual([event.bubbles, event.composed, event.cancelable], [true, true, false]);
});

test("when a listener changes a state, later listeners still hear the events in order", () => {
  const { events, host } = listen();
  const last = [];
  host.addEventListener("pause", () => events.tell("pause", false), { once: true });
  for (const type of ["pause", "play"]) host.addEventListener(type, () => last.push(type));
  for (const isOn of [false, true, true]) events.tell("pause", isOn);
  assert.deepEqual(last, ["pause", "play", "pause"]);
});
