import { html, type TemplateResult } from 'lit';
import { button } from '../../../ui/controls.js';
import { counted, quoted } from '../../../ui/format.js';
import type { MappedTable } from '../model/mapped-table.js';
import type { Scene } from '../state/scene.js';
import { outlierList } from './outliers.js';
import { closePanelButton, sidePanel } from './parts.js';

const MOST_NAMES = 4;

function neededColumnsText({ featureColumns }: MappedTable): string {
  const names = featureColumns.map(({ name }) => quoted(name));
  const listed = names.slice(0, MOST_NAMES).join(', ');
  return names.length > MOST_NAMES ? `${listed} and ${names.length - MOST_NAMES} more` : listed;
}

function addRowsForm({ addRows }: Scene, mapped: MappedTable): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    addRows(String(fields.get('rows')));
  };
  const openFile = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) addRows(await file.text());
    // Otherwise choosing the same file again would fire no event.
    input.value = '';
  };
  return html`<form @submit=${submit}>
    <label for="pasted">Paste rows, under a line that names their columns</label>
    <textarea id="pasted" name="rows" rows="5" wrap="off" spellcheck="false"></textarea>
    <p class="aside">The map needs ${neededColumnsText(mapped)}. It stays as it is: new rows are placed on it.</p>
    <div class="row"><button class="primary">Place the rows</button></div>
    <label for="chosen">Or open a CSV file</label>
    <input id="chosen" type="file" accept=".csv,.tsv,.txt" @change=${openFile}>
  </form>`;
}

export function addRowsPanel(scene: Scene, mapped: MappedTable): TemplateResult {
  const { mappedAdded, choose } = scene;
  if (!mappedAdded) return sidePanel('Add rows', closePanelButton(scene), addRowsForm(scene, mapped));
  const content = html`<p class="subheading">Least typical first</p>
    ${outlierList(scene)}
    <div class="row">${button('Remove the new rows', () => choose({ added: undefined }))}</div>`;
  return sidePanel(counted(mappedAdded.table.rows, 'new row'), closePanelButton(scene), content);
}
