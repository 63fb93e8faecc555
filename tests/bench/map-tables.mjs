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

/** Our map takes the table as it is. The peers get the rows as it encodes them, and all are judged on those. */
export function mapTable(lab, name) {
  const given = real[name] ? undefined : publicTable(PUBLIC_TABLES[name]);
  const table = given ? reshuffled({ x: given.x, labels: given.targets }, 1) : real[name]();
  const rows = GOALS[name]?.rows ?? Math.round(table.x.length * (given ? 0.8 : 1));
  const { x, labels, fresh } = split(table, rows);
  return { x, labels, fresh, encoded: toRows(lab.encode(lab.initGtm(x, { start: 'pca' }), x)) };
}
