// The game's semantic tree as invisible elements over the canvas, for screen readers. They hold the keyboard's focus.
// The Rust side is src/app/semantics/dom.rs.

import { fieldElement } from "./fields.js";
import { element, wake } from "./page.js";

/**
 * @typedef {[number, number, number, number]} Edges Left, top, right and bottom.
 *
 * @typedef {object} Node
 * @property {string} id
 * @property {string} role
 * @property {boolean | number} [state] By role: whether it is on, a heading's level, or a slider's value.
 * @property {string} name
 * @property {string} detail
 * @property {boolean} enabled
 * @property {boolean} focusable
 * @property {[Edges, Edges] | null} place The whole rectangle and its visible part. Rows and cells have none.
 *
 * @typedef {object} Update
 * @property {Node[]} changed
 * @property {[string, string | null][] | null} order Every node's id and its parent's, if that has changed.
 * @property {string | null} focus
 * @property {string[]} said The texts to announce.
 */

/** @type {Record<string, string>} The game's roles that have another name in ARIA. */
const ARIA_ROLES = { text: "paragraph", image: "img", toggle: "button" };
/** @type {Record<string, string>} The attribute that holds each role's `state`. */
const STATES = {
  toggle: "aria-pressed",
  radio: "aria-checked",
  switch: "aria-checked",
  menuitemcheckbox: "aria-checked",
  gridcell: "aria-selected",
  heading: "aria-level",
  slider: "aria-valuenow",
};
/** These get their name as a label, and the others as their text. */
const LABELLED = /^(image|slider|radiogroup|menu|dialog|grid|row|application)$/;
const MAX_ANNOUNCEMENTS = 5;

export const mirror = element("mirror");
const announcements = element("announcements");
/** @type {Map<string, HTMLElement>} */
const elements = new Map();
/** @type {[string, boolean][]} The nodes that a screen reader has focused or pressed: each id, and true for a press. */
let requests = [];
/** @type {string | null} */
let gameFocus = null;
let isMovingFocus = false;

/** @type {(target: EventTarget | null, isPress: boolean) => void} */
export function request(target, isPress) {
  const id = target instanceof HTMLElement ? target.dataset.node : undefined;
  if (!id) return;
  requests.push([id, isPress]);
  wake();
}

mirror.addEventListener("focusin", ({ target }) => isMovingFocus || request(target, false));

/** @returns {string} What a screen reader has asked for since the last call, as JSON. */
export function takeRequests() {
  const taken = JSON.stringify(requests);
  requests = [];
  return taken;
}

/** @type {(target: Element, name: string, value: string | number | boolean | undefined) => void} */
function setAttribute(target, name, value) {
  if (value === undefined || value === "") target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/** @type {(target: HTMLElement, node: Node) => void} */
function position(target, { role, place }) {
  if (!place) return;
  const [whole, shown] = place;
  const isVisible = shown[0] < shown[2] && shown[1] < shown[3];
  // A grid keeps its full size and is clipped, since its cells get their places by dividing it evenly.
  const [left, top, right, bottom] = isVisible && role !== "grid" ? shown : whole;
  const insets = [shown[1] - top, right - shown[2], bottom - shown[3], shown[0] - left].map((side) => `${side}px`);
  const clip = role === "grid" ? `clip-path: inset(${insets.join(" ")})` : "";
  target.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px; ${clip}`;
  target.classList.toggle("unseen", !isVisible);
}

/** @param {Node} node */
function describe(node) {
  const target = elements.get(node.id) ?? fieldElement(node.id) ?? document.createElement("div");
  elements.set(node.id, target);
  setAttribute(target, "data-node", node.id);
  if (target.matches(".field")) return;

  const role = ARIA_ROLES[node.role] ?? node.role;
  if (target.getAttribute("role") !== role || node.role === "button") {
    for (const state of Object.values(STATES)) target.removeAttribute(state);
  }
  setAttribute(target, "role", role);
  if (node.role in STATES) setAttribute(target, STATES[node.role], node.state);
  if (LABELLED.test(node.role)) setAttribute(target, "aria-label", node.name);
  else if (target.textContent !== node.name) target.textContent = node.name;
  setAttribute(target, "aria-description", node.detail);
  setAttribute(target, "aria-disabled", node.enabled ? undefined : true);
  // The game moves the focus itself on Tab, so a board's grid is a tab stop and its cells are not.
  const isStop = node.focusable && node.role !== "gridcell";
  const takesFocus = node.focusable || /^(heading|dialog|menu)$/.test(node.role);
  setAttribute(target, "tabindex", isStop ? 0 : takesFocus ? -1 : undefined);
  position(target, node);
}

/** @param {[string, string | null][]} order */
function arrange(order) {
  const wanted = new Set(order.map(([id]) => id));
  for (const [id, target] of elements) {
    if (wanted.has(id)) continue;
    target.remove();
    elements.delete(id);
  }
  /** @type {Map<HTMLElement, HTMLElement>} The child that each parent has been given last. */
  const latest = new Map();
  for (const [id, parentId] of order) {
    const [target, parent] = [elements.get(id), elements.get(parentId ?? "") ?? mirror];
    if (!target) continue;
    const before = latest.get(parent);
    const next = before ? before.nextSibling : parent.firstChild;
    if (next !== target) parent.insertBefore(target, next);
    latest.set(parent, target);
  }
}

/** Puts the browser's focus where the game has its own. */
export function followGameFocus() {
  isMovingFocus = true;
  (elements.get(gameFocus ?? "") ?? mirror).focus({ preventScroll: true });
  isMovingFocus = false;
}

/** @param {string} words */
function announce(words) {
  // A new element is read even if it repeats the last one.
  announcements.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (announcements.childElementCount > MAX_ANNOUNCEMENTS) announcements.firstChild?.remove();
}

/** @param {string} json An {@link Update}. */
export function updateMirror(json) {
  /** @type {Update} */
  const { changed, order, focus, said } = JSON.parse(json);
  const hadFocus = mirror.contains(document.activeElement);
  changed.forEach(describe);
  if (order) arrange(order);
  // A screen reader may be on a node that the game cannot focus, such as a text. It stays until the game's focus moves.
  const hasMoved = focus !== gameFocus || (hadFocus && !mirror.contains(document.activeElement));
  gameFocus = focus;
  if (hasMoved && requests.length === 0) followGameFocus();
  said.forEach(announce);
}
