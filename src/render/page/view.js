// The page itself: it turns taps and keys into moves, and has the other scripts draw what follows.

import { ARROWS, Board } from "./board.js";
import { ending, hint, tally, unused, verdict } from "./coach.js";
import { add, addButton, byId, measure, write } from "./elements.js";
import { Game } from "./game.js";
import { Message } from "./message.js";
import { plain, printed } from "./numbers.js";
import { Pad } from "./pad.js";
import { forget, recall, remember, restore, save } from "./storage.js";
import { Draft, readTyped } from "./typing.js";
import { say } from "./words.js";

/** @type {PageData} */
const page = JSON.parse(byId("data").textContent ?? "");
const games = page.puzzles.map((puzzle) => new Game(page.figures[puzzle.figure], puzzle));
const batchKey = `batch:${page.puzzles[0].id}:${games.length}`;
const message = new Message(draw);
const draft = new Draft();
let game = games[0];
let chosen = 0;
/** @type {Board} */
let board;
/** @type {Pad} */
let pad;

/** @type {(one: Game) => Game[]} */
const sameVersion = (one) => games.filter((other) => other.puzzle.version === one.puzzle.version);

const puzzleButtons = games.map((each, index) => {
  const number = sameVersion(each).indexOf(each) + 1;
  if (number === 1 && each.puzzle.version) add("h3", byId("puzzles")).textContent = each.puzzle.version;
  const button = addButton(byId("puzzles"), "", () => {
    finish();
    openPuzzle(index);
    board.cells[chosen].focus();
    scrollTo(0, 0);
  });
  return { number, button };
});

/** @param {number} index */
function openPuzzle(index) {
  game = games[index] ?? games[0];
  const { puzzle, entries } = game;
  byId("unsaved").hidden = remember(batchKey, { index });
  board = new Board(game.figure, document.querySelectorAll("template")[puzzle.figure], (cell, byKey) => {
    choose(cell);
    if (byKey) byId("numbers").querySelector("button")?.focus();
  });
  pad = new Pad(puzzle, {
    onNumber: (entry, byKey) => {
      draft.finish();
      put(entry);
      if (byKey) board.cells[chosen].focus();
    },
    onCharacter: type,
    onBackspace: backspace,
    onEnter: finish,
  });
  measure(byId("board"), { "number-size": puzzle.numberSize });
  write(byId("rule"), puzzle.rule);
  const place = games.length > 1 ? say("page-place", { number: puzzleButtons[games.indexOf(game)].number, all: sameVersion(game).length }) : say("page-menu");
  byId("place").textContent = place;
  if (puzzle.dots) add("span", byId("place"), "dots").textContent = "●".repeat(puzzle.dots).padEnd(3, "○");
  chosen = Math.max(0, entries.includes(null) ? entries.indexOf(null) : puzzle.clues.indexOf(null));
  tell(ending(game));
}

/** @param {number} cell */
function choose(cell) {
  finish();
  chosen = cell;
  draw();
}

/** @param {Remark | null} remark */
function tell(remark) {
  chosen = remark?.next ?? chosen;
  message.set(remark);
  draw();
}

/** @param {() => void} move */
function change(move) {
  move();
  byId("unsaved").hidden = save(game);
  tell(ending(game));
}

/** @returns {boolean} Whether the chosen cell is a clue, which it then says. */
function refusesClue() {
  const isClue = game.puzzle.clues[chosen] !== null;
  if (isClue) tell({ parts: [{ text: say("page-clue-stays", { cell: game.figure.cells[chosen].name }) }] });
  return isClue;
}

/** @param {Entry} entry */
function put(entry) {
  if (!refusesClue()) change(() => game.put(chosen, entry));
}

/** @param {string} character */
function type(character) {
  if (refusesClue()) return;
  draft.add(character);
  tell(null);
}

function backspace() {
  if (draft.backspace()) draw();
  else put(null);
}

/** @returns {boolean} Whether what was typed, if anything, could be entered. If not, it says why. */
function finish() {
  const [text, { takesAny, numbers, notation }] = [draft.finish(), game.puzzle];
  if (text === "") return true;
  const value = readTyped(text, notation);
  const entry = value && plain(value, notation);
  const isAllowed = entry !== null && (takesAny || numbers.some(([number]) => number === entry));
  if (isAllowed) put(entry);
  else tell({ parts: [{ text: say(entry === null ? "page-no-number" : "page-not-listed", { text }) }] });
  return isAllowed;
}

/** A draft that ends in a stray sign loses just that. Any other is taken back as one move, so Redo has it. */
function undo() {
  const hasStraySign = /\D$/.test(draft.text);
  draft.text = draft.text.replace(/\D+$/, "");
  if (finish() && !hasStraySign) change(() => game.undo());
  else draw();
}

/** @returns {string} What the message shows while there is nothing to say. */
function standing() {
  if (draft.text !== "") return say(pad.isKeypad ? "page-press-ok" : "page-press-enter");
  return (pad.isKeypad && unused(game)) || game.puzzle.rule;
}

/** @returns {Offer[]} Where to go from a solved puzzle. */
function offers() {
  if (!game.isWon()) return [];
  const { solutions, shapes } = game.puzzle;
  const others = sameVersion(game);
  const next = [...others.slice(others.indexOf(game)), ...others].find((other) => other.found.length === 0);
  if (next) return [{ label: say("page-next"), act: () => openPuzzle(games.indexOf(next)) }];
  const hasMore = solutions.length === 0 || game.shapesFound().size < new Set(shapes).size;
  return hasMore ? [{ label: say("page-another"), act: actions.reset }] : [];
}

function draw() {
  game.knowsSum ||= message.part()?.provesSum ?? false;
  const sum = game.toldSum();
  write(byId("sum"), sum === null ? "" : say("page-sum", { sum: printed(sum, game.puzzle.notation) }));
  message.draw(standing(), draft.text === "" ? offers() : []);
  board.draw(game, chosen, message.part(), draft.text || null);
  pad.draw(game);
  puzzleButtons.forEach(({ number, button }, index) => {
    const isSolved = games[index].found.length > 0;
    button.textContent = `${number}${isSolved ? " ✓" : ""}`;
    button.setAttribute("aria-label", say(isSolved ? "page-puzzle-solved" : "page-puzzle", { number }));
    button.setAttribute("aria-current", `${games[index] === game}`);
  });
  byId("tally").textContent = tally(game);
  board.fit();
}

function clearPage() {
  [batchKey, ...games.map(({ puzzle }) => puzzle.id)].forEach(forget);
  games.forEach(restore);
  for (const each of games) each.knowsSum = false;
  openPuzzle(0);
  scrollTo(0, 0);
}

/** Each of these first completes what is being typed. */
const actions = {
  erase: () => put(null),
  redo: () => change(() => game.redo()),
  reset: () => change(() => game.reset()),
  check: () => tell(verdict(game)),
  hint: () => (message.hasMore() ? message.turn(1) : tell(hint(game))),
  place: () => byId("more").scrollIntoView(),
  clear: () => confirm(say("page-clear-sure")) && clearPage(),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => finish() && action());
byId("undo").addEventListener("click", undo);

document.addEventListener("keydown", (event) => {
  const [key, arrow] = [event.key.toLowerCase(), ARROWS[event.key]];
  const isReading = document.activeElement?.closest("#more, #message");
  // A key of the keypad that has the focus is still pressed by Enter and by Space.
  const pressesButton = (key === "enter" || key === " ") && document.activeElement?.matches("#numbers :focus-visible");
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (event.altKey || (key !== "z" && key !== "y")) return;
    byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
  } else if (arrow && !isReading) {
    choose(board.neighbour(chosen, arrow));
    board.cells[chosen].focus();
  } else if (key === "backspace") {
    backspace();
  } else if (key === "delete") {
    byId("erase").click();
  } else if (key === "enter" && draft.text !== "" && !pressesButton) {
    finish();
  } else if (draft.takes(key) && !pressesButton) {
    type(key);
  } else {
    if (key === "tab" && !document.activeElement?.closest("#numbers")) finish();
    return;
  }
  event.preventDefault();
});
// Firefox presses a button when the space bar comes up, even if its going down was taken as typing.
document.addEventListener("keyup", (event) => event.key === " " && draft.text.endsWith(" ") && event.preventDefault());

addEventListener("pagehide", finish);
addEventListener("resize", () => board.fit());
addEventListener("storage", ({ key }) => {
  const changed = games.filter(({ puzzle }) => key === null || key.endsWith(`:${puzzle.id}`));
  changed.forEach(restore);
  if (changed.includes(game)) tell(ending(game));
  else draw();
});

measure(byId("actions"), { letters: byId("actions").textContent?.replace(/\s/g, "").length ?? 1 });
byId("batch").hidden = games.length === 1;
games.forEach(restore);
openPuzzle(Number(recall(batchKey).index ?? 0));
