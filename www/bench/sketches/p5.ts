// The same sky in p5.js, as its reference teaches, and with less to do than ours: no glow, halo or trail.

/** The part of p5 that is used, so that checking the types needs no peer installed. */
interface Sketch {
  mouseX: number;
  mouseY: number;
  frameCount: number;
  setup(): void;
  draw(): void;
  createCanvas(width: number, height: number): void;
  noStroke(): void;
  background(red: number, green: number, blue: number): void;
  fill(red: number, green: number, blue: number, alpha: number): void;
  circle(x: number, y: number, diameter: number): void;
}
declare const p5: { new (sketch: (p: Sketch) => void): unknown; disableFriendlyErrors: boolean };

const between = (low: number, high: number): number => low + Math.random() * (high - low);

const stars = Array.from({ length: 800 }, () => ({
  x: between(0, innerWidth),
  y: between(0, innerHeight),
  size: between(1, 2.5),
  phase: between(0, 2 * Math.PI),
  speed: between(0.01, 0.06),
}));

const meteors = Array.from({ length: 120 }, () => {
  const x = between(0, innerWidth);
  const y = between(0, innerHeight);
  return { x, y, homeX: x, homeY: y, reach: between(6, 14), angle: between(0, 7), spin: between(0.005, 0.02) };
});

p5.disableFriendlyErrors = true;
new p5((p) => {
  const well = { x: 0, y: 0, vx: 0, vy: 0 };

  p.setup = () => {
    p.createCanvas(innerWidth, innerHeight);
    p.noStroke();
  };

  p.draw = () => {
    p.background(5, 8, 20);
    for (const star of stars) {
      p.fill(246, 248, 255, 170 + 85 * Math.sin(star.phase + star.speed * p.frameCount));
      p.circle(star.x, star.y, star.size);
    }

    well.vx = 0.8 * well.vx + 0.04 * (p.mouseX - well.x);
    well.vy = 0.8 * well.vy + 0.04 * (p.mouseY - well.y);
    well.x += well.vx;
    well.y += well.vy;

    p.fill(255, 184, 102, 160);
    for (const meteor of meteors) {
      meteor.angle += meteor.spin;
      const orbitX = meteor.homeX + meteor.reach * Math.cos(meteor.angle);
      const orbitY = meteor.homeY + meteor.reach * Math.sin(meteor.angle);
      const isHeld = Math.hypot(meteor.x - well.x, meteor.y - well.y) < 120;
      const [spread, share] = isHeld ? [0.4, 0.09] : [1, 0.04];
      meteor.x += share * (well.x + spread * (orbitX - well.x) - meteor.x);
      meteor.y += share * (well.y + spread * (orbitY - well.y) - meteor.y);
      p.circle(meteor.x, meteor.y, 2.5);
    }
  };
});
