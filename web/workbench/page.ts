import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { memo } from '../elements/map/memo.js';
import { counted } from '../ui/format.js';
import { isModelFile } from './files/model-file.js';
import { type Inputs, inputsFor, withSubjects } from './inputs.js';
import type { FittedMap } from './map/fit.js';
import { Confirmation } from './open/confirm.js';
import { downloaded } from './open/downloads.js';
import type { OpenTable, Source } from './open/open-table.js';
import { Opener } from './open/opener.js';
import { readingPanel } from './open/reading-panel.js';
import { type Sample, sampleSource } from './open/samples.js';
import { sourcesPanel } from './open/sources-panel.js';
import { Part } from './part.js';
import type { SavedPart } from './saved/part.js';

function section(id: string, title: string, lead: unknown, content: unknown): TemplateResult {
  return html`<section id=${id} aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>${lead ? html`<p>${lead}</p>` : nothing}<div class="figure flow">${content}</div>
  </section>`;
}

/** Holds the open table and the inputs, and hands them to the page's parts. */
export class WorkbenchPage extends Part {
  static override properties: PropertyDeclarations = {
    fittedMap: { state: true },
    foundSubjects: { state: true },
  };

  declare fittedMap?: FittedMap;
  /** The name of the column in which a predictor has found subjects with several rows each. */
  declare foundSubjects?: string;

  /** The same inputs must be the same object, or the parts would start their work again. */
  readonly #withSubjects = memo(withSubjects);
  readonly #confirmation = new Confirmation(this);
  readonly #opener = new Opener(this, {
    mayReplace: async ({ name }) =>
      !this.hasUnsavedWork || this.#confirmation.ask(this.inputs.table.name, name),
    opened: (table) => this.#takeTable(table),
  });

  constructor() {
    super();
    this.addEventListener('inputs-change', (event) => {
      this.inputs = (event as CustomEvent<Inputs>).detail;
    });
  }

  get hasUnsavedWork(): boolean {
    const models = [...this.querySelectorAll<Part>('.fits')].flatMap((part) => part.fitted);
    return models.some((model) => !downloaded.has(model));
  }

  /** A table and a model may arrive together. The page scrolls to where the answer will appear. */
  async take(sources: Source[]): Promise<void> {
    const areModels = await Promise.all(sources.map(({ file }) => isModelFile(file)));
    const models = sources.filter((_, index) => areModels[index]);
    const tables = sources.filter((_, index) => !areModels[index]);
    if (tables.length > 1 || models.length > 1) {
      this.#opener.activity.fail('Bring one table at a time, with at most one model.');
    } else {
      for (const table of tables) this.#opener.open(table);
      for (const model of models) this.querySelector<SavedPart>('workbench-saved')?.open(model);
    }
    const isModelAlone = tables.length === 0 && models.length === 1;
    this.querySelector(isModelAlone ? '#saved' : '#open')?.scrollIntoView({ block: 'nearest' });
  }

  override render(): TemplateResult {
    const opener = this.#opener;
    const { inputs } = this;
    const takeSample = async (sample: Sample): Promise<void> => opener.open(await sampleSource(sample));
    return html`${section('open', 'Open a table', '', [
      sourcesPanel((source) => this.take([source]), takeSample),
      html`<div class="launch">${opener.activity.render()}</div>`,
      opener.refused ? readingPanel(opener) : nothing,
    ])}
      ${section(
        'saved',
        'Use a saved model',
        'A predictor or a map that you saved here works on any table that has the same columns.',
        html`<workbench-saved .inputs=${inputs}></workbench-saved>`,
      )}
      ${inputs && keyed(inputs.table.file, this.#answers(inputs))}
      ${this.#confirmation.render()}`;
  }

  #answers(inputs: Inputs): TemplateResult {
    const { name, rows, columns, credit } = inputs.table;
    const takeMap = ({ detail }: CustomEvent<FittedMap>): void => {
      this.fittedMap = detail;
    };
    const takeSubjects = ({ detail }: CustomEvent<string>): void => {
      this.foundSubjects = detail;
    };
    const mapInputs = this.#withSubjects(inputs, this.foundSubjects);
    const size = `${counted(rows, 'row')} and ${counted(columns.length, 'column')}`;
    return html`${section(
      'map',
      'What is in my table?',
      'Each row is a point on the map, and rows that are alike lie close together.',
      [
        html`<p class="summary"><b>${name}</b> has ${size}. <span class="quiet">${credit}</span></p>`,
        this.#opener.refused ? nothing : readingPanel(this.#opener),
        html`<workbench-columns .inputs=${inputs}></workbench-columns>
        <workbench-map class="fits" .inputs=${mapInputs} @map-fit=${takeMap}></workbench-map>`,
      ],
    )}
      ${section(
        'predict',
        'Can one column be predicted?',
        'Choose a column, and see how well the others tell it. You can then predict it for new rows.',
        html`<workbench-predict class="fits" .inputs=${inputs} @subjects-found=${takeSubjects}></workbench-predict>`,
      )}
      ${section(
        'gaps',
        'What is missing or odd?',
        'Each missing cell is estimated from the rest of its row, and from the rows that are like it.',
        html`<workbench-gaps .inputs=${mapInputs} .pageMap=${this.fittedMap}></workbench-gaps>`,
      )}
      ${section(
        'starts',
        'For students: where learning starts',
        html`The <a href="../">tutorial</a> explains the starts, seeds and epochs that are compared here on your table.`,
        html`<h3>A perceptron’s five starts</h3>
          <workbench-starts class="fits" .inputs=${inputs}></workbench-starts>
          <h3>The map’s start</h3>
          <workbench-map-starts .inputs=${inputs} .pageMap=${this.fittedMap}></workbench-map-starts>`,
      )}`;
  }

  async #takeTable(table: OpenTable): Promise<void> {
    const isNew = table.file !== this.inputs?.table.file;
    this.inputs = inputsFor(table, this.inputs);
    if (!isNew) return;
    this.fittedMap = undefined;
    this.foundSubjects = undefined;
    await this.updateComplete;
    const hasModel = this.querySelector<SavedPart>('workbench-saved')?.hasModel;
    this.querySelector(hasModel ? '#saved' : '#map')?.scrollIntoView();
  }
}
