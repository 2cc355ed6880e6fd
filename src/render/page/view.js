// The page itself: it turns taps and keys into moves, and has the other scripts draw what follows.

import { ARROWS, Board } from "./board.js";
import { ending, hint, tally, unused, verdict, worked } from "./coach.js";
import { add, addButton, byId, measure, write } from "./elements.js";
import { isCollected, plainEntry, plainTerms, readTerms, withLetters } from "./expressions.js";
import { Game } from "./game.js";
import { Message } from "./message.js";
import { hasLetters, plain, printed } from "./numbers.js";
import { Pad, signsOf } from "./pad.js";
import { clear, restore, restorePage, save, saveOpen } from "./storage.js";
import { Typing, readTyped } from "./typing.js";
import { say } from "./words.js";

/** In pixels: type of 18 points, and a cell that holds its name and a fraction in that. */
const LARGE = { type: 24, cell: 104 };

/** @type {PageData} */
const page = JSON.parse(byId("data").textContent ?? "");
page.puzzles.filter(({ algebra }) => algebra).forEach(makePlain);
const games = page.puzzles.map((puzzle) => new Game(page.figures[puzzle.figure], puzzle));
const signs = signsOf(page.puzzles);
const message = new Message(draw);
const typing = new Typing({ enter, mayType, takes, draw, focus: () => board.cells[chosen].focus({ preventScroll: true }) });
let game = games[0];
let chosen = 0;
/** @type {Board} */
let board;
/** @type {Pad} */
let pad;

/** @type {(one: Game) => Game[]} */
const sameVersion = (one) => games.filter((other) => other.puzzle.place.sheet === one.puzzle.place.sheet);

const puzzleButtons = games.map((each, index) => {
  const number = sameVersion(each).indexOf(each) + 1;
  if (number === 1 && each.puzzle.place.sheet) add("h3", byId("puzzles")).textContent = each.puzzle.place.sheet;
  const button = addButton(byId("puzzles"), "", () => {
    openPuzzle(index);
    board.cells[chosen].focus();
    scrollTo(0, 0);
  });
  return { number, button };
});

/** @param {Puzzle} puzzle Its expressions get the one form that entries have, so that they compare as text. */
function makePlain(puzzle) {
  puzzle.clues = puzzle.clues.map((clue) => plainEntry(clue, puzzle.notation));
  puzzle.sum = plainEntry(puzzle.sum, puzzle.notation);
  for (const number of puzzle.numbers) number[0] = plainEntry(number[0], puzzle.notation) ?? number[0];
}

/** @param {number} index */
function openPuzzle(index) {
  game = games[index] ?? games[0];
  const { puzzle, entries } = game;
  byId("unsaved").hidden = saveOpen(games, index);
  board = new Board(game.figure, document.querySelectorAll("template")[puzzle.figure], (cell, byKey) => {
    choose(cell);
    if (byKey) byId("numbers").querySelector("button")?.focus();
  });
  document.body.classList.toggle("large", puzzle.isLarge);
  if (puzzle.isLarge) board.least = Math.max(LARGE.cell, LARGE.type / puzzle.numberSize);
  byId("question").textContent = puzzle.question;
  pad = new Pad(puzzle, signs, typing, put);
  measure(byId("board"), { "number-size": puzzle.numberSize });
  write(byId("rule"), puzzle.rule);
  const place = games.length > 1 ? say("page-place", { number: puzzleButtons[games.indexOf(game)].number, all: sameVersion(game).length }) : say("page-menu");
  byId("place").textContent = place;
  byId("sheet").textContent = puzzle.place.sheet;
  if (puzzle.dots) add("span", byId("place"), "dots").textContent = "●".repeat(puzzle.dots).padEnd(3, "○");
  chosen = Math.max(0, entries.includes(null) ? entries.indexOf(null) : puzzle.clues.indexOf(null));
  tell(puzzle.place.isExample && game.history.length === 0 ? worked(game) : closing());
}

/** @param {number} cell */
function choose(cell) {
  typing.finish();
  message.isLeft ||= cell !== chosen;
  chosen = cell;
  draw();
}

/** @param {Remark | null} remark */
function tell(remark) {
  chosen = remark?.next ?? chosen;
  message.set(remark);
  draw();
}

/** @returns {Game | undefined} The next on this sheet that is still to be solved. */
function unsolved() {
  const others = sameVersion(game);
  const inTurn = [...others.slice(others.indexOf(game)), ...others];
  return inTurn.find((other) => other.found.length === 0 && !other.puzzle.place.isExample);
}

/** @returns {Remark | null} What to say of a full figure, and of the last on its sheet. */
function closing() {
  const remark = ending(game);
  const isLast = game.isWon() && sameVersion(game).length > 1 && !unsolved();
  return remark && isLast ? { parts: [{ text: `${remark.parts[0].text} ${game.puzzle.question ?? say("page-all-solved")}` }] } : remark;
}

/** @param {() => void} move */
function change(move) {
  move();
  byId("unsaved").hidden = save(game);
  tell(closing());
}

/** @returns {boolean} Whether the chosen cell takes a number. If not, it says why. */
function mayType() {
  const isClue = game.puzzle.clues[chosen] !== null;
  tell(isClue ? { parts: [{ text: say("page-clue-stays", { cell: game.figure.cells[chosen].name }) }] } : null);
  return !isClue;
}

/** @param {Entry} entry */
function put(entry) {
  if (mayType()) change(() => game.put(chosen, entry));
}

/** @type {(key: string) => boolean} With algebra, any letter counts as typing, so that a wrong one is not dropped. */
function takes(key) {
  return Boolean(game.puzzle.algebra) && [...key].length === 1 && (hasLetters(key) || "+()*^".includes(key));
}

/**
 * An expression that is right, but is not collected or still has a letter to find, stays in its cell as working.
 * @param {string} typed
 * @param {Algebra} algebra
 * @returns {boolean}
 */
function enterExpression(typed, { letters, keepsLetters }) {
  const text = typed.replace(/,/g, ".").replace(/\p{L}/gu, (letter) => Object.keys(letters).find((own) => own.toLowerCase() === letter.toLowerCase()) ?? letter);
  const terms = readTerms(text);
  if (!terms || [...terms.keys()].some((letter) => letter !== "" && !(letter in letters))) {
    tell({ parts: [{ text: say("page-no-expression", { text: typed, letters: Object.keys(letters).join(", ") }) }] });
    return false;
  }
  const entry = plainTerms(withLetters(terms, letters), game.puzzle.notation);
  const isRight = entry === game.solution(0)[chosen];
  if (keepsLetters && (isCollected(text) || !isRight)) {
    put(entry);
  } else if (mayType()) {
    change(() => {
      game.put(chosen, null);
      game.working[chosen] = text;
    });
    const next = isCollected(text) ? say("page-find-letter") : say("page-uncollected");
    if (game.puzzle.solutions.length === 1) tell({ parts: [isRight ? { text: next } : { text: say("page-expression-wrong", { text: typed }), faulty: [chosen] }] });
  }
  return true;
}

/**
 * @param {string} text
 * @returns {boolean}
 */
function enter(text) {
  if (game.puzzle.algebra && hasLetters(text)) return enterExpression(text, game.puzzle.algebra);
  const { takesAny, times, allowsNegatives, numbers, notation } = game.puzzle;
  const value = readTyped(text, notation);
  const entry = value && plain(value, notation);
  const isOutside = times && value !== null && (value.top === 0n || (value.top < 0n && !allowsNegatives));
  const isAllowed = text === "" || (entry !== null && ((takesAny && !isOutside) || numbers.some(([number]) => number === entry)));
  if (isAllowed) put(entry);
  else tell({ parts: [{ text: say(entry === null ? "page-no-number" : "page-not-listed", { text }) }] });
  return isAllowed;
}

/** @returns {string} What the message shows while there is nothing to say. */
function standing() {
  if (typing.text !== "") return say(pad.isKeypad ? "page-press-ok" : "page-press-enter");
  return (pad.isKeypad && unused(game)) || game.puzzle.rule;
}

/** @returns {Offer[]} Where to go from a solved puzzle, or from the example. */
function offers() {
  if (!game.isWon() && !message.part()?.placed) return [];
  const { solutions, shapes } = game.puzzle;
  const next = unsolved();
  if (next) return [{ label: say("page-next"), act: () => openPuzzle(games.indexOf(next)) }];
  const hasMore = solutions.length === 0 || game.shapesFound().size < new Set(shapes).size;
  return hasMore ? [{ label: say("page-another"), act: actions.reset }] : [];
}

function draw() {
  const part = message.part();
  if (part?.provesSum && !game.knowsSum) {
    game.knowsSum = true;
    save(game);
  }
  const sum = game.puzzle.algebra?.sum ?? game.toldSum();
  write(byId("sum"), sum === null ? "" : say(game.puzzle.times ? "page-product" : "page-sum", { sum: printed(sum, game.puzzle.notation) }));
  message.draw(standing(), typing.text === "" ? offers() : []);
  board.draw(part?.placed ? game.with(part.placed) : game, chosen, part, typing.text || null);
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
  clear(games);
  openPuzzle(0);
  scrollTo(0, 0);
}

const actions = {
  erase: () => put(null),
  undo: () => change(() => game.undo()),
  redo: () => change(() => game.redo()),
  reset: () => change(() => game.reset()),
  check: () => tell(verdict(game)),
  hint: () => tell(message.remark?.higher ?? hint(game)),
  place: () => byId("more").scrollIntoView(),
  clear: () => confirm(say("page-clear-sure")) && clearPage(),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key has done all that it should.
 */
function press({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const arrow = ARROWS[key];
  if (ctrlKey || metaKey || altKey) {
    const letter = key.toLowerCase();
    const isTravel = !altKey && (letter === "z" || letter === "y");
    if (isTravel) byId(letter === "y" || shiftKey ? "redo" : "undo").click();
    return isTravel;
  }
  if (arrow && !document.activeElement?.closest("#more, #message")) {
    choose(board.neighbour(chosen, arrow));
    board.cells[chosen].focus();
    return true;
  }
  const completes = (key === "Enter" || key === "Tab") && typing.text !== "" && byId("board").contains(document.activeElement);
  if (completes) typing.finish();
  return completes ? key === "Enter" : typing.press(key);
}

document.addEventListener("keydown", (event) => press(event) && event.preventDefault());
addEventListener("resize", () => board.fit());
addEventListener("storage", ({ key }) => {
  const changed = games.filter(({ puzzle }) => key === null || key === `number-wheel:${puzzle.place.key}`);
  changed.forEach(restore);
  if (changed.includes(game)) tell(closing());
  else draw();
});

measure(byId("actions"), { letters: byId("actions").textContent?.replace(/\s/g, "").length ?? 1 });
byId("batch").hidden = games.length === 1;
openPuzzle(restorePage(games));
