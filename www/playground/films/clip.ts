// A reel as a video file.

import {
  BufferTarget,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { Reel } from "./reel.js";
import { BT709, toI420 } from "./yuv.js";

/** The most widely playable first. */
const CODECS: readonly VideoCodec[] = ["avc", "vp9", "vp8"];

/** Bits a second: the most that keeps a film under GitHub's 10 MB. Faint stars are the first thing that less loses. */
const QUALITY = new Quality({ bitrate: 7e6 });

/** H.264's level 4.2, the lowest that allows 1920×1080 at 60 frames a second. */
const AVC_LEVEL = "2a";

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
  const { width, height, rate, length } = reel;
  let added = 0;
  let encoded = 0;
  const source = new VideoSampleSource({
    codec,
    quality: QUALITY,
    // One key frame. Each costs every star afresh, and shows as a pulse.
    keyFrameInterval: length / rate,
    // Mediabunny picks a profile that the browser can encode, and a level with no regard to the frame rate.
    onEncoderConfig: (config) => {
      if (codec === "avc") config.codec = config.codec.slice(0, -AVC_LEVEL.length) + AVC_LEVEL;
    },
    onEncodedPacket: () => {
      encoded++;
    },
  });
  output.addVideoTrack(source, { frameRate: rate });
  const layout = { format: "I420", codedWidth: width, codedHeight: height, colorSpace: BT709 } as const;
  try {
    await output.start();
    for await (const pixels of reel.frames()) {
      const sample = new VideoSample(toI420(pixels, width), {
        ...layout,
        timestamp: added / rate,
        duration: 1 / rate,
      });
      await source.add(sample).finally(() => sample.close());
      added++;
    }
    await output.finalize();
  } finally {
    if (output.state === "started") await output.cancel();
  }
  if (!output.target.buffer || encoded !== length) throw new Error(`${encoded} of ${length} frames came out`);
  return new Blob([output.target.buffer], { type: format.mimeType });
}
