// What the random walks share.

/** A small generator of pseudo-random numbers, so that a walk can be run again. */
export function picker(seed) {
  return (choices) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return choices[Math.floor(seed / 7) % choices.length];
  };
}

/** Each item so many times, in a random order. */
export function shuffled(items, times, pick) {
  const left = Array(times).fill(items).flat();
  return Array.from({ length: left.length }, () => left.splice(pick([...left.keys()]), 1)[0]);
}
