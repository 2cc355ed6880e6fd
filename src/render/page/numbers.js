// Exact numbers: reading what is typed, multiplying, and writing them as the puzzle does.

/** @type {(a: bigint, b: bigint) => bigint} */
const commonDivisor = (a, b) => (b === 0n ? (a < 0n ? -a : a) : commonDivisor(b, a % b));

/** @type {(top: bigint, bottom: bigint) => Exact} */
export const reduced = (top, bottom) => ({ top: top / commonDivisor(top, bottom), bottom: bottom / commonDivisor(top, bottom) });

/**
 * @param {string} text Such as "-7", "0.5", "3/2" or "1 1/2".
 * @returns {Exact | null}
 */
export function readNumber(text) {
  const [sign, digits] = text.startsWith("-") ? [-1n, text.slice(1)] : [1n, text];
  const decimal = /^(\d*)(?:\.(\d+))?$/.exec(digits);
  if (decimal && digits) {
    const [, whole, part = ""] = decimal;
    return reduced(sign * BigInt(whole + part), 10n ** BigInt(part.length));
  }
  const [, whole = "0", top, bottom] = /^(?:(\d+) )?(\d+)\/(0*[1-9]\d*)$/.exec(digits) ?? [];
  return top ? reduced(sign * (BigInt(whole) * BigInt(bottom) + BigInt(top)), BigInt(bottom)) : null;
}

/** @type {(entries: Entry[]) => Exact} */
export const productOf = (entries) =>
  entries.flatMap((entry) => readNumber(entry ?? "") ?? []).reduce((made, value) => reduced(made.top * value.top, made.bottom * value.bottom), reduced(1n, 1n));

/**
 * Each value has one plain form in a puzzle, so entries can be compared as text.
 * @param {Exact} value
 * @param {Notation} notation
 * @returns {string}
 */
export function plain({ top, bottom }, notation) {
  if (top < 0n) return `-${plain({ top: -top, bottom }, notation)}`;
  if (bottom === 1n) return `${top}`;
  const decimalsEnd = 10n ** BigInt(bottom.toString(2).length) % bottom === 0n;
  if (notation.fractions || !decimalsEnd) return `${top}/${bottom}`;
  let text = `${top / bottom}.`;
  for (let rest = top % bottom; rest > 0n; rest = (rest * 10n) % bottom) text += (rest * 10n) / bottom;
  return text;
}

/** @type {(text: string) => boolean} Shapes and emoji are letters too. */
export const hasLetters = (text) => /[\p{L}\p{So}]/u.test(text);

/** @type {(text: string) => string} With Unicode's italic letters, as the hints have them. */
export const inItalics = (text) =>
  text.replace(/[a-z]/gi, (letter) => (letter === "h" ? "ℎ" : String.fromCodePoint(letter.charCodeAt(0) + (letter < "a" ? 0x1d3f3 : 0x1d3ed))));

/** @type {(text: string, notation: Notation) => string} */
const printedExpression = (text, { comma }) =>
  inItalics(text.replace(/\((\d+\/\d+)\)/g, "$1").replace(/(\d)\/(\d)/g, "$1⁄$2").replace(/-/g, "−").replace(/\./g, comma ? "," : "."));

/**
 * @param {string} text A plain number or expression.
 * @param {Notation} notation
 * @returns {string} It in a textbook's notation, as the hints have it.
 */
export function printed(text, notation) {
  if (hasLetters(text)) return printedExpression(text, notation);
  const [before, after] = notation.unit ?? ["", ""];
  const [units, decimals = ""] = text.replace("-", "").split(".");
  const places = notation.cents && !units.includes("/") ? decimals.padEnd(2, "0") : decimals;
  const marked = places ? `${units}${notation.comma ? "," : "."}${places}` : units;
  const size = marked.replace(/(\d+)\/(\d+)/, (_, above, below) => {
    const times = notation.over && notation.over % below === 0 ? BigInt(notation.over / below) : 1n;
    const [top, bottom] = [times * BigInt(above), times * BigInt(below)];
    const whole = notation.mixed ? top / bottom : 0n;
    return whole > 0n ? `${whole}\u202f${top % bottom}⁄${bottom}` : `${top}⁄${bottom}`;
  });
  return `${text.startsWith("-") ? "−" : ""}${before}${size}${after}`;
}
