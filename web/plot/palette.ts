import { clamp } from './frame.js';

export interface Palette {
  dark: boolean;
  /** A plot's background, and the colour of its text. */
  paper: string;
  ink: string;
  muted: string;
  /** Borders and zero lines take `rule`, and the other lines of a grid take the fainter `grid`. */
  rule: string;
  grid: string;
  /** The colour of a map; `ramp` runs along it, from one end to the other. */
  model: string;
  ramp: readonly [string, string];
  /** Okabe and Ito's colour-blind-safe hues first. Every class has a shape too. */
  classes: readonly string[];
}

export const LIGHT: Palette = {
  dark: false,
  paper: '#ffffff',
  ink: '#1d2129',
  muted: '#5b6270',
  rule: '#d5d7dc',
  grid: '#eff0f2',
  model: '#6a3fb5',
  ramp: ['#35208f', '#ea6aa6'],
  classes: '#0072b2 #dd8100 #009e73 #cc79a7 #4aa8e0 #c4441c #a39200 #332288 #7a7f88 #882255'.split(' '),
};

export const DARK: Palette = {
  dark: true,
  paper: '#1b1e25',
  ink: '#e9eaee',
  muted: '#a4aab7',
  rule: '#3c414d',
  grid: '#262a33',
  model: '#bba0f7',
  ramp: ['#8672f5', '#ffb8d9'],
  classes: '#4aa8e8 #f0a432 #2cc297 #e295c0 #a5dcff #f2714b #e3d84a #9488f0 #a9aeb8 #cf5a8e'.split(' '),
};

/** Text with a higher luma than this, out of 255, counts as light. */
const LIGHT_TEXT = 140;

/** Light text means a dark page, whichever way that page chose its theme. */
export function paletteOf(element: Element): Palette {
  // A canvas turns any CSS colour syntax into bytes.
  const probe = new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  probe.fillStyle = getComputedStyle(element).color;
  probe.fillRect(0, 0, 1, 1);
  const [red, green, blue] = probe.getImageData(0, 0, 1, 1).data;
  const luma = 0.3 * red + 0.6 * green + 0.1 * blue;
  return luma > LIGHT_TEXT ? DARK : LIGHT;
}

/** A negative index stands for a row with no class. */
export function classColour(palette: Palette, index: number): string {
  return index < 0 ? palette.muted : palette.classes[index % palette.classes.length];
}

/** The red, green and blue of a `#rrggbb` colour, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** Blends two `#rrggbb` colours: `share` 0 gives the first and 1 the second. */
export function mix(from: string, to: string, share: number): string {
  const amount = clamp(share, [0, 1]);
  const target = channelsOf(to);
  const channels = channelsOf(from).map((start, index) =>
    Math.round(start + (target[index] - start) * amount),
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The colour that ties a latent coordinate, from −1 to 1, to its node. */
export function latentColour(palette: Palette, coordinate: number): string {
  return mix(...palette.ramp, (coordinate + 1) / 2);
}
