import { html, nothing, type TemplateResult } from 'lit';
import type { MappedTable } from '../model/mapped-table.js';
import type { Outlier } from '../model/outliers.js';
import type { Scene } from '../state/scene.js';
import { cellsOf } from '../table/row.js';
import { givenCellText, roundedCellText } from '../table/text.js';
import { aside, closePanelButton, rowButton, rowPicture, sidePanel, typicalityText } from './parts.js';

function reason(scene: Scene, { table }: MappedTable, { row, usual, oddestColumn }: Outlier): unknown {
  if (scene.drawRow) {
    return [rowPicture(scene, table, row, 'This row'), rowPicture(scene, table, usual, 'Rows like it')];
  }
  if (!oddestColumn) return nothing;
  const ownText = givenCellText(oddestColumn, cellsOf(row), roundedCellText);
  const usualText = givenCellText(oddestColumn, usual, roundedCellText);
  // The rows of a rare group are like each other, and a long vector shows only its length.
  if (ownText === usualText) return html`<p>It is oddest in ${oddestColumn.name}: ${ownText}.</p>`;
  return html`<p>${oddestColumn.name} is ${ownText}; rows like it have ${usualText}.</p>`;
}

function outlierItem(scene: Scene, mapped: MappedTable, outlier: Outlier): TemplateResult {
  const mappedRow = { mapped, row: outlier.row };
  return html`<li>
    <div>${rowButton(scene, mappedRow)} <span class="aside">${typicalityText(mappedRow)}</span></div>
    <div class="reason">${reason(scene, mapped, outlier)}</div>
  </li>`;
}

export function outlierList(scene: Scene): unknown {
  const { outliers, drawRow } = scene;
  if (!outliers) return nothing;
  const { mapped, rows } = outliers;
  const typicalityNote = aside('Typicality is the share of ordinary new rows that would be less likely.');
  return html`${drawRow ? aside('Each stands beside a blend of the rows most like it.') : nothing}
    <ol class="ranked ${drawRow ? 'pictured' : ''}">${rows.map((row) => outlierItem(scene, mapped, row))}</ol>
    ${mapped.projection.typicality ? typicalityNote : nothing}`;
}

export function outliersPanel(scene: Scene): TemplateResult {
  return sidePanel('The oddest rows', closePanelButton(scene), outlierList(scene));
}
