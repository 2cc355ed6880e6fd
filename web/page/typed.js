// What is typed into a figure's cells, as one text. `8,,1` has every cell in turn. `@A=8,B=` has just those that differ
// from the puzzle file, by name, so that each number stays with its cell when the figure is changed.

export const BY_NAME = "@";

/** @type {(text: string) => Map<string, string>} No name holds a comma or an equals sign. */
const named = (text) => new Map(text.slice(1).split(",").filter(Boolean).map((pair) => /** @type {[string, string]} */ (pair.split("="))));

/** @type {(pairs: Iterable<string[]>) => string} */
const listed = (pairs) => BY_NAME + [...pairs].map((pair) => pair.join("=")).join(",");

/** @type {(names: string[], text: string) => string} Without what it has by name for other cells. */
export const onlyFor = (names, text) => (text.startsWith(BY_NAME) ? listed([...named(text)].filter(([name]) => names.includes(name))) : text);

export class Typed {
  /**
   * @param {string} text
   * @param {string[]} names The figure's cells.
   * @param {string[]} given What its file has in each.
   */
  constructor(text, names, given) {
    this.text = text;
    this.names = names;
    this.given = given;
    this.isByName = text.startsWith(BY_NAME);
    const byName = named(this.isByName ? text : "");
    const inTurn = text.split(",");
    this.cells = names.map((name, cell) => (this.isByName ? (byName.get(name) ?? given[cell]) : (inTurn[cell] ?? "")));
  }

  /**
   * @param {[number, string][]} changes
   * @returns {string} The text with these cells changed.
   */
  with(changes) {
    const cells = [...this.cells];
    const byName = named(this.isByName ? this.text : "");
    for (const [cell, entry] of changes) {
      cells[cell] = entry;
      if (entry === "" && this.given[cell] === "") byName.delete(this.names[cell]);
      else byName.set(this.names[cell], entry);
    }
    return this.isByName ? listed(byName) : cells.join(",").replace(/,+$/, "");
  }

  /** @returns {string} The same by name. */
  byName() {
    return listed(this.cells.flatMap((entry, cell) => (entry === this.given[cell] ? [] : [[this.names[cell], entry]])));
  }
}
