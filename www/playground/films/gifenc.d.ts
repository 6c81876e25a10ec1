// The part of gifenc that is used. It has no types of its own.

declare module "gifenc" {
  interface FrameOptions {
    /** Needed for the first frame, whose palette then serves the rest. */
    palette?: readonly (readonly number[])[];
    /** Milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
