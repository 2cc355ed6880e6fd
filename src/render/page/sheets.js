// The ways to a puzzle: a booklet's choice of group and sheet, and the buttons of the puzzles.

import { add, addButton, byId } from "./elements.js";
import { say } from "./words.js";
/** @import { Game } from "./game.js" */

/** @type {(game: Game) => string} */
const sheetOf = ({ puzzle }) => puzzle.place.key.split(":")[0];

/** @type {(game: Game) => boolean} */
const isSolved = ({ found }) => found.length > 0;

/** @type {(game: Game) => boolean} An example need not be read. */
export const isToDo = (game) => !isSolved(game) && !game.puzzle.place.isExample;

export class Sheets {
  /**
   * @param {Game[]} games
   * @param {boolean} isBooklet It lists the puzzles of one sheet at a time.
   * @param {(game: Game) => void} open
   */
  constructor(games, isBooklet, open) {
    /** @type {Map<string, Game[]>} */
    this.sheets = new Map();
    for (const game of games) this.sheets.set(sheetOf(game), [...this.around(game), game]);
    this.isBooklet = isBooklet;
    this.open = open;
    this.groups = [...new Set(games.flatMap(({ puzzle }) => puzzle.place.group ?? []))];
    this.buttons = games.map((game) => {
      const number = this.around(game).indexOf(game) + 1;
      if (number === 1 && game.puzzle.place.sheet && !isBooklet) add("h3", byId("puzzles")).textContent = game.puzzle.place.sheet;
      return { game, number, button: addButton(byId("puzzles"), "", () => open(game)) };
    });
    byId("batch").hidden = games.length === 1;
    byId("other-sheet").hidden = !isBooklet;
  }

  /** @type {(game: Game) => Game[]} Those on its sheet. */
  around = (game) => this.sheets.get(sheetOf(game)) ?? [];

  /** @param {Game} current */
  draw(current) {
    for (const { game, number, button } of this.buttons) {
      button.hidden = this.isBooklet && sheetOf(game) !== sheetOf(current);
      button.textContent = `${number}${isSolved(game) ? " ✓" : ""}`;
      button.setAttribute("aria-label", say(isSolved(game) ? "page-puzzle-solved" : "page-puzzle", { number }));
      button.setAttribute("aria-current", `${game === current}`);
    }
  }

  /** @param {boolean} isChoosing */
  showChoice(isChoosing) {
    byId("choice").hidden = !isChoosing;
    byId("screen").hidden = byId("more").hidden = isChoosing;
    scrollTo(0, 0);
  }

  /** @param {string | null} group Its sheets are offered, with those that are for everybody. */
  choose(group) {
    const [groups, sheets] = [byId("groups"), byId("sheets")];
    const hasGroups = this.groups.length > 1;
    groups.replaceChildren();
    sheets.replaceChildren();
    for (const name of this.groups) {
      const button = addButton(groups, name, () => {
        this.choose(name);
        sheets.querySelector("button")?.focus({ preventScroll: true });
      });
      button.setAttribute("aria-current", `${name === group}`);
    }
    for (const games of this.sheets.values()) {
      const { place } = games[0].puzzle;
      if (hasGroups && place.group !== null && place.group !== group) continue;
      const start = games.some(isSolved) ? games.find(isToDo) : null;
      addButton(sheets, `${place.sheet}${games.some(isToDo) ? "" : " ✓"}`, () => this.open(start ?? games[0]));
    }
    byId("which-group").hidden = !hasGroups;
    byId("which-sheet").hidden = hasGroups && group === null;
    this.showChoice(true);
  }
}
