// The page itself: it turns taps and keys into moves, and has the other scripts draw what follows.

import { ARROWS, Board } from "./board.js";
import { ending, hint, tally, verdict } from "./coach.js";
import { add, addButton, byId, measure, write } from "./elements.js";
import { Game } from "./game.js";
import { Message } from "./message.js";
import { printed } from "./numbers.js";
import { Pad } from "./pad.js";
import { forget, recall, remember, restore, save } from "./storage.js";
import { Typing } from "./typing.js";
import { say } from "./words.js";

/** @type {PageData} */
const page = JSON.parse(byId("data").textContent ?? "");
const games = page.puzzles.map((puzzle) => new Game(page.figures[puzzle.figure], puzzle));
const batchKey = `batch:${page.puzzles[0].id}:${games.length}`;
const message = new Message(draw);
let game = games[0];
let chosen = 0;
/** @type {Board} */
let board;
/** @type {Pad} */
let pad;
/** @type {Typing | null} */
let typing = null;

/** @type {(one: Game) => Game[]} */
const sameVersion = (one) => games.filter((other) => other.puzzle.version === one.puzzle.version);

const puzzleButtons = games.map((each, index) => {
  const number = sameVersion(each).indexOf(each) + 1;
  if (number === 1 && each.puzzle.version) add("h3", byId("puzzles")).textContent = each.puzzle.version;
  const button = addButton(byId("puzzles"), "", () => {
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
      put(entry);
      if (byKey) board.cells[chosen].focus();
    },
    onCharacter: type,
  });
  measure(byId("board"), { "number-size": puzzle.numberSize });
  write(byId("rule"), puzzle.rule);
  write(byId("sum"), puzzle.sum === null || puzzle.hidesSum ? "" : say("page-sum", { sum: printed(puzzle.sum, puzzle.notation) }));
  const place = games.length > 1 ? say("page-place", { number: puzzleButtons[games.indexOf(game)].number, all: sameVersion(game).length }) : say("page-menu");
  byId("place").textContent = place;
  if (puzzle.dots) add("span", byId("place"), "dots").textContent = "●".repeat(puzzle.dots).padEnd(3, "○");
  chosen = Math.max(0, entries.includes(null) ? entries.indexOf(null) : puzzle.clues.indexOf(null));
  tell(ending(game));
}

/** @param {number} cell */
function choose(cell) {
  [chosen, typing] = [cell, null];
  if (message.remark) message.remark.next = undefined;
  draw();
}

/** @param {Remark | null} remark */
function tell(remark) {
  typing = null;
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
  typing ??= new Typing(game, chosen);
  typing.add(character, Date.now());
  byId("unsaved").hidden = save(game);
  const refusal = { parts: [{ text: say(game.puzzle.takesAny ? "page-no-number" : "page-not-listed", { text: typing.text }) }] };
  message.set(typing.state() === "refused" ? refusal : ending(game));
  draw();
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
  const next = message.remark?.next;
  if (next !== undefined && !message.hasMore()) chosen = next;
  const draft = typing && typing.state() !== "refused" && (game.puzzle.takesAny || typing.state() === "under way") ? typing.text : null;
  message.draw(game.puzzle.rule, offers());
  board.draw(game, chosen, message.part(), draft);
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
  openPuzzle(0);
  scrollTo(0, 0);
}

const actions = {
  erase: () => put(null),
  undo: () => change(() => game.undo()),
  redo: () => change(() => game.redo()),
  reset: () => change(() => game.reset()),
  check: () => tell(verdict(game)),
  hint: () => (message.hasMore() ? message.turn(1) : tell(hint(game))),
  clear: () => confirm(say("page-clear-sure")) && clearPage(),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

document.addEventListener("keydown", (event) => {
  const [key, isOnBoard] = [event.key.toLowerCase(), byId("board").contains(document.activeElement)];
  const arrow = ARROWS[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (event.altKey || (key !== "z" && key !== "y")) return;
    actions[key === "y" || event.shiftKey ? "redo" : "undo"]();
  } else if (arrow && isOnBoard) {
    choose(board.neighbour(chosen, arrow));
    board.cells[chosen].focus();
  } else if (key === "backspace" || key === "delete") {
    actions.erase();
  } else if (/^[\d.,/-]$/.test(key) || (key === " " && isOnBoard && typing && game.puzzle.notation.fractions)) {
    type(key.replace(",", "."));
  } else {
    return;
  }
  event.preventDefault();
});
// Firefox presses a button when the space bar comes up, even if its going down was taken as typing.
byId("board").addEventListener("keyup", (event) => event.key === " " && typing && event.preventDefault());

addEventListener("resize", () => board.fit());
addEventListener("storage", ({ key }) => {
  const changed = games.filter(({ puzzle }) => key === null || key.endsWith(`:${puzzle.id}`));
  changed.forEach(restore);
  if (changed.includes(game)) tell(ending(game));
  else draw();
});

byId("batch").hidden = games.length === 1;
games.forEach(restore);
openPuzzle(Number(recall(batchKey).index ?? 0));
