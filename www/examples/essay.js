// The essay's caption, and the visitor who crosses the skies that it compares.

/** @typedef {HTMLElementTagNameMap["star-well"]} StarWell */

/** @type {Record<string, [act: string, words: string]>} */
const ACTS = {
  play: ["Arrival.", "The sky is still. Bring your cursor in, or touch it."],
  contact: ["Contact.", "A few stars leave their orbits to keep you company. Now go."],
  letgo: ["Letting go.", "They drift home alight, and cool, and the sky is as it was."],
  pause: ["Paused.", "Nothing here will move until you press Play, in the corner of the sky."],
};

/** @param {StarWell} sky @param {Element} caption @returns {void} */
function narrate(sky, caption) {
  for (const [event, [act, words]] of Object.entries(ACTS)) {
    const tell = () => {
      const title = document.createElement("b");
      title.textContent = act;
      caption.replaceChildren(title, ` ${words}`);
    };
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
  const duration = walk.at(-1)?.[0] ?? 0;
  const time = seconds % (duration + ABSENCE);
  const next = walk.findIndex(([arrival]) => arrival > time);
  const from = walk[next - 1];
  const to = walk[next];
  if (!from || !to) return undefined;

  const [departure, fromX, fromY] = from;
  const [arrival, toX, toY] = to;
  const share = (time - departure) / (arrival - departure);
  return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
}

/** @param {Element} group @param {Walk} walk @returns {void} */
function sendVisitor(group, walk) {
  const skies = [...group.querySelectorAll("star-well")];
  let isInView = false;
  let hasPointer = false;
  let startTime = 0;
  let request = 0;

  /** @param {number} now */
  const step = (now) => {
    if (startTime === 0) startTime = now;
    const place = placeAt(walk, (now - startTime) / 1000);
    for (const sky of skies) {
      if (place) sky.point("visitor", place[0] * sky.clientWidth, place[1] * sky.clientHeight);
      else sky.release("visitor");
    }
    request = requestAnimationFrame(step);
  };
  const leave = () => {
    cancelAnimationFrame(request);
    request = 0;
    startTime = 0;
    for (const sky of skies) sky.release("visitor");
  };
  const decide = () => {
    const hasReader = hasPointer || group.querySelector("star-well:focus-visible") !== null;
    const isPlaying = skies.some((sky) => !sky.paused);
    const isWelcome = isInView && isPlaying && !hasReader;
    if (!isWelcome) leave();
    else if (request === 0) request = requestAnimationFrame(step);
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

const story = document.querySelector("figure")?.querySelector("star-well");
const caption = document.querySelector("#caption");
if (story && caption) narrate(story, caption);

for (const group of document.querySelectorAll(".pair")) {
  const walk = group.matches(".springs") ? DARTS : STROLL;
  sendVisitor(group, walk);
}
