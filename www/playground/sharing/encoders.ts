// The encoders load when they are first used. They are classic scripts, since modules do not load from file://.

import type { Reel } from "../films/reel.js";

export type Format = "clip" | "gif";

interface Encoder {
  encode(reel: Reel): Promise<Blob>;
}

/** Each script leaves its encoder here. */
const loaded: Partial<Record<Format, Encoder>> = {};
Object.assign(globalThis, { starwellEncoders: loaded });

const OWN_ADDRESS = (document.currentScript as HTMLScriptElement).src;

export async function encoderFor(format: Format): Promise<Encoder> {
  const src = new URL(`playground-${format}.js`, OWN_ADDRESS).href;
  if (!loaded[format]) {
    await new Promise((resolve) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror: resolve }));
    });
  }
  const encoder = loaded[format];
  if (!encoder) throw new Error(`${src} did not load. Check the connection, and try again.`);
  return encoder;
}
