// Keeps the page in step with the game.

/** @import { Changes, Message, Send, Sketch } from "./messages" */
import { Connection } from "./connection.js";
import { listen } from "./controls.js";
import { MapView } from "./map.js";
import { part, say, showLines } from "./page.js";
import { drawHistory, drawInventory, drawStatus } from "./panels.js";
import { Prompts } from "./prompts.js";
import { Replay } from "./replay.js";

const game = part("game");
const { mode, socket = "" } = game.dataset;
const connection = new Connection(socket, mode === "play", hear);
/** @type {Send | undefined} */
const play = mode === "play" ? connection.send : undefined;
const replay = mode === "replay" ? new Replay(connection.send) : undefined;
const map = new MapView((input) => play?.(input));
const prompts = new Prompts(play);
if (play) listen(play);

let sketch = /** @type {Sketch} */ ({});

/** @param {Message} message */
function hear(message) {
  if ("length" in message) replay?.begin(message.length);
  if ("screen" in message) draw(message.screen);
}

/** @param {Changes} changes */
function draw(changes) {
  const before = sketch;
  sketch = { ...sketch, ...changes, map: { ...sketch.map, ...changes.map } };
  const { message, prompt } = sketch;
  if (changes.notice) showLines(part("notice"), changes.notice);
  if (changes.notice) say(changes.notice.join("\n"));
  if (changes.card) showLines(part("card"), changes.card);
  part("message").textContent = message.text;
  const isTyping = prompt.kind === "line" && before.prompt?.kind === "line";
  if (changes.message && !isTyping)
    say(prompt.kind === "more" && message.text ? `${message.text} More.` : message.text);
  if (changes.history) drawHistory(changes.history);
  if (changes.vitals !== undefined || changes.figures) drawStatus(sketch);
  if (changes.inventory) drawInventory(changes.inventory, play);
  if (changes.prompt || changes.menu) prompts.draw(sketch);
  map.draw(sketch, changes.map);
  game.classList.toggle("color-blind", sketch.is_color_blind);
  game.dataset.prompt = prompt.kind;
  game.dataset.answered = String(sketch.answered);
  replay?.shown(sketch.answered);
}
