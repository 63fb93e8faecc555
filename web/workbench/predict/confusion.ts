import { ascending, group, groupSort, sort } from 'd3-array';
import type { Label, PredictorValidation } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { clipped, scrollBox } from '../ui/tables.js';

const MOST_CLASSES_SHOWN = 10;
const OTHERS = 'All others';
/** Text keeps its contrast over a tint of this strength. */
const STRONGEST_TINT_PERCENT = 40;

/** The commonest classes have their own rows and columns, and the rest share the last. */
function confusionCounts({ actual, predictions }: PredictorValidation): {
  names: string[];
  counts: number[][];
} {
  const commonestFirst = groupSort(
    actual,
    (rows) => -rows.length,
    (label) => label,
  );
  const shown = sort(commonestFirst.slice(0, MOST_CLASSES_SHOWN), ascending);
  const placeOf = (label: Label): number => (shown.includes(label) ? shown.indexOf(label) : shown.length);
  const hasOthers = [...actual, ...predictions].some((label) => !shown.includes(label));
  const names = [...shown.map(String), ...(hasOthers ? [OTHERS] : [])];
  const rowsByCell = group(
    actual.keys(),
    (row) => placeOf(actual[row]),
    (row) => placeOf(predictions[row]),
  );
  const counts = names.map((_, truth) =>
    names.map((_, guess) => rowsByCell.get(truth)?.get(guess)?.length ?? 0),
  );
  return { names, counts };
}

/** A confusion matrix, in which each cell is tinted by its share of its row. */
export function confusionTable(validation: PredictorValidation): TemplateResult {
  const { names, counts } = confusionCounts(validation);
  const rowOf = (row: number[], truth: number): TemplateResult => {
    const total = row.reduce((sum, count) => sum + count, 0) || 1;
    const cells = row.map((count, guess) => {
      const style = `--tint: ${(STRONGEST_TINT_PERCENT * count) / total}%`;
      const className = count === 0 ? 'quiet' : guess === truth ? 'right' : 'wrong';
      return html`<td class=${className} .style=${style}>${count.toLocaleString('en')}</td>`;
    });
    return html`<tr><th scope="row">${clipped(names[truth])}</th>${cells}</tr>`;
  };
  const table = html`<table class="data">
    <thead>
      <tr><th scope="col" rowspan="2">Actual</th><th scope="colgroup" colspan=${names.length}>Predicted</th></tr>
      <tr>${names.map((name) => html`<th scope="col">${clipped(name)}</th>`)}</tr>
    </thead>
    <tbody>${counts.map(rowOf)}</tbody>
  </table>`;
  return scrollBox('Actual and predicted classes', table, 'confusion');
}
