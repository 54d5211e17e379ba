// The controls of a replay. The next key is asked for only once the last has been shown.

/** @import { Send } from "./messages" */
import { part } from "./page.js";

const SHORTEST_DELAY = 50;

export class Replay {
  #position = /** @type {HTMLInputElement} */ (part("position"));
  #speed = /** @type {HTMLSelectElement} */ (part("speed"));
  #isPlaying = false;
  #isWaiting = false;
  #timer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.#position.addEventListener("input", () => this.#move(0));
    part("back").addEventListener("click", () => this.#step(-1));
    part("forth").addEventListener("click", () => this.#step(1));
    part("toggle").addEventListener("click", () => {
      this.#setPlaying(!this.#isPlaying);
      this.#move(0);
    });
  }

  /** A connection begins at the first key, even one that follows another. @param {number} last */
  begin(last) {
    this.#position.max = String(last);
    this.#isWaiting = true;
  }

  /** @param {number} key */
  shown(key) {
    this.#isWaiting = false;
    if (key !== this.#position.valueAsNumber) return this.#move(0);
    if (key === Number(this.#position.max)) this.#setPlaying(false);
    const delay = Math.max(SHORTEST_DELAY, 1000 / Number(this.#speed.value));
    const stride = Math.round((Number(this.#speed.value) * delay) / 1000);
    clearTimeout(this.#timer);
    if (this.#isPlaying) this.#timer = setTimeout(() => this.#move(stride), delay);
  }

  /** @param {number} keys */
  #step(keys) {
    this.#setPlaying(false);
    this.#move(keys);
  }

  /** @param {number} keys */
  #move(keys) {
    this.#position.valueAsNumber += keys;
    if (!this.#isWaiting) this.send({ seek: this.#position.valueAsNumber });
    this.#isWaiting = true;
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    clearTimeout(this.#timer);
    part("toggle").textContent = isPlaying ? "Pause" : "Play";
  }
}
