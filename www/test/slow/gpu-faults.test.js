// Whatever goes wrong with WebGL, the sky is painted, and nothing is said.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRunning, countPixels, embed, eventually, seen } from "../support/harness.js";
import { GALAXY, withGpu, withTools } from "../support/webgl.js";

/** The context is of no use to any sky. */
const REFUSALS = {
  "there is no WebGL2": withGpu(() => {
    webgl.instead.getContext = () => null;
  }),
  "asking for it throws": withGpu(() => {
    webgl.instead.getContext = () => {
      throw new Error("blocked");
    };
  }),
  "the renderer is SwiftShader": withGpu(undefined, null),
  "the renderer is llvmpipe": withGpu(undefined, "llvmpipe, or similar"),
  "the renderer is Windows' own": withGpu(undefined, "ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)"),
  "WebKitGTK hides the renderer": withGpu(() => {
    Object.defineProperty(navigator, "platform", { value: "Linux x86_64" });
  }, "Apple GPU"),
  "a privacy mode calls the renderer Mozilla": withGpu(undefined, "Mozilla"),
  "a privacy mode calls the renderer Brave": withGpu(undefined, "Brave"),
  "Firefox does not know the renderer": withGpu(undefined, "Generic Renderer"),
  "the extension that names the renderer is blocked": withGpu(() => {
    webgl.instead.getExtension = (call, [name]) => (name === "WEBGL_debug_renderer_info" ? null : call());
  }),
  "the GPU is an Adreno 3xx": withGpu(undefined, "ANGLE (Qualcomm, Adreno (TM) 308, OpenGL ES 3.0)"),
  "a shader fails": withGpu(() => {
    webgl.before.shaderSource = (_, args) => {
      args[1] += "not GLSL";
    };
  }),
};

const FAULTS = {
  ...REFUSALS,
  "the size is over the GPU's limit": withGpu(() => {
    Object.defineProperty(WebGL2RenderingContext.prototype, "drawingBufferWidth", { get: () => 256 });
  }),
  "a bloom is over the GPU's limit": withGpu(() => {
    webgl.instead.getParameter = (call, [name], gl) =>
      name === gl.ALIASED_POINT_SIZE_RANGE ? Float32Array.of(1, 1) : call();
  }),
  "there is no memory for an upload": withGpu(() => {
    webgl.instead.bufferData = () => {};
    webgl.instead.getError = (call, _, gl) => (webgl.calls.at(-2).name === "bufferData" ? gl.OUT_OF_MEMORY : call());
  }),
  "the draw of the stars fails": withGpu(() => {
    webgl.instead.drawArrays = (_, __, gl) => gl.enable(0);
  }),
  "the draw of the meteors fails": withGpu(() => {
    webgl.instead.drawArraysInstanced = (_, __, gl) => gl.enable(0);
  }),
};

for (const [name, gpu] of Object.entries(FAULTS)) {
  test(`when ${name}, a sky is painted as without a GPU, and does not keep trying`, async () => {
    const play = ({ compare, make }, options) => {
      const pictures = [compare({ options }), compare({ hasFigure: true })];
      const { sky } = make({ options });
      sky.draw();
      webgl.calls = [];
      sky.draw();
      const calls = webgl.calls.length;
      const hasEnded = webgl.contexts.every((gl) => gl.isContextLost());
      return { pictures, asked: webgl.asked, calls, isEmpty: webgl.alive.size <= 1, hasEnded };
    };
    const same = { copies: 0, mean: 0, most: 0 };
    const { answer, logs } = await withTools(play, GALAXY, gpu);
    assert.deepEqual(answer, { pictures: [same, same], asked: 1, calls: 0, isEmpty: true, hasEnded: name in REFUSALS });
    // That is how a draw is made to fail above.
    assert.deepEqual(
      logs.filter((text) => !text.includes("INVALID_ENUM: enable")),
      [],
    );
  });
}

test("the GPUs that people have are used", async () => {
  for (const [renderer, platform] of [
    ["Apple GPU", "iPhone"],
    ["Apple M1, or similar", "MacIntel"],
    ["Adreno (TM) 630", "Linux armv81"],
    ["ANGLE (Qualcomm, Adreno (TM) 730, OpenGL ES 3.2)", "Linux armv81"],
    ["Mali-G71", "Linux aarch64"],
    ["ANGLE (NVIDIA, NVIDIA GeForce RTX 3060 Direct3D11 vs_5_0 ps_5_0, D3D11)", "Win32"],
  ]) {
    const gpu = withGpu(`() => Object.defineProperty(navigator, "platform", { value: "${platform}" })`, renderer);
    const { answer } = await withTools(({ compare }) => compare({ hasFigure: true, steps: 0 }).copies, null, gpu);
    assert.equal(answer, 1, renderer);
  }
});

test("a draw that fails when the haze first shows is noticed too", async () => {
  const play = ({ make, difference }, options) => {
    const skies = [false, true].map((isReadOften) => make({ options: { ...options, "milky-way": 0 }, isReadOften }));
    skies[0].sky.draw();
    // The haze is the one quad of its draw.
    webgl.instead.drawArraysInstanced = (call, args, gl) => (args[3] === 1 ? gl.enable(0) : call());
    for (const { sky } of skies) {
      sky.set("milky-way", 1);
      sky.draw();
    }
    return [webgl.copies, difference(skies[0].canvas, skies[1].canvas).most];
  };
  assert.deepEqual((await withTools(play, GALAXY)).answer, [1, 0]);
});

test("a sky that was too large gets the GPU when it shrinks", async () => {
  const play = ({ make }, options) => {
    const { sky } = make({ options });
    sky.draw();
    sky.resize(200, 100, 1);
    sky.draw();
    return [webgl.uploads, webgl.copies];
  };
  assert.deepEqual((await withTools(play, GALAXY, FAULTS["the size is over the GPU's limit"])).answer, [1, 1]);
});

for (const moment of ["getParameter", "linkProgram", "texImage2D", "bufferData", "drawArrays", "drawImage"]) {
  test(`a context that is lost at ${moment} leaves no blank frame`, async () => {
    const play = ({ compare }, [moment, options]) => {
      webgl.before[moment] = (gl) => {
        webgl.before = {};
        gl.getExtension("WEBGL_lose_context").loseContext();
      };
      const pictures = [compare({ options }), compare({ options })];
      return [webgl.contexts[0].isContextLost(), ...pictures.map(({ most }) => most <= 8)];
    };
    const { answer } = await withTools(play, [moment, { ...GALAXY, background: "transparent" }]);
    assert.deepEqual(answer, [true, true, true]);
  });
}

test("a lost context is replaced for all its skies, but not for ever", async () => {
  const play = ({ make, difference }, options) => {
    const skies = [false, false, true].map((isReadOften) => make({ options, isReadOften }));
    return Array.from({ length: 10 }, () => {
      webgl.copies = 0;
      for (const { sky } of skies) {
        sky.tick(0.1);
        sky.draw();
      }
      webgl.contexts.at(-1).getExtension("WEBGL_lose_context")?.loseContext();
      const isRight = skies.every(({ canvas }) => difference(canvas, skies[2].canvas).most <= 8);
      return isRight && `${webgl.asked} ${webgl.copies}`;
    });
  };
  const { answer, logs } = await withTools(play, GALAXY);
  assert.deepEqual(answer, ["1 2", "2 2", "3 2", "4 2", "5 2", "6 2", "7 2", "8 2", "8 0", "8 0"]);
  assert.deepEqual(logs, []);
});

for (const worker of ["", "worker"]) {
  test(`an element goes on when its context is lost and no other can be had ${worker && "in a worker"}`, async () => {
    const tag = `<star-well ${worker} figure="Hi" background="transparent" style="background:#000"></star-well>`;
    const page = await embed(tag, { viewport: { width: 400, height: 225 }, ...withGpu() });
    const thread = worker ? page.workers()[0] : page;
    await eventually(() => thread.evaluate(() => webgl.copies));
    await thread.evaluate(() => {
      webgl.instead.getContext = () => null;
      webgl.contexts[0].getExtension("WEBGL_lose_context").loseContext();
    });
    await eventually(() => thread.evaluate(() => webgl.asked === 2));
    await page.evaluate(() => void Object.assign(sky, { meteorColor: "#0f0" }));
    await seen(page, (picture) => countPixels(picture, (red, green) => green > red + 60) > 500);
    await assertRunning(page);
  });
}
