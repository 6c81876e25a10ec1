// The two laws, with what is true of them now: their values, the count for each arm, and the notes.

import type { StarWellElement } from "starwell";
import { derivedOf } from "../shared/derived.js";
import { clearProblem } from "./captions.js";
import { find, findAll } from "./dom.js";
import { Field } from "./field.js";
import { type Name, OPTIONS, type Values } from "./values.js";

/** Each law's highlighted HTML, by its file. See scripts/lib/code.ts. */
declare const LAWS: Record<string, string>;

/** Milliseconds between two counts. Any faster, and the numbers flicker. */
const COUNT_INTERVAL = 200;

export function showLaws(sky: StarWellElement, values: Values): void {
  for (const code of findAll("[data-law]")) code.innerHTML = LAWS[code.dataset.law ?? ""] ?? "";
  const fields = findAll("[data-field]").flatMap((slot) => {
    const name = slot.dataset.field ?? "";
    return Object.hasOwn(OPTIONS, name) ? new Field(slot, name as Name, values) : [];
  });
  const arms = findAll('[data-law="src/sim/law.rs"] .arm');
  const counts = arms.map((arm) => {
    const count = Object.assign(document.createElement("span"), { className: "count" });
    arm.prepend(count);
    return count;
  });

  const hasSecret = sky.secret && Boolean(sky.figure);
  find("#secret-note").hidden = !hasSecret;
  for (const slot of findAll('[data-field="spread"]')) slot.classList.toggle("idle", hasSecret);

  const refresh = (): void => {
    for (const field of fields) field.refresh();
    for (const slot of findAll('[data-field="radius"]')) slot.classList.toggle("derived", values.isRadiusDerived);
    find("#followers-note").hidden = !values.isRadiusDerived;
    find("#loose-note").hidden = !sky.figure || hasSecret || sky.followers === 0;
    const derived = derivedOf(sky);
    const predict = derived?.predict ?? sky.predict;
    find("#floor-note").hidden = !derived?.isReachAtFloor;
    find("#predict-note").hidden = predict === sky.predict;
    find("#predict-limit").textContent = String(Number(predict.toFixed(2)));

    const { meteors } = sky.snapshot();
    const held = meteors.filter((meteor) => meteor.held).length;
    const taking = [hasSecret ? 0 : held, meteors.length - held];
    // The sky tells only held from free, so a remix with more arms gets no counts.
    if (counts.length === taking.length) {
      for (const [index, count] of counts.entries()) {
        const noun = taking[index] === 1 ? "meteor" : "meteors";
        count.textContent = `${taking[index]} ${noun}`;
      }
    }
    arms[0]?.classList.toggle("lit", Boolean(taking[0]));
  };
  values.addEventListener("change", () => {
    clearProblem();
    refresh();
  });
  refresh();
  sky.ready.then(refresh);

  let timer = 0;
  new IntersectionObserver((entries) => {
    clearInterval(timer);
    if (!entries.at(-1)?.isIntersecting) return;
    refresh();
    timer = window.setInterval(refresh, COUNT_INTERVAL);
  }).observe(find("#laws"));
}
