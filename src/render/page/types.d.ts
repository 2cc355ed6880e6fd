// The data that the Rust files here write into the page, and what its scripts pass to each other.

/** A number or an expression written plainly, such as "-0.5", "3/2" or "2x + 3", or nothing. */
type Entry = string | null;
type Spot = [number, number];

/** A fraction in lowest terms, with a bottom above 0. */
interface Exact {
  top: bigint;
  bottom: bigint;
}

interface Notation {
  fractions: boolean;
  mixed: boolean;
  comma: boolean;
  over?: number | null;
  unit?: [string, string] | null;
  cents?: boolean;
}

interface PageData {
  isBooklet: boolean;
  figures: Figure[];
  puzzles: Puzzle[];
}

interface Figure {
  size: Spot;
  stretch: number;
  equations: string[];
  cells: { name: string; letter?: string; at: Spot; outline: "circle" | "square" | "hexagon" | "brick" | "field"; area?: Spot[] }[];
  lines: { name: string; cells: number[]; totalCell: number | null; badge: Spot | null; path: Spot[]; legend: string | null }[];
}

interface Puzzle {
  id: string;
  place: { key: string; isExample: boolean; sheet: string | null; group: string | null };
  figure: number;
  rule: string;
  dots: number | null;
  question: string | null;
  isLarge: boolean;
  takesAny: boolean;
  times: boolean;
  allowsNegatives: boolean;
  addends: string[];
  numbers: [string, number][];
  notation: Notation;
  numberSize: number;
  sum: Entry;
  hidesSum: boolean;
  totals: Entry[];
  clues: Entry[];
  algebra?: Algebra;
  solutions: number[][];
  shapes: number[];
  isCountedByDrawing: boolean;
  hints: Hint[];
}

interface Algebra {
  letters: Record<string, Entry>;
  written: Entry[];
  sum: Entry;
  keepsLetters: boolean;
}

interface Hint {
  needs: number[];
  needsSum: boolean;
  gives: number[];
  isEasy: boolean;
  nudge: Part;
  method: Part[];
  number: Part[];
}

/** One thing that the page says, and what it shows on the figure meanwhile. */
interface Part {
  text: string;
  lines?: number[];
  cells?: number[];
  candidates?: [number, string[]][];
  supposed?: [number, string][];
  faulty?: number[];
  /** Once this is read, the hidden sum is known. */
  provesSum?: boolean;
  /** What the cells hold while it is read, in place of the person's entries. */
  placed?: Entry[];
  /** The cell that a worked example is about to fill. */
  asks?: number;
}

/** What the page says, one part at a time, and the cell to choose meanwhile. */
interface Remark {
  parts: Part[];
  next?: number;
  /** What the next press of Hint says. */
  higher?: Remark;
}

interface LineState {
  made: string;
  isEmpty: boolean;
  state: "open" | "full" | "right" | "off";
}

/** Whoever a number is typed for. */
interface Typist {
  /** Puts a complete number in the chosen cell, or with no text empties it. If that is refused, it says why. */
  enter(text: string): boolean;
  /** If not, it says why. */
  mayType(): boolean;
  /** Gives the chosen cell the focus. */
  focus(): void;
  draw(): void;
}

/** A button under the message. */
interface Offer {
  label: string;
  act: () => void;
}

/** What `say` takes after an id. `npm run lint` writes `Messages`, the names of each message's arguments. */
type MessageValues<Id extends keyof Messages> = [Messages[Id]] extends [never] ? [] : [Record<Messages[Id], string | number>];

/** The id of a message that takes nothing. */
type PlainMessage = { [Id in keyof Messages]: [Messages[Id]] extends [never] ? Id : never }[keyof Messages];
