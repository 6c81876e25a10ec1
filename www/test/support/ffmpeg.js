// Films, read by a decoder that is no browser's.

import { execFileSync } from "node:child_process";
import { which } from "../../../scripts/lib/shell.js";

/** The options of a test that reads a film. It is skipped without ffmpeg, unless CI is set. */
export const NEEDS_FFMPEG = {
  skip: !process.env.CI && !(which("ffmpeg") && which("ffprobe")) && "skipped: ffmpeg and ffprobe not on PATH",
};

const run = (program, ...args) => execFileSync(program, ["-v", "error", ...args], { maxBuffer: 2 ** 28 });

export function probe(path) {
  const entries = "stream=codec_name,width,height,nb_read_frames:format=duration";
  const { streams, format } = JSON.parse(
    run("ffprobe", "-count_frames", "-show_entries", entries, "-of", "json", path),
  );
  const [{ codec_name: codec, width, height, nb_read_frames: frames }] = streams;
  return { codec, width, height, frames: Number(frames), seconds: Number(Number(format.duration).toFixed(1)) };
}

/** All that the file says of its video. */
export function videoTags(path) {
  return JSON.parse(run("ffprobe", "-show_streams", "-of", "json", path)).streams[0];
}

/** The frames with these rising numbers, each as `{ data }` in RGBA. */
export function framesOf(path, numbers) {
  const select = `select='${numbers.map((number) => `eq(n,${number})`).join("+")}'`;
  const exactly = ["-fps_mode", "passthrough", "-sws_flags", "accurate_rnd+full_chroma_int"];
  const bytes = run("ffmpeg", "-i", path, "-vf", select, ...exactly, "-f", "rawvideo", "-pix_fmt", "rgba", "-");
  const size = bytes.length / numbers.length;
  return numbers.map((_, index) => ({ data: bytes.subarray(index * size, (index + 1) * size) }));
}
