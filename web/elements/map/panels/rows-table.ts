// The selected rows, a page at a time.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button } from '../../../ui/controls.js';
import { download } from '../../../ui/download.js';
import { exportRows } from '../model/export.js';
import type { MappedTable } from '../model/mapped-table.js';
import { columnsToList } from '../state/rows.js';
import type { Scene } from '../state/scene.js';
import { cellsOf } from '../table/row.js';
import type { GivenColumn } from '../table/table.js';
import { cellText, givenCellText } from '../table/text.js';
import { countText } from '../words.js';
import { rowButton, rowPicture } from './parts.js';

const ROWS_PER_PAGE = 10;
const MOST_COLUMNS = 40;

function alignmentOf({ parts: [{ levels, isDate }] }: GivenColumn): unknown {
  return levels || isDate ? nothing : 'number';
}

function tableOf(scene: Scene, mapped: MappedTable, columns: GivenColumn[], rows: number[]): TemplateResult {
  const heading = (column: GivenColumn): TemplateResult =>
    html`<th scope="col" class=${alignmentOf(column)}>${column.name}</th>`;
  const line = (row: number): TemplateResult => html`<tr>
    <th scope="row">${rowPicture(scene, mapped.table, row, 'This row')}${rowButton(scene, { mapped, row })}</th>
    ${columns.map((column) => html`<td class=${alignmentOf(column)}>${givenCellText(column, cellsOf(row), cellText)}</td>`)}
  </tr>`;
  return html`<table>
    <thead><tr><th scope="col">${scene.nameColumn?.name ?? 'Row'}</th>${columns.map(heading)}</tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table>`;
}

function pageButtons({ selection, firstListed, choose }: Scene): unknown {
  if (selection.length <= ROWS_PER_PAGE) return nothing;
  const pageButton = (name: string, first: number): TemplateResult =>
    button(name, () => choose({ firstListed: first }), { disabled: first < 0 || first >= selection.length });
  return [
    pageButton('Previous', firstListed - ROWS_PER_PAGE),
    pageButton('Next', firstListed + ROWS_PER_PAGE),
  ];
}

function currentPage(scene: Scene, mapped: MappedTable): TemplateResult {
  const { selection, firstListed } = scene;
  const columns = columnsToList(scene, mapped);
  const rows = selection.slice(firstListed, firstListed + ROWS_PER_PAGE);
  const position = `${countText(firstListed + 1)} to ${countText(firstListed + rows.length)} of ${countText(selection.length)}`;
  const columnNote =
    columns.length > MOST_COLUMNS ? `; the download has all ${mapped.table.columns.length} columns` : '';
  return html`<div class="rows">
    <div class="scroller" role="group" aria-label="Selected rows" tabindex="0">
      ${tableOf(scene, mapped, columns.slice(0, MOST_COLUMNS), rows)}
    </div>
    <div class="row">
      <span class="aside">${position}${columnNote}</span>
      ${button('Download these rows', () => download(exportRows(mapped, selection), 'selection.csv'))}
      ${pageButtons(scene)}
    </div>
  </div>`;
}

export function rowsTable(scene: Scene): unknown {
  const { mapped, selection, firstListed, nameColumn, drawRow } = scene;
  if (!mapped || selection.length === 0) return nothing;
  return guard([mapped, selection, firstListed, nameColumn, drawRow], () => currentPage(scene, mapped));
}
