import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button } from '../../../ui/controls.js';
import { download } from '../../../ui/download.js';
import type { Atlas } from '../atlas/atlas.js';
import type { Scene } from '../scene.js';
import { type Column, cellAt } from '../table/column.js';
import { toCsv } from '../table/csv.js';
import { unusedName } from '../table/table.js';
import { cellText, columnsToList } from '../words.js';
import { picture, rowButton } from './parts.js';

const PAGE = 10;
const MOST_COLUMNS = 40;

/** All the table's columns, and then the map's. */
function columnsToSave({ table, projection: { positions, typicality, logDensity } }: Atlas): Column[] {
  const along = (axis: number): Float64Array =>
    logDensity.map((_, row) => positions.data[row * positions.cols + axis]);
  const ours = {
    row: logDensity.map((_, row) => row + 1),
    'map x': along(0),
    'map y': positions.cols > 1 ? along(1) : undefined,
    typicality,
  };
  return [
    ...table.columns,
    ...Object.entries(ours).flatMap(([name, values]) =>
      values ? [{ name: unusedName(table, name), values }] : [],
    ),
  ];
}

function page(scene: Scene, atlas: Atlas): TemplateResult {
  const {
    reader: { selection, listedFrom },
    act,
    names,
  } = scene;
  const listed = columnsToList(scene, atlas);
  const columns = listed.slice(0, MOST_COLUMNS);
  const rows = selection.slice(listedFrom, listedFrom + PAGE);
  const line = (row: number): TemplateResult => html`<tr>
    <th scope="row">${picture(scene, atlas.table, row, 'This row')}${rowButton(scene, atlas, row)}</th>
    ${columns.map((column) => html`<td class=${column.levels ? nothing : 'number'}>${cellText(cellAt(column, row))}</td>`)}
  </tr>`;
  const [first, last, total] = [listedFrom + 1, listedFrom + rows.length, selection.length].map((count) =>
    count.toLocaleString('en'),
  );
  const turn = (name: string, to: number): TemplateResult =>
    button(name, () => act({ listedFrom: to }), { disabled: to < 0 || to >= selection.length });
  return html`<div class="rows">
    <div class="scroller" role="group" aria-label="Selected rows" tabindex="0"><table>
      <thead><tr><th scope="col">${names?.name ?? 'Row'}</th>
        ${columns.map(({ name, levels }) => html`<th scope="col" class=${levels ? nothing : 'number'}>${name}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table></div>
    <div class="row">
      <span class="aside">${first} to ${last} of ${total}${listed.length > columns.length ? `; the download has all ${atlas.table.columns.length} columns` : ''}</span>
      ${button('Download these rows', () => download(toCsv(columnsToSave(atlas), selection), 'selection.csv'))}
      ${selection.length > PAGE ? [turn('Previous', listedFrom - PAGE), turn('Next', listedFrom + PAGE)] : nothing}
    </div>
  </div>`;
}

/** The selected rows, a page at a time. */
export function rowsTable(scene: Scene): unknown {
  const { atlas, reader, names, drawRow } = scene;
  if (!atlas || reader.selection.length === 0) return nothing;
  return guard([atlas, reader.selection, reader.listedFrom, names, drawRow], () => page(scene, atlas));
}
