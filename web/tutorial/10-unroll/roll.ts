// Links name this roll, so its points must never change.

const COUNT = 500;
const WIDTH = 16;
const BANDS = 6;

/** Evenly spread: the angle's square grows with the length along the roll, and the golden ratio scatters the points across it. */
export const ROLL = Array.from({ length: COUNT }, (_, row) => {
  const angle = 1.5 * Math.PI * Math.sqrt(1 + (6 * row) / COUNT);
  const point = [angle * Math.cos(angle), WIDTH * ((row * 0.618034) % 1), angle * Math.sin(angle)];
  return point.map((cell) => Math.round(100 * cell) / 100 + 0);
});

/** How far along the roll each point is. */
export const BAND_OF = ROLL.map((_, row) => Math.floor((BANDS * row) / COUNT));
