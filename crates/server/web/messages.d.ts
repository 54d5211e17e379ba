// What goes each way on a WebSocket. `src/web/messages.rs` has the same shapes.

export type Square = { x: number; y: number };

export type Input =
  | { key: number }
  | { step: string }
  | { run: string }
  | { click: Square }
  | { look: Square }
  | { command: string }
  | { carried: number }
  | { seek: number };

export type Send = (input: Input) => void;

/** Squares in a row that look alike. A style is a colour and effects, joined by "&". */
export interface Stretch {
  x: number;
  letters: string;
  style: string;
  kind: "hero" | "creature" | "item" | "landmark" | "wall" | "floor" | "passage" | "terrain";
  name: string;
}

export interface Line {
  key: string | null;
  text: string;
  style: string;
  is_heading: boolean;
  is_picked: boolean;
  has_focus: boolean;
}

export type Figure = { field: string; text: string; style: string };

export interface Vitals {
  hero: Square;
  turn: number;
  turn_style: string | null;
  hp: [number, number];
  energy: [number, number];
}

export type Prompt =
  | { kind: "command" }
  | { kind: "more"; lines: string[] }
  | { kind: "choice"; question: string; keys: string; default: string | null }
  | { kind: "direction"; question: string }
  | { kind: "item"; question: string; letters: string }
  | { kind: "line"; question: string; typed: string }
  | { kind: "square"; cursor: Square }
  | { kind: "menu"; picking: "nothing" | "one" | "many"; page: number; pages: number };

export interface Sketch {
  /** How many inputs have been dealt with, or keys of a replay played. */
  answered: number;
  map: Record<number, Stretch[]>;
  message: { text: string; revision: number };
  history: string[];
  vitals: Vitals | null;
  figures: Figure[];
  inventory: Line[];
  prompt: Prompt;
  menu: Line[];
  notice: string[];
  card: string[];
  is_color_blind: boolean;
}

/** The first has every part and row; later ones have those that changed. */
export type Changes = Partial<Sketch> & Pick<Sketch, "answered" | "map">;

export interface Farewell {
  reason: "saved" | "over" | "refused" | "stopping";
  text: string;
  game: number | null;
  scores: string[];
}

export type Message = { screen: Changes } | { length: number } | { farewell: Farewell };
