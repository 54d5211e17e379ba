// The WebSocket, opened again whenever it drops, and the farewell that ends it.

/** @import { Farewell, Input, Message } from "./messages" */
import { button, make, part } from "./page.js";

const FIRST_DELAY = 250;
const LONGEST_DELAY = 5000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #delay = FIRST_DELAY;

  /** @param {string} path @param {boolean} isPlaying @param {(message: Message) => void} hear */
  constructor(path, isPlaying, hear) {
    this.path = path;
    this.isPlaying = isPlaying;
    this.hear = hear;
    this.#open();
  }

  /** What is typed while the line is down is dropped, since it was typed blind. @param {Input} input */
  send = (input) => {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(input));
  };

  async #open() {
    try {
      const admitted = this.isPlaying ? await fetch("/guest", { method: "POST" }) : undefined;
      if (admitted && admitted.status >= 400 && admitted.status < 500) {
        const page = new DOMParser().parseFromString(await admitted.text(), "text/html");
        const text = page.querySelector(".complaint")?.textContent ?? admitted.statusText;
        return this.#part({ reason: "refused", text, game: null, scores: [] });
      }
    } catch {
      return this.#retry();
    }
    const socket = new WebSocket(location.origin.replace("http", "ws") + this.path);
    this.#socket = socket;
    socket.onclose = () => this.#retry();
    socket.onmessage = (event) => {
      const message = /** @type {Message} */ (JSON.parse(event.data));
      if (!("farewell" in message)) {
        this.#delay = FIRST_DELAY;
        part("link").textContent = "";
        this.hear(message);
      } else if (message.farewell.reason !== "stopping") {
        socket.onclose = null;
        this.#part(message.farewell);
      }
    };
  }

  #retry() {
    part("link").textContent = this.isPlaying ? "Reconnecting… Your game is safe." : "Reconnecting…";
    setTimeout(() => this.#open(), this.#delay * (1 + Math.random()));
    this.#delay = Math.min(2 * this.#delay, LONGEST_DELAY);
  }

  /** @param {Farewell} farewell */
  #part({ reason, text, game, scores }) {
    const dialog = /** @type {HTMLDialogElement} */ (part("farewell"));
    const label = !this.isPlaying ? "Try again" : reason === "over" ? "New game" : "Go on playing";
    const link = make("a", "button", game === null ? "Front page" : "Dumplog and replay");
    link.href = game === null ? "/" : `/games/${game}`;
    const list = scores.length > 0 ? [make("pre", "", scores.join("\n").replace(/^\n+/, ""))] : [];
    const goOn = () => {
      dialog.onclose = null;
      dialog.close();
      this.#open();
    };
    // The keys that were hurrying through the last messages must not dismiss this.
    const heading = Object.assign(make("h2", "", text), { tabIndex: -1, autofocus: true });
    dialog.replaceChildren(heading, ...list, make("p", "row", button("primary", goOn, label), link));
    dialog.onclose = () => dialog.showModal();
    part("link").textContent = "";
    dialog.showModal();
  }
}
