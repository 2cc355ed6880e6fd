// The page itself: it turns taps and keys into moves, and has the other scripts draw what follows.

import { ARROWS, Board } from "./board.js";
import { ending, hint, tally, unused, verdict } from "./coach.js";
import { add, byId, measure, write } from "./elements.js";
import { isCollected, plainEntry, plainTerms, readTerms, withLetters } from "./expressions.js";
import { Game } from "./game.js";
import { answered, worked } from "./lesson.js";
import { Message } from "./message.js";
import { hasLetters, plain, printed } from "./numbers.js";
import { Pad, examplesOf, signsOf } from "./pad.js";
import { Sheets, isToDo } from "./sheets.js";
import { clear, restore, restorePage, save, saveOpen } from "./storage.js";
import { Typing, isShortcut, readTyped } from "./typing.js";
import { say } from "./words.js";

/** In pixels: type of 18 points, and a cell that holds its name and a fraction in that. */
const LARGE = { type: 24, cell: 104 };

/** @type {PageData} */
const page = JSON.parse(byId("data").textContent ?? "");
page.puzzles.filter(({ algebra }) => algebra).forEach(makePlain);
const games = page.puzzles.map((puzzle) => new Game(page.figures[puzzle.figure], puzzle));
const signs = signsOf(page.puzzles);
const message = new Message(turned);
const typing = new Typing({ enter, mayType, draw, focus: () => board.cells[chosen].focus({ preventScroll: true }) });
let game = games[0];
let chosen = 0;
/** @type {Board} */
let board;
/** @type {Pad} */
let pad;
/** What is said is a hint, which stays while its number is typed. */
let isHinting = false;
const sheets = new Sheets(games, page.isBooklet, (picked) => {
  openPuzzle(picked);
  board.cells[chosen].focus({ preventScroll: true });
});

const isLesson = () => game.puzzle.place.isExample && game.puzzle.solutions.length > 0;

/** @param {Puzzle} puzzle Its expressions get the one form that entries have, so that they compare as text. */
function makePlain(puzzle) {
  puzzle.clues = puzzle.clues.map((clue) => plainEntry(clue, puzzle.notation));
  puzzle.sum = plainEntry(puzzle.sum, puzzle.notation);
  for (const number of puzzle.numbers) number[0] = plainEntry(number[0], puzzle.notation) ?? number[0];
}

/** @param {Game} opened */
function openPuzzle(opened) {
  game = opened;
  const { puzzle, entries } = game;
  sheets.showChoice(false);
  byId("unsaved").hidden = saveOpen(games, games.indexOf(game));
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
  const place = games.length > 1 ? say("page-place", { number: sheets.around(game).indexOf(game) + 1, all: sheets.around(game).length }) : say("page-menu");
  byId("place").textContent = place;
  byId("sheet").textContent = puzzle.place.sheet;
  if (puzzle.dots) add("span", byId("place"), "dots").textContent = "●".repeat(puzzle.dots).padEnd(3, "○");
  chosen = Math.max(0, entries.includes(null) ? entries.indexOf(null) : puzzle.clues.indexOf(null));
  if (isLesson()) teach();
  else tell(closing());
}

function teach() {
  const isLast = sheets.around(game).length > 1 && !unsolved();
  message.set(worked(game, `${say("page-example-done")} ${isLast ? say("page-all-solved") : ""}`));
  turned();
}

/** Another part of the message is shown. */
function turned() {
  const part = message.part();
  chosen = part?.asks ?? chosen;
  if (isLesson() && !message.hasMore()) {
    game.remember(game.solution(0));
    byId("unsaved").hidden = save(game);
  }
  draw();
  if (part) board.reveal(part);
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
  isHinting = false;
  if (isLesson()) {
    message.aside = remark?.parts[0].text ?? "";
    return draw();
  }
  chosen = remark?.next ?? chosen;
  message.set(remark);
  turned();
}

/** @returns {Game | undefined} The next on this sheet that is still to be solved. */
function unsolved() {
  const others = sheets.around(game);
  const inTurn = [...others.slice(others.indexOf(game)), ...others];
  return inTurn.find(isToDo);
}

/** @returns {Remark | null} What to say of a full figure, and of the last on its sheet. */
function closing() {
  const remark = ending(game);
  const isLast = game.isWon() && sheets.around(game).length > 1 && !unsolved();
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
  if (isClue) tell({ parts: [{ text: say("page-clue-stays", { cell: game.figure.cells[chosen].name }) }] });
  else if (!isHinting) tell(null);
  return !isClue;
}

/** @param {Entry} entry */
function put(entry) {
  if (!mayType()) return;
  if (!isLesson()) return change(() => game.put(chosen, entry));
  const outcome = answered(game, message.remark?.parts.slice(message.index) ?? [], chosen, entry);
  message.turn(typeof outcome === "number" ? outcome : 0);
  if (typeof outcome === "string") tell({ parts: [{ text: outcome }] });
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
  if (isLesson() || (keepsLetters && (isCollected(text) || !isRight))) {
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
  else tell({ parts: [{ text: entry === null ? say("page-no-number", { text, examples: examplesOf(signs, notation) }) : say("page-not-listed", { text }) }] });
  return isAllowed;
}

/** @returns {string} What the message shows while there is nothing to say. */
function standing() {
  if (typing.text !== "") return say(pad.isKeypad ? "page-press-ok" : "page-press-enter");
  return (pad.isKeypad && unused(game)) || game.puzzle.rule;
}

/** @returns {Offer[]} Where to go from a solved puzzle, or from the example. */
function offers() {
  if (!game.isWon() && !isLesson()) return [];
  const { solutions, shapes } = game.puzzle;
  const next = unsolved();
  if (next) return [{ label: say("page-next"), act: () => openPuzzle(next) }];
  if (isLesson()) return [{ label: say("page-example-anew"), act: teach }];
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
  sheets.draw(game);
  byId("tally").textContent = tally(game);
  board.fit();
}

/** @param {number | null} index Of the puzzle that was open. */
function start(index) {
  if (index === null && page.isBooklet) sheets.choose(null);
  else openPuzzle(games[index ?? 0] ?? games[0]);
}

function clearPage() {
  clear(games);
  start(null);
}

function giveHint() {
  tell(message.remark?.higher ?? hint(game));
  isHinting = true;
}

const goOn = () => message.hasMore() && message.turn(1);

/** @type {Record<string, () => unknown>} What the buttons do in a worked example. */
const inLessons = { erase: () => {}, undo: () => message.index > 0 && message.turn(-1), redo: goOn, reset: teach, check: goOn, hint: goOn };

const actions = {
  erase: () => put(null),
  undo: () => change(() => game.undo()),
  redo: () => change(() => game.redo()),
  reset: () => change(() => game.reset()),
  check: () => tell(verdict(game)),
  hint: giveHint,
  "other-sheet": () => sheets.choose(game.puzzle.place.group),
  place: () => byId("more").scrollIntoView(),
  clear: () => confirm(say("page-clear-sure")) && clearPage(),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => ((isLesson() && inLessons[id]) || action)());

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key has done all that it should.
 */
function press(event) {
  const { key, altKey, shiftKey } = event;
  const arrow = ARROWS[key];
  if (byId("screen").hidden) return false;
  if (isShortcut(event)) {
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
addEventListener("resize", () => board?.fit());
addEventListener("storage", ({ key }) => {
  const changed = games.filter(({ puzzle }) => key === null || key === `number-wheel:${puzzle.place.key}`);
  changed.forEach(restore);
  if (byId("screen").hidden) return;
  if (changed.includes(game)) tell(closing());
  else draw();
});

measure(byId("actions"), { letters: byId("actions").textContent?.replace(/\s/g, "").length ?? 1 });
start(restorePage(games));
