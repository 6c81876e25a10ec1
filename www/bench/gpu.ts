// Whether a browser paints a canvas on a GPU.

/** The part that matters of what DevTools' `SystemInfo.getInfo` gives. */
interface GpuInfo {
  auxAttributes?: Record<string, string>;
  featureStatus?: Record<string, string>;
}

/** Drivers that pass for a GPU and run on the CPU, more slowly than Chromium's own software raster. */
const EMULATED = /swiftshader|llvmpipe|softpipe|lavapipe|basic render/i;

/** The name of the GPU, or undefined if the canvas or the compositor is in software. */
export function gpuName({ auxAttributes, featureStatus }: GpuInfo): string | undefined {
  const name = auxAttributes?.glRenderer ?? "";
  const isOn = ["2d_canvas", "gpu_compositing"].every((feature) => featureStatus?.[feature]?.startsWith("enabled"));
  return isOn && name && !EMULATED.test(name) ? name : undefined;
}
