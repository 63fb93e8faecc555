import { range } from 'd3-array';
import type { Gtm, Label } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { counted, percent } from '../../ui/format.js';
import { notices } from '../ui/messages.js';
import { amount } from '../ui/numbers.js';
import { clipped, dataTable, scrollBox } from '../ui/tables.js';
import { type FilePredictions, UNUSUAL_BELOW } from './file-predictions.js';

const ROWS_LISTED = 10;

/** Rounding must not claim a certainty. */
const chance = (probability: number): string => (probability > 0.99 ? '>99%' : percent(probability));

/** The unusual rows come first, then the file's first rows. */
function listing(forecast: FilePredictions, isClasses: boolean): TemplateResult {
  const { table, features, records, name, values, uncertainty, unusual } = forecast;
  const rows = new Set([
    ...unusual.slice(0, ROWS_LISTED / 2),
    ...range(Math.min(records.length, ROWS_LISTED)),
  ]);
  const names = table.columns.find(({ kind, gaps }, place) => {
    const isSpare =
      table.firstChoice.roles[place] === 'unused' && !features.some((feature) => feature.place === place);
    return isSpare && 2 * gaps < records.length && (kind === 'id' || kind === 'text');
  })?.name;
  const cells = (row: number): unknown[] => [
    [
      clipped(names ? (records[row][names] ?? `Line ${table.lines[row]}`) : table.lines[row]),
      unusual.includes(row) ? html` <b class="flag">Unusual</b>` : '',
    ],
    isClasses ? clipped(values[row]) : amount(Number(values[row])),
    isClasses ? chance(uncertainty.values[row]) : `± ${amount(uncertainty.values[row])}`,
  ];
  const headings = [clipped(names ?? 'Line'), name, uncertainty.name];
  return scrollBox(
    'Some predictions',
    dataTable(headings, [...rows].slice(0, ROWS_LISTED).map(cells)),
    'predictions',
  );
}

export function predictionsView(forecast: FilePredictions, model: Gtm, classes?: Label[]): TemplateResult {
  const { table, records, name, unusual } = forecast;
  const flagged =
    unusual.length === 0
      ? 'None is unusual.'
      : `${unusual.length.toLocaleString('en')} ${unusual.length === 1 ? 'is' : 'are'} unusual.`;
  return html`<p class="conclusion" role="status">Predicted for ${counted(records.length, 'row')} of <b>${table.name}</b>. ${flagged}</p>
    ${notices(forecast.notices)} ${listing(forecast, classes !== undefined)}
    <p class="caption">
      ${records.length > ROWS_LISTED ? 'The download has every row.' : ''} A row is unusual if the map finds it less likely
      than ${percent(1 - UNUSUAL_BELOW)} of ordinary rows, and its prediction then deserves little trust.
    </p>
    <initlab-map class="small" controls="search color select unusual save" .data=${records} .model=${model}
      .color=${name} .classes=${classes}></initlab-map>`;
}
