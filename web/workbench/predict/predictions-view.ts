import { range } from 'd3-array';
import { type Column, cellAt, type Gtm, type Label } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { counted, percent } from '../../ui/format.js';
import { findColumn } from '../table/columns.js';
import { notices } from '../ui/messages.js';
import { amount } from '../ui/numbers.js';
import { clipped, dataTable, scrollBox } from '../ui/tables.js';
import { type FilePredictions, UNUSUAL_BELOW } from './file-predictions.js';

const ROWS_LISTED = 10;
const UNUSUAL_ROWS_LISTED = 5;

/** Rounding must not claim a certainty. */
function probabilityText(probability: number): string {
  return probability > 0.99 ? '>99%' : percent(probability);
}

/** The first column of IDs or of text that is neither a category nor a feature, and is mostly known. */
function findRowNames({ table, features, whole }: FilePredictions): Column | undefined {
  const featureIndices = new Set(features.map(({ index }) => index));
  const column = table.columns.find(({ kind, gaps }, index) => {
    const isUnused = table.firstChoice.roles[index] === 'unused' && !featureIndices.has(index);
    return isUnused && gaps < table.rows / 2 && (kind === 'id' || kind === 'text');
  });
  return findColumn(whole, column?.name);
}

/** The unusual rows come first, and then the file's first rows. */
function predictionsTable(predictions: FilePredictions, isClasses: boolean): TemplateResult {
  const { table, predicted, uncertainty, unusualRows } = predictions;
  const firstRows = range(Math.min(table.rows, ROWS_LISTED));
  const rows = [...new Set([...unusualRows.slice(0, UNUSUAL_ROWS_LISTED), ...firstRows])].slice(
    0,
    ROWS_LISTED,
  );
  const rowNames = findRowNames(predictions);
  const cellsOfRow = (row: number): unknown[] => {
    const line = table.lines[row];
    const name = rowNames ? (cellAt(rowNames, row) ?? `Line ${line}`) : line;
    const heading = [clipped(name), unusualRows.includes(row) ? html` <b class="flag">Unusual</b>` : ''];
    if (isClasses)
      return [heading, clipped(cellAt(predicted, row)), probabilityText(uncertainty.values[row])];
    return [heading, amount(predicted.values[row]), `± ${amount(uncertainty.values[row])}`];
  };
  const headings = [clipped(rowNames?.name ?? 'Line'), predicted.name, uncertainty.name];
  return scrollBox('Some predictions', dataTable(headings, rows.map(cellsOfRow)), 'predictions');
}

function describeUnusual(count: number): string {
  if (count === 0) return 'None is unusual.';
  return `${count.toLocaleString('en')} ${count === 1 ? 'is' : 'are'} unusual.`;
}

export function predictionsView(predictions: FilePredictions, model: Gtm, classes?: Label[]): TemplateResult {
  const { table, whole, predicted, unusualRows } = predictions;
  const unusual = describeUnusual(unusualRows.length);
  return html`<p class="conclusion" role="status">Predicted for ${counted(table.rows, 'row')} of <b>${table.name}</b>. ${unusual}</p>
    ${notices(predictions.notices)} ${predictionsTable(predictions, classes !== undefined)}
    <p class="caption">
      ${table.rows > ROWS_LISTED ? 'The download has every row.' : ''} A row is unusual if the map finds it less likely
      than ${percent(1 - UNUSUAL_BELOW)} of ordinary rows, and its prediction then deserves little trust.
    </p>
    <initlab-map class="small" controls="search color select unusual save" .data=${whole} .model=${model}
      .color=${predicted.name} .classes=${classes}></initlab-map>`;
}
