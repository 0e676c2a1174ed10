// @ts-check
// Turns the browser's events into the Input of src/ui/view.h.
"use strict";

/**
 * @typedef {object} Input
 * @property {string} kind one of INPUT_KINDS
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [notches]
 * @property {number} [key]
 * @property {boolean} [shift]
 * @property {boolean} [control]
 * @property {boolean} [byFinger]
 * @property {string} [text]
 *
 * @typedef {(input: Input) => boolean} Listener tells whether it was used
 */

// Both are in the order of view.h.
const INPUT_KINDS =
  "press release motion leave wheel key text drop drop-text focus blur cancel";
const NAMED_KEYS = `Enter Escape Tab Backspace Delete ArrowLeft ArrowRight
  ArrowUp ArrowDown Home End PageUp PageDown Insert F1`.split(/\s+/);
const FIRST_NAMED_KEY = 256;

/** @param {string} name */
function keyNumber(name) {
  if (/^[ -~]$/.test(name)) return name.toLowerCase().charCodeAt(0);
  const index = NAMED_KEYS.indexOf(name);
  return index < 0 ? 0 : FIRST_NAMED_KEY + index;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Listener} give
 */
function listenToPointer(canvas, give) {
  /**
   * @param {string} kind
   * @param {PointerEvent} event
   */
  const point = (kind, { isPrimary, offsetX, offsetY, pointerType }) => {
    const byFinger = pointerType !== "mouse";
    if (isPrimary) give({ kind, x: offsetX, y: offsetY, byFinger });
  };
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    point(event.button === 0 ? "press" : "cancel", event);
  };
  canvas.onpointerup = (event) => event.button === 0 && point("release", event);
  canvas.onpointermove = (event) => point("motion", event);
  canvas.onpointerleave = (event) => point("leave", event);
  canvas.onpointercancel = (event) => point("cancel", event);
  // A click would take the keyboard from the field.
  canvas.onmousedown = (event) => event.preventDefault();
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    if (event.ctrlKey) return;
    const notches = -event.deltaY / (event.deltaMode ? 3 : 52);
    give({ kind: "wheel", x: event.offsetX, y: event.offsetY, notches });
    event.preventDefault();
  };
}

/**
 * A phone's keyboard tells no keys: it only changes the text of a field.
 * @param {HTMLInputElement} field unseen, and focused while text is wanted
 * @param {Listener} give
 */
function listenToKeys(field, give) {
  // The field starts with room to erase what was typed on an earlier visit.
  const FILLER = " ".repeat(40);
  let typed = [""];
  field.onfocus = () => (typed = [...(field.value = FILLER)]);
  field.oninput = () => {
    const now = [...field.value];
    let same = 0;
    while (same < typed.length && typed[same] === now[same]) same++;
    for (const _ of typed.slice(same))
      give({ kind: "key", key: keyNumber("Backspace") });
    for (const text of now.slice(same)) give({ kind: "text", text });
    typed = now;
  };
  onkeydown = (event) => {
    const key = keyNumber(event.key);
    const control = event.ctrlKey || event.metaKey;
    const types = [...event.key].length === 1 && !control;
    const edits = types || event.key === "Backspace" || event.isComposing;
    // A held key goes on moving or undoing, but must not go on rolling.
    const repeats = control || key > keyNumber("Escape");
    if (event.altKey || (edits && event.target === field)) return;
    if (event.repeat && !repeats) return event.preventDefault();
    const shift = event.shiftKey;
    if (key && give({ kind: "key", key, shift, control }))
      event.preventDefault();
    if (types) give({ kind: "text", text: event.key });
  };
}
