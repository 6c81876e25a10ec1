// custom-elements.json, against the element that it describes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { spellings } from "../../shared/spelling.js";
import { embed } from "../support/harness.js";

const [element] = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0].declarations;
const TAG = `<${element.tagName}></${element.tagName}>`;

const names = (members) => members.map(({ name }) => name).sort();

test("it lists the attributes that the element reads", async () => {
  const page = await embed(TAG);
  const observed = await page.evaluate(() => [...new Set(sky.constructor.observedAttributes)]);
  const listed = names(element.attributes);
  // A name has other spellings too, and the element writes the last four itself.
  const own = ["role", "aria-label", "tabindex", "data-pressed"];
  assert.deepEqual(observed.sort(), [...listed.flatMap(spellings), ...own].sort());
});

test("it lists the element's properties and methods, with their defaults", async () => {
  const page = await embed(TAG);
  const own = await page.evaluate(() => Object.getOwnPropertyNames(sky.constructor.prototype));
  assert.deepEqual(own.filter((name) => !/^constructor$|Callback$/.test(name)).sort(), names(element.members));
  for (const { name, default: value } of element.members.filter((member) => member.default)) {
    assert.equal(await page.evaluate((name) => sky[name], name), JSON.parse(value), name);
  }
});

test("it gives each method's parameters their types", () => {
  const { parameters } = element.members.find(({ name }) => name === "point");
  const written = parameters.map(({ name, type }) => `${name}: ${type.text}`);
  assert.deepEqual(written, ["id: number | string", "x: number", "y: number"]);
});

test("it lists the element's slots and parts", async () => {
  const page = await embed(TAG);
  const found = (selector, attribute) =>
    page.locator(selector).evaluateAll((all, name) => all.map((one) => one.getAttribute(name) ?? "").sort(), attribute);
  assert.deepEqual(await found("slot", "name"), names(element.slots));
  assert.deepEqual(await found("[part]", "part"), names(element.cssParts));
});
