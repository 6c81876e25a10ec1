/** An opaque canvas saves the browser about a tenth of each frame, but stays opaque for life. */
export function contextOf(canvas: HTMLCanvasElement, isOpaque: boolean): CanvasRenderingContext2D | null {
  // WebKitGTK now and then crashes a page that shows a canvas painted through the GPU: webkit.org/b/304134.
  const willReadFrequently = /Linux.*WebKit\/6/.test(navigator.userAgent) || undefined;
  return canvas.getContext("2d", { alpha: !isOpaque, willReadFrequently });
}
