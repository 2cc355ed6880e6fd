// The page itself: it draws a game, and turns taps and keys into moves. Text only ever goes in by textContent.

/* global Game, ending, hint, recall, remember, restore, save, show, tally, verdict */
"use strict";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const SIGNS = { open: "", full: "", right: " ✓", off: " ✗" };
const STATES = { open: " so far", full: "", right: " ✓ right", off: " ✗ off" };
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Page} */
const page = JSON.parse(byId("data").textContent ?? "");
const games = page.puzzles.map((puzzle) => new Game(page, puzzle));
const batchKey = `batch:${page.puzzles[0].id}:${games.length}`;
let game = games[0];
let chosen = 0;
/** The characters typed into the chosen cell, and whether they have made a move yet. */
let typing = { text: "", hasMoved: false };

/**
 * @param {string} tag
 * @param {HTMLElement} parent
 * @param {string} [text]
 * @param {(event: MouseEvent) => void} [onClick]
 * @returns {HTMLElement}
 */
function add(tag, parent, text = "", onClick) {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  if (onClick) element.addEventListener("click", onClick);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function measure(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${length}`);
}

const cellButtons = page.cells.map(({ name, at: [x, y] }, cell) => {
  const button = add("button", byId("board"), "", (event) => {
    choose(cell);
    // Enter and Space come as a click with no count. They go on to the numbers, as a finger would.
    if (event.detail === 0) byId("numbers").querySelector("button")?.focus();
  });
  button.dataset.name = name;
  measure(button, { x, y });
  button.addEventListener("focus", () => choose(cell));
  button.addEventListener("keydown", onCellKey);
  return button;
});

const lineViews = page.lines.map(({ badge }) => {
  const total = badge && add("span", byId("board"));
  total?.setAttribute("aria-hidden", "true");
  if (total && badge) measure(total, { x: badge[0], y: badge[1] });
  return { total, item: add("li", byId("lines")) };
});

const puzzleButtons = games.map((_, index) => add("button", byId("puzzles"), "", () => openPuzzle(index)));

/** @param {number} cell */
function choose(cell) {
  chosen = cell;
  typing = { text: "", hasMoved: false };
  cellButtons.forEach((button, index) => button.classList.toggle("chosen", index === chosen));
}

/** @param {number} index */
function openPuzzle(index) {
  game = games[index] ?? games[0];
  const { rule, numbers, numberSize, clues } = game.puzzle;
  byId("unsaved").hidden = remember(batchKey, { index });
  byId("rule").textContent = rule;
  byId("heading").textContent = games.length > 1 ? `Puzzle ${games.indexOf(game) + 1} of ${games.length}` : "Puzzle";
  measure(byId("board"), { "number-size": numberSize });
  byId("numbers").replaceChildren();
  numbers.forEach(({ label }, entry) =>
    add("button", byId("numbers"), label, (event) => {
      put(entry);
      choose(chosen);
      if (event.detail === 0) cellButtons[chosen].focus();
    }),
  );
  choose(Math.max(0, game.entries.includes(null) ? game.entries.indexOf(null) : clues.indexOf(null)));
  draw(ending(game));
}

/**
 * @param {Entry} entry
 * @param {boolean} [amends]
 */
function put(entry, amends) {
  if (game.puzzle.clues[chosen] === null) change(() => game.put(chosen, entry, amends));
  else draw({ texts: [`${page.cells[chosen].name} is a clue, so it stays. Choose another cell.`] });
}

/** @param {() => void} move */
function change(move) {
  move();
  byId("unsaved").hidden = save(game);
  draw(ending(game));
}

/** @param {KeyboardEvent} event */
function onCellKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    cellButtons[neighbour(arrow)].focus();
  } else if (event.key === "Backspace" || event.key === "Delete") {
    choose(chosen);
    put(null);
  } else if (/^[\d.,/-]$/.test(event.key)) {
    type(event.key.replace(",", "."));
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * A character carries on the number being typed if it can, and otherwise starts a new one.
 * @param {string} character
 */
function type(character) {
  const labels = game.puzzle.numbers.map((number) => number.label);
  const starts = (/** @type {string} */ text) => labels.some((label) => label.startsWith(text));
  if (!starts(typing.text + character)) typing = { text: "", hasMoved: false };
  if (!starts(typing.text + character)) return draw({ texts: [`None of the numbers starts with ${character}.`] });
  typing.text += character;
  if (labels.includes(typing.text)) {
    put(labels.indexOf(typing.text), typing.hasMoved);
    typing.hasMoved = true;
  }
}

/**
 * @param {[number, number]} direction
 * @returns {number} The nearest cell that way, with straight ahead preferred.
 */
function neighbour([dx, dy]) {
  const [fromX, fromY] = page.cells[chosen].at;
  const costs = page.cells.map(({ at: [x, y] }) => {
    const ahead = (x - fromX) * dx + (y - fromY) * dy;
    return ahead > 0.1 ? ahead + 2 * Math.abs((x - fromX) * dy - (y - fromY) * dx) : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? chosen : costs.indexOf(least);
}

/** @param {Remark | null} remark */
function draw(remark) {
  if (remark?.next !== undefined) choose(remark.next);
  drawCells([...game.repeated(), ...(remark?.faulty ?? [])]);
  drawLines();
  byId("numbers").querySelectorAll("button").forEach((button, entry) => {
    button.classList.toggle("used", game.copiesLeft(entry) <= 0);
    button.setAttribute("aria-label", `${button.textContent}${game.copiesLeft(entry) <= 0 ? ", used" : ""}`);
  });
  puzzleButtons.forEach((button, index) => {
    const isSolved = games[index].found.length > 0;
    button.textContent = `${index + 1}${isSolved ? " ✓" : ""}`;
    button.setAttribute("aria-label", `Puzzle ${index + 1}${isSolved ? ", solved" : ""}`);
    button.setAttribute("aria-current", `${games[index] === game}`);
  });
  byId("tally").textContent = tally(game);
  const message = byId("message");
  message.replaceChildren();
  remark?.texts.forEach((text) => add("p", message, text));
  if (remark?.earlier?.length) {
    const details = add("details", message);
    add("summary", details, "What we worked out earlier");
    remark.earlier.forEach((text) => add("p", details, text));
  }
}

/** @param {number[]} faulty */
function drawCells(faulty) {
  cellButtons.forEach((button, cell) => {
    const entry = game.entries[cell];
    const label = entry === null ? "" : game.puzzle.numbers[entry].label;
    const marks = [game.puzzle.clues[cell] === null ? "" : "clue", faulty.includes(cell) ? "fault" : ""].filter(Boolean);
    button.textContent = label;
    button.className = ["cell", ...marks, cell === chosen ? "chosen" : ""].join(" ");
    button.setAttribute("aria-label", [`Cell ${page.cells[cell].name}`, label || "empty", ...marks].join(", "));
  });
}

function drawLines() {
  game.lines().forEach(({ total, isEmpty, state }, line) => {
    const { item, total: badge } = lineViews[line];
    item.textContent = `${page.lines[line].name}: ${isEmpty ? "empty" : show(total, game.puzzle) + STATES[state]}`;
    item.className = state;
    if (badge) {
      badge.textContent = isEmpty ? "" : show(total, game.puzzle) + SIGNS[state];
      badge.className = `badge ${state}`;
    }
  });
}

const actions = {
  erase: () => put(null),
  undo: () => change(() => game.undo()),
  reset: () => change(() => game.reset()),
  check: () => draw(verdict(game)),
  hint: () => draw(hint(game)),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "z") return;
  choose(chosen);
  actions.undo();
});

byId("board").className = page.shape;
measure(byId("board"), { across: page.size[0], down: page.size[1] });
byId("batch").hidden = games.length === 1;
games.forEach(restore);
openPuzzle(Number(recall(batchKey).index ?? 0));
