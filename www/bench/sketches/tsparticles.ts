// The nearest that tsParticles slim comes: 800 still dots that blink, 120 that drift, and attraction on hover.

interface Engine {
  load(settings: { id: string; options: object }): Promise<unknown>;
}
declare const tsParticles: Engine;
declare function loadSlim(engine: Engine): Promise<void>;

const options = {
  background: { color: "#050814" },
  particles: {
    // The total, which takes in the group.
    number: { value: 920 },
    paint: { fill: { enable: true, color: { value: "#f6f8ff" } } },
    size: { value: { min: 0.5, max: 1.25 } },
    opacity: { value: { min: 0.35, max: 1 }, animation: { enable: true, speed: 0.5 } },
    groups: {
      meteors: {
        number: { value: 120 },
        paint: { fill: { enable: true, color: { value: "#ffb866" } } },
        size: { value: 1.25 },
        move: { enable: true, speed: 0.2 },
      },
    },
  },
  interactivity: {
    events: { onHover: { enable: true, mode: "attract" } },
    modes: { attract: { distance: 120 } },
  },
};

loadSlim(tsParticles).then(() => tsParticles.load({ id: "sky", options }));
