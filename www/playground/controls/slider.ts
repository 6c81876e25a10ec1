// A slider over an option's stops.

import type { Name, Option } from "../table.js";
import type { Tuning } from "../tuning/tuning.js";
import { endGestureOnLeaving } from "./field.js";
import { positionOf, stopsOf } from "./stops.js";

export function bindSlider(tuning: Tuning, name: Name, option: Option, slider: HTMLInputElement): void {
  const sliding = `slide ${name}`;
  const stops = stopsOf(option);
  const last = stops.length - 1;
  const show = (): void => {
    const value = Number(tuning.get(name));
    slider.valueAsNumber = positionOf(value, stops);
    slider.style.setProperty("--share", `${(100 * slider.valueAsNumber) / last}%`);
    slider.setAttribute("aria-valuetext", String(value));
  };
  Object.assign(slider, { type: "range", min: "0", max: String(last) });
  slider.setAttribute("aria-label", name);
  onSlide(slider, () => tuning.edit(sliding, name, stops[slider.valueAsNumber]), show);
  // A drag is a step of its own, apart from any keys before it and after it.
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    slider.addEventListener(type, () => tuning.endGesture(sliding));
  }
  endGestureOnLeaving(tuning, sliding, slider);
  tuning.follow(name, show);
}

/** A slider jumps to a finger as it lands. That jump counts only if the finger does not go on to scroll. */
function onSlide(slider: HTMLInputElement, take: () => void, putBack: () => void): void {
  let finger: "none" | "landing" | "landed" = "none";
  slider.onpointerdown = ({ pointerType }) => {
    finger = pointerType === "touch" ? "landing" : "none";
  };
  slider.oninput = () => {
    if (finger === "landing") {
      finger = "landed";
      return;
    }
    finger = "none";
    take();
  };
  slider.onpointerup = () => {
    if (finger === "landed") take();
    finger = "none";
  };
  slider.onpointercancel = () => {
    if (finger === "landed") putBack();
    finger = "none";
  };
}
