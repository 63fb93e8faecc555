import { range } from 'd3-array';
import { cellAt } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { counted, percent } from '../../ui/format.js';
import { type Downloads, tableWith } from '../ui/downloads.js';
import { notices } from '../ui/messages.js';
import { amount } from '../ui/numbers.js';
import { clipped, dataTable, scrollBox } from '../ui/tables.js';
import type { FilePredictions } from './file-predictions.js';

const ROWS_LISTED = 10;

/** Rounding must not claim a certainty. */
function probabilityText(probability: number): string {
  return probability > 0.99 ? '>99%' : percent(probability);
}

function predictionsTable({ table, rowNames, predicted, doubt }: FilePredictions): TemplateResult {
  const isClasses = doubt.length === 1;
  const cellsOfRow = (row: number): unknown[] => {
    const doubts = doubt.map(({ values }) => values[row]);
    const answer = isClasses
      ? [clipped(cellAt(predicted, row)), probabilityText(doubts[0])]
      : [amount(predicted.values[row]), doubts.map(amount).join(' to ')];
    return [clipped(rowNames.nameOf(row)), ...answer];
  };
  const headings = [
    clipped(rowNames.heading),
    clipped(predicted.name),
    isClasses ? 'Probability' : 'Nine times in ten',
  ];
  const rows = range(Math.min(table.rows, ROWS_LISTED)).map(cellsOfRow);
  return scrollBox(`Predictions for ${table.name}`, dataTable(headings, rows), 'predictions');
}

/** The first rows' predictions, and the download of them all. */
export function predictionsView(predictions: FilePredictions, downloads: Downloads): TemplateResult {
  const { table, predicted, doubt } = predictions;
  const make = (): Promise<Blob> => tableWith(table, [predicted, ...doubt]);
  const more =
    table.rows > ROWS_LISTED ? `The first ${ROWS_LISTED} are below, and the download has them all.` : '';
  return html`<p class="conclusion" role="status">Predicted for ${counted(table.rows, 'row')} of <b>${table.name}</b>. ${more}</p>
    ${notices(predictions.notices)} ${predictionsTable(predictions)}
    ${downloads.render(table, [{ name: 'Predictions (CSV)', ending: '-predicted.csv', make }])}`;
}
