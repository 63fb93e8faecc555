import { digitsProgram, type LabelledTable, loadDigits } from '../digits.js';

/** One digit in this many is held out of training. */
const HELD_OUT_EVERY = 5;
/** These are the pixels' mean and standard deviation, near enough. */
const PIXEL_MEAN = 2;
const PIXEL_DEVIATION = 4;

export interface Inputs {
  training: LabelledTable;
  heldOut: LabelledTable;
  /** The held-out digits' pixels before scaling, for drawing. */
  pictures: number[][];
}

const isHeldOut = (_item: unknown, row: number): boolean => row % HELD_OUT_EVERY === 0;
const isTraining = (item: unknown, row: number): boolean => !isHeldOut(item, row);

let loading: Promise<Inputs> | undefined;

/** The digits, with pixels whose typical size is 1. */
export function loadInputs(): Promise<Inputs> {
  loading ??= loadDigits().then(({ rows, labels }) => {
    const scaled = rows.map((row) => row.map((pixel) => (pixel - PIXEL_MEAN) / PIXEL_DEVIATION));
    return {
      training: { rows: scaled.filter(isTraining), labels: labels.filter(isTraining) },
      heldOut: { rows: scaled.filter(isHeldOut), labels: labels.filter(isHeldOut) },
      pictures: rows.filter(isHeldOut),
    };
  });
  return loading;
}

/** Code that gives `training` and `aside`, each as `[rows, labels]`, after `preamble`. */
export function inputsProgram(preamble: string): string {
  return `${digitsProgram(preamble)}const scaled = x.map((row) => row.map((pixel) => (pixel - ${PIXEL_MEAN}) / ${PIXEL_DEVIATION}));
const labels = x.map((_, i) => Math.floor((10 * i) / x.length));
const [training, aside] = [false, true].map((isAside) =>
  [scaled, labels].map((list) => list.filter((_, i) => (i % ${HELD_OUT_EVERY} === 0) === isAside)));
`;
}
