// Draws text in scripts that the game's font lacks, with the browser's own fonts and shaping.

/**
 * @typedef {object} Request Lengths are in device pixels.
 * @property {string} text
 * @property {number} size
 * @property {boolean} bold
 * @property {string} ink The text's colour.
 * @property {number} align From 0 for left to 1 for right.
 * @property {number} width Where lines wrap.
 * @property {number} rows After this many lines the text is cut short.
 */

/**
 * @param {Request} request
 * @param {(text: string) => number} measure
 * @returns {string[]}
 */
function wrap({ text, width, rows }, measure) {
  const lines = [""];
  const words = text.match(/\S*\s|\S+/g) ?? [];
  for (const piece of words.flatMap((word) => (rows === 1 || measure(word) > width ? [...word] : [word]))) {
    const last = lines[lines.length - 1];
    if (last.endsWith("\n") || (last && measure((last + piece).trimEnd()) > width)) lines.push(piece);
    else lines[lines.length - 1] += piece;
    if (lines.length > rows) return [...lines.slice(0, rows - 1), `${[...last].slice(0, -1).join("")}…`];
  }
  return lines.map((line) => line.trimEnd());
}

/**
 * @param {string} json A {@link Request}.
 * @returns {ImageData}
 */
export function drawText(json) {
  /** @type {Request} */
  const request = JSON.parse(json);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return new ImageData(1, 1);
  const font = `${request.bold ? 650 : 400} ${request.size}px system-ui, sans-serif`;
  context.font = font;
  /** @type {(text: string) => number} */
  const measure = (text) => context.measureText(text).width;
  const lines = wrap(request, measure);
  const lineHeight = Math.ceil(request.size * 1.3);
  canvas.width = Math.max(1, Math.ceil(Math.max(...lines.map(measure))));
  canvas.height = Math.min(2048, lineHeight * lines.length);
  Object.assign(context, { font, fillStyle: request.ink, textBaseline: "middle" });
  for (const [row, line] of lines.entries()) {
    context.fillText(line, (canvas.width - measure(line)) * request.align, (row + 0.55) * lineHeight);
  }
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
