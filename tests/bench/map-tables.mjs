// The tables that the default map is judged on, with a part of each kept aside as new rows.

import { toRows } from '../../dist/index.js';
import { GOALS, hasOilFlow, real, reshuffled, split } from '../support/real.mjs';
import { publicTable } from './public-tables.mjs';

const PUBLIC_TABLES = {
  letter: 'LetterRecognition',
  satellite: 'Satellite',
  credit: 'credit_data',
  attrition: 'attrition',
};

export const mapTableNames = [
  ...Object.keys(real).filter((name) => name !== 'oil' || hasOilFlow),
  ...Object.keys(PUBLIC_TABLES),
];

/** Every method gets, and is judged in, the features and the units that our map chooses. */
export function mapTable(lab, name) {
  const given = real[name] ? undefined : publicTable(PUBLIC_TABLES[name]);
  const { x, labels } = given ? reshuffled({ x: given.x, labels: given.targets }, 1) : real[name]();
  const rows = GOALS[name]?.rows ?? Math.round(x.length * (given ? 0.8 : 1));
  const model = lab.initGtm(x.slice(0, rows), { start: 'pca' });
  const scaled = (row) => row.map((value, j) => (value - model.mean[j]) / model.scale[j]);
  // Read afresh as numbers, the indicators of a category would be scaled a second time.
  const options = model.levels ? { standardize: false } : {};
  return { ...split({ x: toRows(lab.fill(model, x)).map(scaled), labels }, rows), options };
}
