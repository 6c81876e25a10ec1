// A few frames of flat colours, through the playground's own encoders.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { framesOf, probe, videoTags } from "./ffmpeg.js";

/** Side by side in each frame. */
const STRIPES = [0x00ff00, 0xff0000, 0x0000ff, 0xffb866, 0x050814, 0xffffff].map((hex) =>
  [16, 8, 0].map((shift) => (hex >> shift) & 255),
);

/** Levels. WebKitGTK's first VP9 frames are coarse. The wrong matrix would be off by 40. */
const TOLERANCES = { gif: 0, h264: 3, vp9: 16, vp8: 16 };

export const SHORT_CLIP = { format: "clip", width: 1920, height: 1080, rate: 60, length: 6, stripes: STRIPES };
export const SHORT_GIF = { format: "gif", width: 120, height: 60, rate: 25, length: 5, stripes: STRIPES };

/** Runs in the playground, and gives the file as a `data:` address. */
export async function encodeStripes({ format, stripes, ...reel }) {
  const script = Object.assign(document.createElement("script"), { src: `../../dist/playground-${format}.js` });
  await new Promise((resolve) => document.head.appendChild(script).addEventListener("load", resolve));
  const row = Array.from({ length: reel.width }, (_, x) => [
    ...stripes[Math.floor((stripes.length * x) / reel.width)],
    255,
  ]);
  const bytes = new Uint8Array(4 * reel.width * reel.height);
  const rowBytes = Uint8Array.from(row.flat());
  for (let at = 0; at < bytes.length; at += rowBytes.length) bytes.set(rowBytes, at);
  const frames = () => Array(reel.length).fill(new Uint32Array(bytes.buffer));
  const reader = new FileReader();
  reader.readAsDataURL(await starwellEncoders[format].encode({ ...reel, frames }));
  return new Promise((resolve) => reader.addEventListener("load", () => resolve(reader.result)));
}

/** Writes a `data:` address to a file that goes with the test `t`, and returns its path. */
export function asFile(t, address) {
  const folder = mkdtempSync(join(tmpdir(), "starwell-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "film"), Buffer.from(address.split("base64,")[1], "base64"));
  return join(folder, "film");
}

/** The file has every frame, and decodes to the stripes' colours. */
export function assertStripes(path, { width, height, length, stripes }) {
  const film = probe(path);
  assert.deepEqual([film.width, film.height, film.frames], [width, height, length]);
  const [{ data }] = framesOf(path, [length - 1]);
  stripes.forEach((color, index) => {
    const at = 4 * width * (height / 2 + (index + 0.5) / stripes.length);
    const decoded = [...data.subarray(Math.round(at)).subarray(0, 3)];
    const isNear = decoded.every((level, channel) => Math.abs(level - color[channel]) <= TOLERANCES[film.codec]);
    assert.ok(isNear, `${color} came out as ${decoded}`);
  });
}

/** The clip is limited-range BT.709, and H.264 has the level that its size and rate need. */
export function assertPlayable(path) {
  const { codec_name: codec, level, color_range: range, color_space: matrix } = videoTags(path);
  assert.deepEqual([range, matrix], ["tv", "bt709"]);
  if (codec === "h264") assert.equal(level, 42);
}
