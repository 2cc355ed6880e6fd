// What the engine's jobs take and give, as `web/engine` has them. The play page's own types apply here too.

declare const wasm_bindgen: { initSync(options: { module: WebAssembly.Module }): void; work(job: string, language: string, attached: Uint8Array): Uint8Array<ArrayBuffer> };

interface Job {
  job: string;
  /** The bytes of its files, one after another. */
  attached?: Uint8Array;
  [key: string]: unknown;
}

interface Failure {
  message: string;
  /** In a file, counted in characters from 1. */
  place: { line: number; column: number; length: number } | null;
}

type Ending = { bytes: Uint8Array<ArrayBuffer> } | { failure: Failure } | { crash: true };

interface Source {
  figure: string;
  file?: string;
  numbers?: string;
  sum?: string;
  reuse?: boolean;
  times?: boolean;
}

interface Family {
  name: string;
  /** By language. */
  title: Record<string, string>;
  description: Record<string, string>;
  example: string;
  picture: string;
  isCommon: boolean;
  sizes: { figure: string; cells: number; isSolvable: boolean }[];
}

interface Catalogue {
  families: Family[];
  /** Each puzzle file's message and text. */
  examples: [PlainMessage, string][];
  maxFileBytes: number;
}

/** What one pupil gets. It has a name if there are several. */
interface Sheet {
  name: string | null;
  pupilsName: string | null;
  puzzles: number;
}

interface Preview {
  pages: string[];
  pageCount: number;
  title: string;
  sheets: Sheet[];
  notes: string[];
  command: string;
}

/** The booklet as the browser keeps it. The seed serves a text that has none. */
interface KeptBooklet {
  text: string;
  seed: string;
  /** It has not changed since it was opened or downloaded. */
  isSaved: boolean;
}

interface Outline {
  text: string;
  title: string | null;
  sheets: BookletSheet[];
}

interface BookletSheet {
  week: number | null;
  group: string | null;
  title: string | null;
  figures: string[];
  order: {
    level: number[]; difficulty: string[]; within: number | null; tables: string | null; algebra: string | null;
    denominator: number | null; from: string | null; with: string[]; without: string[]; count: number;
  };
  isPlanned: boolean;
  ownPuzzles: number;
  times: boolean | null;
  numbers: string | null;
  clues: string | null;
  lang: string;
  unit: string | null;
  large: boolean;
}

interface Layout extends Pick<Puzzle, "rule" | "times" | "notation" | "numberSize" | "sum" | "totals"> {
  figure: Figure;
  drawing: { under: string; over: string; pens: string[] };
}

interface Part {
  /** Each press of Hint shows the parts of one more. */
  rung?: number;
  /** What a hint has found. */
  fills?: [number, string][];
  sum?: Entry;
}

interface Solved {
  board: Layout;
  parts: Part[];
  notes: string[];
  /** What to call the usual numbers. */
  usual: string;
  takesAny: boolean;
  isAssumed: boolean;
}

/** A figure before anything is typed into it. */
interface Bare {
  cells: SketchCell[];
  board: Layout;
}

interface Pasted {
  figure?: string | null;
  takesAny?: boolean;
  sum?: Entry;
  known: string[];
  /** They are not for the whole figure, and go where the person is. */
  isRow: boolean;
  notes: string[];
}

interface Drawn {
  picture: string;
  rule: string;
  notes: string[];
}

interface SketchCell {
  name: string;
  at: Spot;
  isBox: boolean;
  clue: Entry;
  /** The unknown that a pasted grid has here. */
  letter?: string | null;
}

interface SketchLine {
  cells: string[];
  /** A number, a cell's name, or nothing for the shared sum. */
  total: string;
}

interface Sketch {
  cells: SketchCell[];
  lines: SketchLine[];
  /** The lines that cannot be drawn, as the file has them. */
  equations?: string[];
  /** The file's other keys. */
  rules: Record<string, string | boolean | null>;
}

interface PaperListeners {
  onTap(at: Spot, cell?: SketchCell): void;
  onMove(name: string, to: Spot): void;
  /** Whether a drag from a cell draws a line, in place of moving it. */
  joins(): boolean;
  onJoin(names: string[]): void;
  onErase(name: string): void;
}

interface Marks {
  rows: { file: string; verdict: "right" | "wrong" | "unreadable"; headline: string; summary: string; notes: string[] }[];
  csv: string;
  tally: string;
  hasSource: boolean;
}

/** The four things that the app does. Each has a tab, and a form with this id. */
type UseName = "handout" | "solve" | "own" | "assignment";
type Work = Record<string, string>;

interface Use {
  /** Called after every change of state while it is in view. */
  show(work: Work): void;
}

/** A tab, and which work each tab has. An id starts with its tab's name. */
interface Place {
  use: UseName;
  ids: Record<UseName, string>;
}

interface State extends Place {
  language: string;
  works: Record<string, Work>;
  past: Record<UseName, Work[]>;
  future: Record<UseName, Work[]>;
}
