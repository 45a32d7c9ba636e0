// Makes sure that the canvas gets a pixel size that is correct and that the device can draw.

/** @returns {number} The longest side that a texture may have; 0 without WebGL 2. */
export function largestTexture() {
  const context = document.createElement("canvas").getContext("webgl2");
  const side = context?.getParameter(context.MAX_TEXTURE_SIZE) ?? 0;
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/** Hides the browser's exact pixel sizes, so that the game computes its size from the pixel ratio instead. */
function dropExactSize() {
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/**
 * @param {number} maxSide See {@link largestTexture}.
 * @returns {Promise<void>}
 */
export function fitCanvas(maxSide) {
  const longest = Math.max(screen.width, screen.height, innerWidth, innerHeight);
  if (longest * devicePixelRatio > maxSide) {
    Object.defineProperty(globalThis, "devicePixelRatio", { value: Math.floor((maxSide / longest) * 8) / 8 });
    dropExactSize();
  }
  // When it emulates a phone, Chromium gives an element's exact size in the real screen's pixels
  // and all else in the phone's, and presses would miss.
  return new Promise((done) => {
    const observer = new ResizeObserver(([entry]) => {
      const exact = entry.devicePixelContentBoxSize?.[0].inlineSize;
      if (Math.abs(exact - entry.contentRect.width * devicePixelRatio) > 2) dropExactSize();
      observer.disconnect();
      done();
    });
    observer.observe(document.body);
  });
}
