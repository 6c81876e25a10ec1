// A reel as a video file.

import {
  BufferTarget,
  CanvasSource,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from "mediabunny";
import type { Reel } from "./reel.js";

/** The most widely playable first. */
const CODECS: readonly VideoCodec[] = ["avc", "vp9", "vp8"];

/** Bits a second. Faint stars are the first thing that a lower rate loses. */
const QUALITY = new Quality({ bitrate: 16e6 });

/** MP4 where the browser writes H.264, and otherwise WebM. */
export async function encode(reel: Reel): Promise<Blob> {
  // WebKitGTK crashes if it is asked about an encoder before anything has started its media library.
  document.createElement("video").canPlayType("video/webm");
  let cause: unknown;
  for (const codec of CODECS) {
    if (!(await canEncodeVideo(codec, { width: reel.width, height: reel.height, quality: QUALITY }))) continue;
    try {
      return await encodeAs(codec, reel);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") throw error;
      // A browser may claim a codec, and then fail at it.
      cause = error;
    }
  }
  throw new Error("This browser cannot encode video. Use Save GIF.", { cause });
}

async function encodeAs(codec: VideoCodec, reel: Reel): Promise<Blob> {
  const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  let [source, added, encoded]: [CanvasSource | undefined, number, number] = [undefined, 0, 0];
  try {
    for await (const canvas of reel.frames()) {
      if (!source) {
        source = new CanvasSource(canvas, { codec, quality: QUALITY, onEncodedPacket: () => encoded++ });
        output.addVideoTrack(source, { frameRate: reel.rate });
        await output.start();
      }
      await source.add(added++ / reel.rate, 1 / reel.rate);
    }
    await output.finalize();
  } finally {
    if (output.state === "started") await output.cancel();
  }
  if (!output.target.buffer || encoded !== reel.length) throw new Error(`${encoded} of ${reel.length} frames came out`);
  return new Blob([output.target.buffer], { type: format.mimeType });
}
