// SwiftShader passed off as a GPU, and a record of what is asked of it.

import { host, SITE, visit } from "./harness.js";

/**
 * Runs before a page, and in its workers. `webgl` then holds the contexts that were made, each call to them as
 * `{ name, bytes }`, the copies to a 2D canvas, and the buffers, arrays and textures that are alive.
 * A function in `webgl.before` runs ahead of the call of its name, and one in `webgl.instead` replaces that call.
 */
export function watchWebGl(renderer) {
  const webgl = { asked: 0, contexts: [], calls: [], copies: 0, uploads: 0, alive: new Set(), before: {}, instead: {} };
  globalThis.webgl = webgl;
  const wrap = (prototype, name, wrapper) => {
    const real = prototype?.[name];
    if (!real) return;
    prototype[name] = function (...args) {
      return wrapper(() => real.apply(this, args), args, this);
    };
  };

  const { prototype } = WebGL2RenderingContext;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value !== "function" || name === "constructor") continue;
    wrap(prototype, name, (call, args, gl) => {
      webgl.calls.push({ name, bytes: args.reduce((sum, argument) => sum + (argument?.byteLength ?? 0), 0) });
      webgl.before[name]?.(gl, args);
      const result = webgl.instead[name] ? webgl.instead[name](call, args, gl) : call();
      if (/^create(Buffer|VertexArray|Texture)$/.test(name)) webgl.alive.add(result);
      if (name.startsWith("delete")) webgl.alive.delete(args[0]);
      // Firefox names it under RENDERER, and the others under the extension's number.
      const isName = name === "getParameter" && [gl.RENDERER, 0x9246].includes(args[0]) && result !== "WebKit WebGL";
      return isName && result && renderer ? renderer : result;
    });
  }

  for (const type of [globalThis.HTMLCanvasElement, OffscreenCanvas]) {
    wrap(type?.prototype, "getContext", (call, [kind]) => {
      if (!kind.startsWith("webgl")) return call();
      webgl.asked++;
      const gl = webgl.instead.getContext ? webgl.instead.getContext() : call();
      if (gl) webgl.contexts.push(gl);
      return gl;
    });
  }
  for (const type of [globalThis.CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    wrap(type?.prototype, "drawImage", (call, [source]) => {
      const gl = webgl.contexts.find(({ canvas }) => canvas === source);
      if (!gl) return call();
      webgl.before.drawImage?.(gl);
      webgl.copies++;
      return call();
    });
    wrap(type?.prototype, "putImageData", (call) => {
      webgl.uploads++;
      return call();
    });
  }

  const RealBlob = Blob;
  globalThis.Blob = class extends RealBlob {
    constructor(parts, options) {
      const prelude = options?.type === "text/javascript" ? [`(${watchWebGl})(${JSON.stringify(renderer)});`] : [];
      super([...prelude, ...parts], options);
    }
  };
}

/** For `visit` and `embed`. With `null`, the renderer keeps its own name. `setUp` runs in the page too. */
export function withGpu(setUp = () => {}, renderer = "ANGLE (A graphics card)") {
  return { before: `(${watchWebGl})(${JSON.stringify(renderer)}); (${setUp})();` };
}

/** Runs in the page. It is given to each use of a bare `Sky`. */
export function skyTools(Sky) {
  const ring = new ImageData(90, 60);
  for (let pixel = 0; pixel < 90 * 60; pixel++) {
    const distance = Math.hypot((pixel % 90) - 45, pixel / 90 - 30);
    if (distance > 18 && distance < 28) ring.data.fill(255, 4 * pixel, 4 * pixel + 4);
  }

  /** A sky that is part of the way through a visit. One that is read often is painted in software. */
  function make({ width = 400, height = 240, ratio = 1, options = {}, hasFigure, steps = 30, isReadOften } = {}) {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d", { willReadFrequently: isReadOften });
    const sky = new Sky(canvas, 7);
    sky.resize(width, height, ratio);
    for (const [name, value] of Object.entries(options)) sky.set(name, value);
    if (hasFigure) sky.figure(ring);
    for (let step = 0; step < steps; step++) {
      sky.point(1, width * (0.2 + 0.02 * step), height * (0.3 + 0.01 * step));
      sky.tick(1 / 60);
    }
    return { sky, canvas, context };
  }

  /** Premultiplied. It reads a copy, since Chromium moves a canvas that is read into software. */
  function pixelsOf(canvas) {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return Float32Array.from(data, (level, at) => (at % 4 === 3 ? level : (level * data[at | 3]) / 255));
  }

  /** The mean and the largest difference between two canvases, in levels of a channel. */
  function difference(one, other) {
    const others = pixelsOf(other);
    const gaps = pixelsOf(one).map((level, at) => Math.abs(level - others[at]));
    return {
      mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
      most: gaps.reduce((most, gap) => Math.max(most, gap)),
    };
  }

  /** Draws the same sky with the GPU allowed and in software. `prepare` gets both contexts first. */
  function compare(choices, prepare = () => {}) {
    const copiesBefore = webgl.copies;
    const [ours, reference] = [false, true].map((isReadOften) => {
      const { sky, canvas, context } = make({ ...choices, isReadOften });
      prepare(context);
      sky.draw();
      sky.free();
      return canvas;
    });
    return { copies: webgl.copies - copiesBefore, ...difference(ours, reference) };
  }
  return { make, difference, compare };
}

/** Runs `use` in a page that has a GPU, with the `skyTools`. Returns its answer, and the page's console. */
export async function withTools(use, argument, gpu = withGpu()) {
  const page = await visit(host(""), gpu);
  const answer = await page.evaluate(`import("${SITE}dist/starwell.mjs").then(async ({ init, Sky }) => {
    await init();
    return (${use})((${skyTools})(Sky), ${JSON.stringify(argument)});
  })`);
  // SwiftShader itself tells of each copy, and of a context that a test has lost.
  return { answer, logs: page.logs.filter((text) => !/GPU stall due to ReadPixels|loseContext/.test(text)) };
}

export const GALAXY = { stars: 30_000, meteors: 300, "milky-way": 1 };
