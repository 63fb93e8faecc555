// Links name this roll, so its points must never change.

const COUNT = 500;
const WIDTH = 16;
/** The roll is coloured in this many bands. */
const BANDS = 6;
const GOLDEN_SECTION = 0.618034;

/** The points are evenly spread: the angle's square grows with the length along the roll, and the golden ratio scatters the points across it. */
export const ROLL = Array.from({ length: COUNT }, (_, row) => {
  const angle = 1.5 * Math.PI * Math.sqrt(1 + (6 * row) / COUNT);
  const point = [angle * Math.cos(angle), WIDTH * ((row * GOLDEN_SECTION) % 1), angle * Math.sin(angle)];
  return point.map((cell) => Math.round(100 * cell) / 100 + 0);
});

/** Each point's band, counted along the roll. */
export const BAND_OF = ROLL.map((_, row) => Math.floor((BANDS * row) / COUNT));
