// The keyboard, and the buttons that stand in for it.

/** @import { Input, Send } from "./messages" */
import { ENTER, ESCAPE, part } from "./page.js";

const ARROWS = /** @type {Record<string, string>} */ ({
  ArrowLeft: "West",
  Home: "NorthWest",
  ArrowUp: "North",
  PageUp: "NorthEast",
  ArrowRight: "East",
  PageDown: "SouthEast",
  ArrowDown: "South",
  End: "SouthWest",
});
const NAMED = /** @type {Record<string, number>} */ ({ Enter: ENTER, Escape: ESCAPE, Backspace: 127 });
/** With Ctrl these stay the browser's: copy, reload and the address bar. */
const BROWSERS_OWN = "crl";
const META = 0x80;

/** @param {Send} send */
export function listen(send) {
  const commands = /** @type {HTMLDialogElement} */ (part("commands"));
  const anyKey = /** @type {HTMLInputElement} */ (part("any-key"));
  document.addEventListener("keydown", (event) => {
    const input = isForThePage(event) ? undefined : inputOf(event);
    if (!input) return;
    event.preventDefault();
    send(input);
  });
  part("game").addEventListener("click", (event) => {
    const pressed = event.target instanceof Element ? event.target.closest("button") : null;
    const { step, command } = pressed?.dataset ?? {};
    if (step !== undefined) send(step ? { step } : { key: ".".charCodeAt(0) });
    if (command) send({ command });
    if (command) commands.close();
    // Otherwise the next Space or Enter would press it again.
    if (event.detail > 0 && !document.querySelector("dialog[open]")) pressed?.blur();
  });
  part("escape").addEventListener("click", () => send({ key: ESCAPE }));
  part("more").addEventListener("click", () => commands.showModal());
  anyKey.addEventListener("input", () => {
    [...anyKey.value.replace(/[^ -~]/g, "")].forEach((letter) => send({ key: letter.charCodeAt(0) }));
    anyKey.value = "";
    commands.close();
  });
}

/** @param {KeyboardEvent} event @returns {boolean} */
function isForThePage({ target, key }) {
  const isOn = (/** @type {string} */ kinds) => target instanceof Element && target.closest(kinds) !== null;
  return isOn("input, dialog") || (isOn("a, button") && (key === "Enter" || key === " "));
}

/** @param {KeyboardEvent} event @returns {Input | undefined} */
function inputOf(event) {
  const { key, code, ctrlKey, altKey, metaKey, shiftKey } = event;
  if (metaKey) return undefined;
  if (key in ARROWS) return altKey ? undefined : shiftKey || ctrlKey ? { run: ARROWS[key] } : { step: ARROWS[key] };
  if (key in NAMED) return { key: NAMED[key] };
  const isPlain = /^[ -~]$/.test(key);
  // AltGr makes an ordinary letter, and some systems report it as both Ctrl and Alt.
  if (event.getModifierState("AltGraph") || ctrlKey === altKey) return isPlain ? { key: key.charCodeAt(0) } : undefined;
  if (ctrlKey)
    return /^[a-z]$/.test(key) && !BROWSERS_OWN.includes(key) ? { key: key.charCodeAt(0) & 0x1f } : undefined;
  // On a Mac, Alt turns a letter into another.
  const letter = isPlain ? key : code.match(/^Key(.)$/)?.[1][shiftKey ? "toUpperCase" : "toLowerCase"]();
  return letter ? { key: letter.charCodeAt(0) | META } : undefined;
}
