import { html, nothing, type TemplateResult } from 'lit';
import { counted, sentence } from '../../../ui/format.js';
import { wordNotices } from '../../../ui/notices.js';
import type { MappedTable } from '../model/mapped-table.js';
import type { Scene } from '../state/scene.js';
import { givenNames } from '../table/table.js';
import { aside, closePanelButton, sidePanel } from './parts.js';

/** With more features than this, they are only counted. */
const MOST_NAMES = 30;

export function aboutPanel(scene: Scene, { table, featureColumns, model }: MappedTable): TemplateResult {
  const names = givenNames(featureColumns);
  const list = names.length <= MOST_NAMES ? `: ${names.join(', ')}` : '';
  const lineNote = html`<p>This map is a line. The rows are spread up and down only so that they can be seen.</p>`;
  const notices = wordNotices(model, 'row', (row) => row + 1);
  const content = html`<p>${counted(table.rows, 'row')}, placed by ${counted(names.length, 'column')}${list}.</p>
    <p>Rows that are alike lie close together. The axes have no meaning, and nor has the width of the sea between two islands.</p>
    ${model.latent.cols === 1 ? lineNote : nothing}
    ${notices.map((notice) => aside(sentence(notice)))}`;
  return sidePanel('About this map', closePanelButton(scene), content);
}
