// Exact numbers. Each is a whole number of its puzzle's units.

/* exported show */
"use strict";

/** @type {(a: bigint, b: bigint) => bigint} */
const commonDivisor = (a, b) => (b === 0n ? a : commonDivisor(b, a % b));

/**
 * A total, in the style of its puzzle's numbers.
 * @param {bigint} units
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function show(units, puzzle) {
  const denominator = BigInt(puzzle.denominator);
  if (units < 0n) return `-${show(-units, puzzle)}`;
  if (units % denominator === 0n) return `${units / denominator}`;
  if (puzzle.fractions) {
    const divisor = commonDivisor(units, denominator);
    return `${units / divisor}/${denominator / divisor}`;
  }
  let text = `${units / denominator}.`;
  for (let rest = units % denominator; rest > 0n; rest = (rest * 10n) % denominator) {
    text += (rest * 10n) / denominator;
  }
  return text;
}
