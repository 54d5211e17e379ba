// The status, the inventory and the messages.

/** @import { Line, Send, Sketch } from "./messages" */
import { button, make, part, say } from "./page.js";

/** Each of these is shown as a part of the field before it. */
const TAILS = ["MaxHp", "MaxEnergy", "Experience"];
const SPOKEN = ["Hp", "Depth", "Level", "Hunger", "Encumbrance", "Condition"];

/** @type {string[]} */
let spoken = [];

/** @param {Sketch} sketch */
export function drawStatus({ vitals, figures }) {
  const clockStyle = vitals?.turn_style ?? null;
  const clock = clockStyle === null ? [] : [{ field: "Time", text: `T:${vitals?.turn}`, style: clockStyle }];
  /** @type {HTMLElement[]} */
  const fields = [];
  for (const { field, text, style } of [...figures, ...clock]) {
    const [label, figure] = text.includes(":") && field !== "Title" ? text.split(":") : ["", text];
    if (TAILS.includes(field)) {
      fields.at(-1)?.append(make("span", style, text));
      continue;
    }
    const element = make("span", style, make("small", "", label), figure);
    element.dataset.field = field;
    const [part, whole] = field === "Hp" ? (vitals?.hp ?? []) : field === "Energy" ? (vitals?.energy ?? []) : [];
    if (whole) element.style.setProperty("--share", String((part ?? 0) / whole));
    fields.push(element);
  }
  part("status").replaceChildren(...fields);
  part("status").dataset.turn = String(vitals?.turn ?? "");
  const now = figures.filter(({ field }) => SPOKEN.includes(field)).map(({ text }) => text);
  say(now.filter((text) => !spoken.includes(text)).join(", "));
  spoken = now;
}

/** A line of a menu or of the inventory. @param {Line} line @param {((key: number) => void) | undefined} pick
 * @returns {HTMLElement} */
export function lineOf({ key, text, style, is_heading, has_focus }, pick) {
  if (key === null) return is_heading ? make("h3", "", text) : make("p", style, text);
  const children = [make("kbd", "", key), make("span", style, text)];
  if (!pick) return make("p", "entry", ...children);
  return button(has_focus ? "entry focus" : "entry", () => pick(key.charCodeAt(0)), ...children);
}

/** @param {Line[]} lines @param {Send | undefined} send */
export function drawInventory(lines, send) {
  part("inventory").replaceChildren(...lines.map((line) => lineOf(line, send && ((carried) => send({ carried })))));
}

/** @param {string[]} lines */
export function drawHistory(lines) {
  const history = part("history");
  history.replaceChildren(...lines.map((line) => make("p", "", line)));
  history.scrollTop = history.scrollHeight;
}
