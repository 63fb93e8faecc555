import { literal } from '../../elements/program.js';
import { digitsProgram, type Labelled, loadDigits } from '../digits.js';

/** Every fifth digit is kept aside. */
const ASIDE = 5;
/** The pixels' mean and deviation, near enough. */
const CENTRE = 2;
const SPREAD = 4;

export interface Inputs {
  training: Labelled;
  aside: Labelled;
  /** Of the digits kept aside, as they were drawn. */
  pictures: number[][];
}

let loading: Promise<Inputs> | undefined;

/** The digits, with pixels whose typical size is 1. */
export function loadInputs(): Promise<Inputs> {
  loading ??= loadDigits().then(({ rows, labels }) => {
    const scaled = rows.map((row) => row.map((pixel) => (pixel - CENTRE) / SPREAD));
    const part = <Item>(items: Item[], isAside: boolean): Item[] =>
      items.filter((_, index) => (index % ASIDE === 0) === isAside);
    const [training, aside] = [false, true].map((isAside) => ({
      rows: part(scaled, isAside),
      labels: part(labels, isAside),
    }));
    return { training, aside, pictures: part(rows, true) };
  });
  return loading;
}

/** Code that gives `training` and `aside`, each as `[rows, labels]`, after `preamble`. */
export function inputsProgram(preamble: string): string {
  return `${digitsProgram(preamble)}const scaled = x.map((row) => row.map((pixel) => (pixel - ${CENTRE}) / ${SPREAD}));
const labels = x.map((_, i) => Math.floor((10 * i) / x.length));
const [training, aside] = ${literal([false, true])}.map((isAside) =>
  [scaled, labels].map((list) => list.filter((_, i) => (i % ${ASIDE} === 0) === isAside)));
`;
}
