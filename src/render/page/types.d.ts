// The data that `data.rs` writes into the page.

/** An index into a puzzle's `numbers`, or nothing. */
type Entry = number | null;

interface Page {
  shape: "circle" | "square" | "hexagon";
  size: [number, number];
  cells: { name: string; at: [number, number] }[];
  lines: { name: string; cells: number[]; badge: [number, number] | null }[];
  puzzles: Puzzle[];
}

interface Puzzle {
  id: string;
  rule: string;
  numbers: { label: string; units: string; copies: number }[];
  denominator: string;
  fractions: boolean;
  numberSize: number;
  sum: string | null;
  hidesSum: boolean;
  clues: Entry[];
  solutions: number[][];
  shapes: number[];
  steps: { text: string; cells: number[] }[];
}

/** What the page says, and the cells that it is about. */
interface Remark {
  texts: string[];
  earlier?: string[];
  faulty?: number[];
  next?: number;
}
