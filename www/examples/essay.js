// The essay's caption, and the visitor who crosses the skies that it compares.

/** @typedef {HTMLElementTagNameMap["star-well"]} StarWell */

const ACTS = {
  play: ["Arrival.", "The sky is still. Bring your cursor in, or touch it."],
  contact: ["Contact.", "A few stars leave their orbits to keep you company. Now go."],
  letgo: ["Letting go.", "They drift home alight, and cool, and the sky is as it was."],
  pause: ["Paused.", "Nothing here will move until you press Play, in the corner of the sky."],
};

/** @param {StarWell} sky @param {Element} caption @returns {void} */
function narrate(sky, caption) {
  for (const [event, [act, words]] of Object.entries(ACTS)) {
    const tell = () =>
      caption.replaceChildren(Object.assign(document.createElement("b"), { textContent: act }), ` ${words}`);
    sky.addEventListener(event, tell);
    if (event === "pause" && sky.paused) tell();
  }
}

/**
 * The second at which the visitor is at a place, in shares of a sky. It is away after the last.
 * @typedef {[seconds: number, across: number, down: number][]} Walk
 */

/** @type {Walk} Slow enough to sweep stars up. */
const STROLL = [
  [0, 0.12, 0.3],
  [1, 0.12, 0.3],
  [3.5, 0.5, 0.7],
  [6, 0.86, 0.36],
  [7.5, 0.86, 0.36],
];

/** @type {Walk} Quick moves that stop dead. */
const DARTS = [
  [0, 0.25, 0.6],
  [0.8, 0.25, 0.6],
  [1, 0.68, 0.4],
  [3, 0.68, 0.4],
  [3.15, 0.55, 0.75],
  [3.35, 0.3, 0.4],
  [6, 0.3, 0.4],
];

/** Seconds between two visits, in which the stars go home. */
const ABSENCE = 2.5;

/** @param {Walk} walk @param {number} seconds @returns {[number, number] | undefined} */
function placeAt(walk, seconds) {
  const lap = seconds % ((walk.at(-1)?.[0] ?? 0) + ABSENCE);
  const next = walk.findIndex(([time]) => time > lap);
  const [from, to] = [walk[next - 1], walk[next]];
  if (!from || !to) return undefined;
  const share = (lap - from[0]) / (to[0] - from[0]);
  return [from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share];
}

/** @param {Element} group @param {Walk} walk @returns {void} */
function sendVisitor(group, walk) {
  const skies = [...group.querySelectorAll("star-well")];
  let [isInView, hasPointer, start, request] = [false, false, 0, 0];

  /** @param {number} now */
  const step = (now) => {
    start ||= now;
    const place = placeAt(walk, (now - start) / 1000);
    for (const sky of skies) {
      if (place) sky.point("visitor", place[0] * sky.clientWidth, place[1] * sky.clientHeight);
      else sky.release("visitor");
    }
    request = requestAnimationFrame(step);
  };
  const decide = () => {
    const isWelcome =
      isInView && !hasPointer && !group.querySelector("star-well:focus-visible") && skies.some((sky) => !sky.paused);
    if (isWelcome) request ||= requestAnimationFrame(step);
    else {
      cancelAnimationFrame(request);
      start = request = 0;
      for (const sky of skies) sky.release("visitor");
    }
  };

  new IntersectionObserver((entries) => {
    isInView = entries.at(-1)?.isIntersecting ?? false;
    decide();
  }).observe(group);
  for (const type of ["pointerenter", "pointerleave"]) {
    const hear = () => {
      hasPointer = type === "pointerenter";
      decide();
    };
    for (const sky of skies) sky.addEventListener(type, hear);
  }
  for (const type of ["play", "pause", "focusin", "focusout"]) group.addEventListener(type, decide);
}

const [story, caption] = [
  document.querySelector("figure")?.querySelector("star-well"),
  document.querySelector("#caption"),
];
if (story && caption) narrate(story, caption);
for (const group of document.querySelectorAll(".pair")) sendVisitor(group, group.matches(".springs") ? DARTS : STROLL);
