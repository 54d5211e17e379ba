// The map: a grid of letters that follows the hero, names what is pointed at, and takes clicks.

/** @import { Send, Sketch, Square, Stretch } from "./messages" */
import { make, part, say } from "./page.js";

const COLUMNS = 79;
const ROWS = 21;
/** In pixels. A map that would be smaller scrolls instead. */
const NARROWEST = matchMedia("(pointer: coarse)").matches ? 17 : 10;
const WIDEST = 22;
const TALLNESS = 1.7;
const MOST_NEARBY = 30;
/** The ways that each piece of wall reaches. */
const ARMS = /** @type {Record<string, string>} */ ({
  "│": "n s",
  "─": "e w",
  "┌": "e s",
  "┐": "s w",
  "└": "n e",
  "┘": "n w",
  "┼": "n e s w",
  "┴": "n e w",
  "┬": "e s w",
  "┤": "n s w",
  "├": "n e s",
});

export class MapView {
  #map = part("map");
  #viewport = part("viewport");
  #rows = Array.from({ length: ROWS }, () => make("div", ""));
  #cursor = make("i", "cursor");
  /** @type {Square | undefined} */
  #followed;
  /** @type {string[]} */
  #creatures = [];
  #width = NARROWEST;

  /** @param {Send} send */
  constructor(send) {
    this.#map.append(...this.#rows, this.#cursor);
    new ResizeObserver(() => this.#fit()).observe(this.#viewport);
    this.#map.addEventListener("pointermove", (event) => this.#point(event));
    this.#map.addEventListener("pointerleave", () => (part("tip").hidden = true));
    this.#map.addEventListener("click", (event) => send({ click: this.#squareAt(event) }));
    this.#map.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      send({ look: this.#squareAt(event) });
    });
  }

  /** @param {Sketch} sketch @param {Record<number, Stretch[]>} changed */
  draw(sketch, changed) {
    for (const [y, row] of Object.entries(changed)) this.#rows[Number(y)].replaceChildren(...row.flatMap(cellsOf));
    const cursor = sketch.prompt.kind === "square" ? sketch.prompt.cursor : undefined;
    this.#cursor.hidden = !cursor;
    this.#cursor.style.setProperty("--x", String((cursor?.x ?? 1) - 1));
    this.#cursor.style.setProperty("--y", String(cursor?.y ?? 0));
    const square = cursor ?? sketch.vitals?.hero;
    if (square?.x !== this.#followed?.x || square?.y !== this.#followed?.y) {
      this.#followed = square;
      this.#follow();
    }
    part("tip").hidden ||= Object.keys(changed).length > 0;
    if (sketch.vitals) this.#listNearby(sketch.map, sketch.vitals.hero);
  }

  /** Whole pixels keep the walls sharp. */
  #fit() {
    const { clientWidth, clientHeight } = this.#viewport;
    const fitting = Math.floor(Math.min(clientWidth / COLUMNS, clientHeight / ROWS / TALLNESS));
    this.#width = Math.max(NARROWEST, Math.min(WIDEST, fitting));
    this.#map.style.setProperty("--width", `${this.#width}px`);
    this.#map.style.setProperty("--height", `${Math.floor(this.#width * TALLNESS)}px`);
    this.#follow();
  }

  #follow() {
    if (!this.#followed) return;
    const { offsetWidth, offsetHeight } = this.#map;
    this.#viewport.scrollTo(
      ((this.#followed.x - 0.5) / COLUMNS) * offsetWidth - this.#viewport.clientWidth / 2,
      ((this.#followed.y + 0.5) / ROWS) * offsetHeight - this.#viewport.clientHeight / 2,
    );
  }

  /** The map has no column 0. @param {MouseEvent} event @returns {Square} */
  #squareAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#map.getBoundingClientRect();
    return {
      x: 1 + Math.floor(((clientX - left) / width) * COLUMNS),
      y: Math.floor(((clientY - top) / height) * ROWS),
    };
  }

  /** @param {PointerEvent} event */
  #point({ target, clientX, clientY, pointerType }) {
    const tip = part("tip");
    tip.textContent = (target instanceof HTMLElement && pointerType !== "touch" && target.dataset.name) || "";
    tip.hidden = !tip.textContent;
    tip.style.left = `${Math.max(0, Math.min(clientX + 14, innerWidth - tip.offsetWidth - 8))}px`;
    tip.style.top = `${clientY + 18}px`;
  }

  /** For a screen reader, which is also told of each creature that comes into view.
   * @param {Record<number, Stretch[]>} map @param {Square} hero */
  #listNearby(map, hero) {
    const things = Object.entries(map).flatMap(([y, row]) =>
      row
        .filter(({ kind }) => kind === "creature" || kind === "item" || kind === "landmark")
        .map((thing) => ({ ...thing, east: thing.x - hero.x, south: Number(y) - hero.y })),
    );
    things.sort((a, b) => Math.hypot(a.east, a.south) - Math.hypot(b.east, b.south));
    const lines = things.map(({ name, east, south }) => {
      const legs = [leg(south, "south", "north"), leg(east, "east", "west")].filter(Boolean);
      return `${name}: ${legs.join(", ")}`;
    });
    part("nearby").replaceChildren(...lines.slice(0, MOST_NEARBY).map((line) => make("li", "", line)));
    things.forEach(({ kind, name }, index) => {
      if (kind === "creature" && !this.#creatures.includes(name)) say(`In view: ${lines[index]}`);
    });
    this.#creatures = things.map(({ name }) => name);
  }
}

/** @param {number} steps @param {string} forth @param {string} back @returns {string} */
function leg(steps, forth, back) {
  return steps === 0 ? "" : `${Math.abs(steps)} ${steps > 0 ? forth : back}`;
}

/** @param {Stretch} stretch @returns {HTMLElement[]} */
function cellsOf({ x, letters, style, kind, name }) {
  return [...letters].map((letter, index) => {
    const isDoorway = kind === "landmark" && letter === ".";
    const isDrawn = isDoorway || kind === "wall" || kind === "floor" || kind === "passage";
    const shape = kind === "wall" ? ARMS[letter] : isDoorway ? "doorway" : "";
    const cell = make("span", `${kind} ${style} ${shape}`, isDrawn ? "" : letter);
    cell.style.setProperty("--x", String(x - 1 + index));
    cell.dataset.name = name;
    return cell;
  });
}
