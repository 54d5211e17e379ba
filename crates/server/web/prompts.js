// The open question as buttons, and menus and pages as windows. Each button sends the key that would do the same.

/** @import { Prompt, Send, Sketch } from "./messages" */
import { ENTER, ESCAPE, button, make, part, say } from "./page.js";
import { lineOf } from "./panels.js";

const ERASE_LINE = 21;
const LONGEST_LINE = 80;
const WORDS = /** @type {Record<string, string>} */ ({ y: "Yes", n: "No", q: "Quit", a: "Yes to all", v: "Variants" });
const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

export class Prompts {
  #window = part("window");
  /** What is on show, so that a field being typed in is left alone, and a window is read out once. */
  #question = "";
  #text = "";

  /** @param {Send | undefined} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Sketch} sketch */
  draw(sketch) {
    const { prompt } = sketch;
    const question = prompt.kind === "line" ? prompt.question : "";
    if (!question || question !== this.#question) part("answers").replaceChildren(...this.#answers(prompt));
    this.#question = question;

    const hadFocus = !part("game").contains(document.activeElement) || this.#window.contains(document.activeElement);
    const scrolled = this.#window.firstElementChild?.scrollTop ?? 0;
    const lines = this.#lines(sketch);
    const list = make("div", "", ...lines);
    this.#window.hidden = lines.length === 0;
    this.#window.replaceChildren(list, make("footer", "row", ...this.#footer(prompt)));
    const text = lines.map((line) => line.innerText).join("\n");
    if (text === this.#text) list.scrollTop = scrolled;
    else say(text);
    this.#text = text;
    list.querySelector(".focus")?.scrollIntoView({ block: "nearest" });
    if (hadFocus && this.send && !document.querySelector("dialog[open], header :focus")) {
      (this.#window.hidden ? part("viewport") : this.#window).focus({ preventScroll: true });
    }
  }

  /** @param {string} label @param {number | string} key @param {string} [classes] @returns {HTMLElement} */
  #key(label, key, classes = "") {
    const element = button(classes, () => this.#type(key), label);
    element.disabled = !this.send;
    return element;
  }

  /** @param {number | string} keys */
  #type(keys) {
    const codes = typeof keys === "number" ? [keys] : [...keys].map((letter) => letter.charCodeAt(0));
    codes.forEach((key) => this.send?.({ key }));
  }

  /** @param {Prompt} prompt @returns {HTMLElement[]} */
  #answers(prompt) {
    const cancel = this.#key("Cancel", ESCAPE);
    switch (prompt.kind) {
      case "more":
        return prompt.lines.length > 0 ? [] : [this.#key("--More--", " ", "primary")];
      case "choice": {
        const { keys } = prompt;
        const isWordy = keys.includes("y");
        const answer = (/** @type {string} */ key) =>
          this.#key((isWordy && WORDS[key]) || key, key, key === prompt.default ? "primary" : "");
        return keys ? [...keys].filter((key) => key > " ").map(answer) : [cancel];
      }
      case "direction":
        return [this.#key("Up", "<"), this.#key("Down", ">"), this.#key("Self", "."), cancel];
      case "item": {
        const nothing = prompt.letters.includes("-") ? [this.#key("Nothing", "-")] : [];
        return [this.#key("List", "?", "primary"), this.#key("All items", "*"), ...nothing, cancel];
      }
      case "line":
        return IS_TOUCH && this.send ? [this.#field(prompt.question), cancel] : [cancel];
      case "square":
        return [this.#key("Here", ".", "primary"), cancel];
      default:
        return [];
    }
  }

  /** A phone's keyboard needs a real field. @param {string} question @returns {HTMLElement} */
  #field(question) {
    const field = Object.assign(make("input", ""), { maxLength: LONGEST_LINE, autocapitalize: "off" });
    field.ariaLabel = question;
    const form = make("form", "row", field, make("button", "primary", "OK"));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      [ERASE_LINE, field.value.replace(/[^ -~]/g, "?"), ENTER].forEach((keys) => this.#type(keys));
      field.value = "";
    });
    return form;
  }

  /** @param {Sketch} sketch @returns {HTMLElement[]} */
  #lines({ prompt, menu }) {
    if (prompt.kind === "more") return prompt.lines.length > 0 ? [make("pre", "", prompt.lines.join("\n"))] : [];
    const picks = this.send && prompt.kind === "menu" && prompt.picking !== "nothing";
    return menu.map((line) => {
      const element = lineOf(line, picks ? (key) => this.#type(key) : undefined);
      if (line.key !== null && prompt.kind === "menu" && prompt.picking === "many") {
        element.role = "checkbox";
        element.ariaChecked = String(line.is_picked);
      }
      return element;
    });
  }

  /** @param {Prompt} prompt @returns {(HTMLElement | string)[]} */
  #footer(prompt) {
    if (prompt.kind === "more") return [this.#key("--More--", " ", "primary")];
    if (prompt.kind !== "menu") return [];
    const { page, pages, picking } = prompt;
    const turning = pages > 1 ? [this.#key("Back", "<"), `${page} of ${pages}`, this.#key("Next", ">")] : [];
    const done = picking === "many" ? [this.#key("Done", ENTER, "primary")] : [];
    return [...turning, ...done, this.#key(picking === "nothing" ? "Close" : "Cancel", ESCAPE)];
  }
}
