// Real HTML fields laid over the canvas, so that a phone's keyboard, input methods and pasting work.

import { wake } from "./page.js";

/**
 * @typedef {object} Request
 * @property {string} id
 * @property {string} label
 * @property {string} text
 * @property {boolean} digits Whether a phone should show its numeric keyboard.
 * @property {boolean} multiline
 * @property {number[]} rect Left, top, width and height.
 * @property {number} size The font size, in pixels.
 * @property {string} ink The text's colour.
 * @property {boolean} visible
 *
 * @typedef {object} Field
 * @property {HTMLInputElement | HTMLTextAreaElement} input
 * @property {boolean} shown Whether the game has asked for the field in this frame.
 * @property {string} look The request that it was last styled for.
 * @property {string} [typed] The text, if the game has not yet seen it.
 * @property {string} [left] The key with which the player left the field.
 */

/** @type {Map<string, Field>} */
const fields = new Map();

/**
 * @param {Request} request
 * @returns {Field}
 */
function create(request) {
  const input = document.createElement(request.multiline ? "textarea" : "input");
  /** @type {Field} */
  const field = { input, shown: true, look: "" };
  Object.assign(input, { className: "field", spellcheck: false, autocomplete: "off" });
  if (request.digits) input.inputMode = "numeric";
  input.addEventListener("input", () => {
    field.typed = input.value;
    wake();
  });
  /** @type {HTMLElement} */ (input).addEventListener("keydown", (event) => {
    const leaves = ["Tab", "Escape"].includes(event.key) || (event.key === "Enter" && !request.multiline);
    if (!leaves || event.isComposing) return;
    event.preventDefault();
    field.left = event.key === "Tab" && event.shiftKey ? "BackTab" : event.key;
    wake();
  });
  fields.set(request.id, field);
  return field;
}

/**
 * Shows a field for this frame.
 * @param {string} json A {@link Request}.
 * @returns {string} What the player has done in the field, as JSON.
 */
export function showField(json) {
  /** @type {Request} */
  const request = JSON.parse(json);
  const field = fields.get(request.id) ?? create(request);
  const { input, typed, left } = field;
  if (field.look !== json) {
    const [x, y, width, height] = request.rect;
    const box = { left: x, top: y, width, height, fontSize: request.size };
    for (const [name, pixels] of Object.entries(box)) Object.assign(input.style, { [name]: `${pixels}px` });
    input.style.color = request.ink;
    input.classList.toggle("unseen", !request.visible);
    input.setAttribute("aria-label", request.label);
    input.placeholder = request.label;
  }
  if (typed === undefined && input.value !== request.text) input.value = request.text;
  Object.assign(field, { shown: true, look: json, typed: undefined, left: undefined });
  return JSON.stringify({ typed, left });
}

/** @type {(id: string) => HTMLElement | undefined} mirror.js puts it in the page, and gives it the focus. */
export const fieldElement = (id) => fields.get(id)?.input;

/** Called at the end of a frame. Forgets the fields that the game did not ask for in it. */
export function forgetUnshownFields() {
  for (const [id, field] of fields) {
    if (!field.shown) fields.delete(id);
    field.shown = false;
  }
}

/** @returns {boolean} */
export function isTyping() {
  return [...fields.values()].some((field) => document.activeElement === field.input);
}
