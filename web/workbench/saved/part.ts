import type { Model } from 'initlab';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { counted, quoted } from '../../ui/format.js';
import { bytesOf, onTemporaryThread } from '../files/file-thread.js';
import type { Source } from '../inputs.js';
import { placeColumns } from '../map/results.js';
import { classificationColumns } from '../pictures/classification.js';
import { pictureView } from '../pictures/picture.js';
import { toPng } from '../pictures/png.js';
import { MEGABYTE } from '../table/limits.js';
import { listed } from '../table/words.js';
import { Activity, type Job } from '../ui/activity.js';
import { Downloads, tableWith } from '../ui/downloads.js';
import { fileButton } from '../ui/file-button.js';
import { notices } from '../ui/messages.js';
import { Part } from '../ui/part.js';
import { type Applied, applyModel } from './apply.js';
import type { ModelFile } from './model-file.js';

// A 20 × 20 map of the widest table saves as about 170 MB.
const MAX_MODEL_BYTES = 250 * MEGABYTE;

function describe(name: string, model: Model): string {
  const kind =
    model.kind === 'gtm'
      ? `map of ${counted(model.latent.rows, 'node')}`
      : `${model.kind} for ${model.classes.length} classes`;
  return `${name} is a ${kind}.${model.columns ? ` It reads ${listed(model.columns.map(quoted))}.` : ''}`;
}

/** Holds one saved model, and applies it again whenever the open table changes. It works with no table, too. */
export class SavedPart extends Part {
  readonly #opening = new Activity(this);
  readonly #applying = new Activity(this);
  readonly #downloads = new Downloads(this);
  #file: (ModelFile & { name: string }) | undefined;
  #applied: Applied | undefined;

  open({ name, file }: Source): Promise<void> {
    return this.#opening.run(async ({ signal, report }) => {
      report(`Reading ${name}…`);
      const bytes = await bytesOf(file, MAX_MODEL_BYTES);
      const contents = await onTemporaryThread((tasks) => tasks.readModel(bytes));
      signal.throwIfAborted();
      this.#file = { ...contents, name };
      this.#apply();
    }, `${name} was not opened.`);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('inputs')) this.#apply();
  }

  override render(): TemplateResult {
    const file = this.#file;
    const applied = this.#applied;
    const chooser = fileButton('Open a model', '.json', (source) => this.open(source), { primary: false });
    return html`<div class="flow">
      <div class="launch">${chooser}${this.#opening.render()}${this.#applying.render()}</div>
      <p class="summary" role="status">${file ? describe(file.name, file.model) : nothing}</p>
      ${applied && [this.#show(applied), notices(applied.notices)]}
    </div>`;
  }

  #show(applied: Applied): TemplateResult {
    const { table, records, columns, label } = applied;
    if ('classification' in applied) {
      const { classification, picture } = applied;
      return html`${pictureView(picture)} ${this.#downloads.render(table, [
        { name: 'Picture (PNG)', ending: '-classified.png', make: () => toPng(picture, this) },
        {
          name: 'Table with classes (CSV)',
          ending: '-classified.csv',
          make: () => tableWith(table, classificationColumns(classification)),
        },
      ])}`;
    }
    const make = async ({ lab, signal }: Job): Promise<Blob> =>
      tableWith(table, placeColumns(await (await lab()).project(applied.map, records, { columns, signal })));
    return html`<p class="conclusion">${counted(records.length, 'row')} of <b>${table.name}</b> on this map.</p>
      <initlab-map .data=${records} .model=${applied.map} .columns=${columns} .color=${label} .classes=${this.#file?.classes}></initlab-map>
      ${this.#downloads.render(table, [{ name: 'Table with places (CSV)', ending: '-projected.csv', make }])}`;
  }

  #apply(): void {
    const file = this.#file;
    const { inputs } = this;
    this.#applied = undefined;
    if (!file) return;
    this.#applying.run(async (job) => {
      if (!inputs) return 'Now open a table of rows for it, at the top of the page.';
      job.report('Applying the model…');
      const applied = await applyModel(file.model, inputs, job);
      job.signal.throwIfAborted();
      this.#applied = applied;
    });
  }
}
