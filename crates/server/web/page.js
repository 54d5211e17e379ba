// Finding and making elements. Text is only ever set as text.

export const ESCAPE = 27;
export const ENTER = 13;

/** @param {string} id @returns {HTMLElement} */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes.replaceAll("&", " ");
  element.append(...children);
  return element;
}

/** @param {string} classes @param {() => void} act @param {(Node | string)[]} children @returns {HTMLButtonElement} */
export function button(classes, act, ...children) {
  const element = make("button", classes, ...children);
  element.type = "button";
  element.addEventListener("click", act);
  return element;
}

/** Shows lines in a `pre`, or hides it if there are none. @param {HTMLElement} element @param {string[]} lines */
export function showLines(element, lines) {
  element.textContent = lines.join("\n").trimEnd();
  element.hidden = element.textContent === "";
}

/** For a screen reader. @param {string} text */
export function say(text) {
  const said = part("said");
  if (text.trim()) said.append(make("p", "", text));
  while (said.childElementCount > 20) said.firstElementChild?.remove();
}
