// What the engine's jobs take and give, as `web/engine` has them. The play page's own types apply here too.

declare const wasm_bindgen: { initSync(options: { module: WebAssembly.Module }): void; work(job: string, attached: Uint8Array): Uint8Array<ArrayBuffer> };

interface Job {
  job: string;
  /** The bytes of its files, one after another. */
  attached?: Blob;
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
}

interface Family {
  name: string;
  title: string;
  description: string;
  example: string;
  picture: string;
  /** Each size's cells, and its figure's name. */
  sizes: [number, string][];
}

interface Catalogue {
  families: Family[];
  /** Each puzzle file's message and text. */
  examples: [string, string][];
  maxFileBytes: number;
}

interface Preview {
  pages: string[];
  pageCount: number;
  puzzles: number;
  notes: string[];
  command: string;
}

interface Layout extends Pick<Puzzle, "rule" | "notation" | "numberSize" | "sum" | "totals"> {
  figure: Figure;
  drawing: { under: string; over: string; pens: string[] };
}

interface Part {
  /** What the cells hold while it is read, in place of the user's entries. */
  placed?: Entry[];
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

interface Pasted {
  figure?: string | null;
  takesAny?: boolean;
  known: Entry[];
  notes: string[];
}

interface Drawn {
  picture: string;
  rule: string;
  notes: string[];
  clues: Entry[];
}

interface Marks {
  rows: { file: string; verdict: "right" | "wrong" | "unreadable"; headline: string; summary: string; notes: string[] }[];
  csv: string;
  tally: string;
  hasSource: boolean;
}

/** One of the four things that the app does. Its form has its name as its id. */
interface Use {
  form: HTMLFormElement;
  /** Called when it comes into view, perhaps with new values in its fields. */
  show(): void;
}
