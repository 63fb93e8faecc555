import type { Finding, Lab } from 'initlab';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../plot/frame.js';
import type { Palette } from '../../plot/palette.js';
import { drawText } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import { copy } from '../../ui/clipboard.js';
import { button, controlRow, optionsOf, segments } from '../../ui/controls.js';
import { decimal } from '../../ui/format.js';
import { legend } from '../../ui/legend.js';
import { nextFrame } from '../../ui/motion.js';
import { type PanelContent, waiting } from '../../ui/panel.js';
import { styles } from '../../ui/styles.js';
import { adoptEarlyProperties } from '../controllers/early-properties.js';
import type { FigureData } from '../data/figure-data.js';
import { choice, type Fields, flag, keysOf } from '../fields.js';
import { propertiesOf } from '../figure.js';
import { preamble } from '../program.js';
import { StagedFigure } from '../staged-figure.js';
import { changes, type Rules } from '../state/reducer.js';
import { blockSignals, SIGNAL_LINES, similarityPanel, sizesPanel } from './block-signals.js';
import { designControls } from './controls.js';
import { DESIGN_FIELDS, type Design, RULE_NAMES, startOptions } from './design.js';
import { diagram, diagramStyles } from './diagram.js';
import { findingList, findingStyles } from './findings.js';
import { pytorchProgram } from './pytorch.js';
import { examinedEvery, examinedRows, penguinTable, type StartTable, tableOf } from './table.js';
import {
  curvesChart,
  errorPoints,
  OPTIMIZER_NAMES,
  type OptimizerName,
  outcomeOf,
  SHARE_SCALE,
  stepScale,
  TRAINING_RULES,
  trainInRounds,
} from './training.js';
import type { StartFigureElement, StartResult } from './types.js';

const CLINIC_STEPS = 250;

interface Values extends Design {
  optimizer: OptimizerName;
  trained: boolean;
}

const FIELDS: Fields<Values> = {
  ...DESIGN_FIELDS,
  method: choice('pytorch', keysOf(RULE_NAMES)),
  optimizer: choice('sgd', keysOf(OPTIMIZER_NAMES)),
  trained: flag(false),
};

/** A new design is examined at once, and waits to be trained. */
const RULES: Rules<Values> = {
  implied: (patch, current) =>
    changes(patch, current, keysOf(DESIGN_FIELDS)) ? { trained: false, ...patch } : patch,
};

const exportStyles = css`
  .export { width: 100%; font-size: 14px; }
  .export summary { width: fit-content; padding-block: 5px; color: var(--muted); cursor: pointer; }
  .export pre { max-height: 420px; margin: 4px 0 0; padding: 12px 14px; overflow: auto; border: 1px solid var(--rule);
    border-radius: 8px; background: var(--paper); color: var(--ink); font: 12.5px / 1.5 var(--mono, ui-monospace, monospace); }
  @media print { .export:not([open]) { display: none; } }
`;

function drawInvitation(pen: Pen, { box }: Frame): void {
  drawText(pen, 'Press Train', [box.left + box.width / 2, box.top + 0.4 * box.height], { size: 14 });
}

/** `<initlab-start>`: the reader designs a network, examines its start, mends it, trains it and takes it to PyTorch. */
export class StartFigure extends StagedFigure<Values, StartResult> implements StartFigureElement {
  static override properties = propertiesOf(FIELDS);
  static override styles = [styles, diagramStyles, findingStyles, exportStyles];

  #own: { data: FigureData; table: StartTable } | undefined;
  /** What the panels show, and what the list of findings does. */
  #drawn: { values: Values; table: StartTable } | undefined;
  #checked: { values: Values; findings: Finding[] } | undefined;
  #copyStatus = '';

  constructor() {
    super(FIELDS, RULES);
    this.panels.contents = ['Typical size', 'Similarity', 'Training'].map((title) => waiting(title, 'wide'));
  }

  get data(): FigureData | undefined {
    return this.#own?.data;
  }

  set data(data: FigureData | null | undefined) {
    const before = this.#own?.table;
    this.#own = data ? { data, table: tableOf(data) } : undefined;
    // A framework may hand over an equal table at each render, which must not start training again.
    if (JSON.stringify(before) !== JSON.stringify(this.#own?.table)) this.drawing.request();
  }

  get pytorch(): string {
    if (!this.#drawn) return '';
    const { values, table } = this.#drawn;
    const { rows, labels } = table.training;
    return pytorchProgram(
      values,
      { inputs: rows[0].length, classes: new Set(labels).size },
      values.optimizer,
      CLINIC_STEPS,
    );
  }

  override connectedCallback(): void {
    adoptEarlyProperties(this, ['data'], this.messages);
    super.connectedCallback();
  }

  /** The table to use if the page gives none. */
  protected async exampleTable(): Promise<StartTable> {
    return penguinTable();
  }

  protected renderParts(): TemplateResult {
    const table = this.#drawn?.table;
    const checked = this.#checked;
    const train = (): void => this.choose({ trained: true });
    return html`
      ${diagram(this.values)}
      ${this.panels.render()}
      ${legend([], [table?.credit])}
      ${designControls((name) => this.bind(name))}
      ${checked ? findingList(checked.findings, checked.values, (patch) => this.#applyRemedy(patch)) : nothing}
      ${controlRow(
        segments('Optimiser', optionsOf(OPTIMIZER_NAMES), this.bind('optimizer')),
        button('Train', train, { primary: true, disabled: this.values.trained }),
        this.undoControls.render(),
        button('Copy PyTorch code', () => this.#copyCode(), { disabled: !table }),
        html`<span role="status">${this.#copyStatus}</span>`,
      )}
      <details class="export">
        <summary>This design and start in PyTorch</summary>
        <pre tabindex="0" role="group" aria-label="PyTorch code">${this.pytorch}</pre>
      </details>`;
  }

  protected async *stages(values: Values, lab: Lab): AsyncGenerator<StartResult> {
    const table = this.#own?.table ?? (await this.exampleTable());
    const start = lab.initNetwork(
      table.training.rows,
      table.training.labels,
      startOptions(values, table.standardize),
    );
    const { rows, labels } = examinedRows(table);
    const signals = blockSignals(lab.inspectNetwork(start, rows, labels));
    this.#drawn = { values, table };
    this.#copyStatus = '';
    // The search for a remedy takes longer than the signals, which a slider must not wait for.
    yield { signals, findings: [] };
    await nextFrame();
    if (this.values !== values) return;
    const examination = { signals, findings: lab.checkStart(start, rows, labels).findings };
    this.#checked = { values, findings: examination.findings };
    yield examination;
    if (!values.trained) return;
    for await (const run of trainInRounds(
      lab,
      start,
      table,
      TRAINING_RULES[values.optimizer],
      CLINIC_STEPS,
    )) {
      yield { ...examination, run };
      // A page's security policy may forbid a worker, so training shares the page's thread and gives it turns.
      await nextFrame();
    }
  }

  protected panelsFor({ signals, run }: StartResult, { blocks }: Values): PanelContent[] {
    const rows = `${this.#drawn?.table.noun}s`;
    const curves = run
      ? [{ points: errorPoints(run), style: ({ model }: Palette) => ({ colour: model, width: 2.5 }) }]
      : [];
    const outcome = run ? outcomeOf(run) : 'not yet';
    const firstLoss = decimal(signals.loss);
    return [
      { ...sizesPanel(signals, blocks), leads: !run },
      similarityPanel(signals, blocks, rows),
      {
        shape: 'wide',
        leads: Boolean(run),
        title: `Unseen ${rows} wrong`,
        description: `The first loss is ${firstLoss}. Trained: ${outcome}.`,
        readout: html`<p>First loss: <b>${firstLoss}</b></p><p>Trained: <b>${outcome}</b></p>`,
        paint: curvesChart(
          stepScale(CLINIC_STEPS),
          SHARE_SCALE,
          'Step',
          curves,
          [],
          run ? undefined : drawInvitation,
        ),
      },
    ];
  }

  protected program(): string {
    if (!this.#drawn) return '';
    const { values, table } = this.#drawn;
    const rule = { ...TRAINING_RULES[values.optimizer], maxSteps: CLINIC_STEPS };
    const training = `
const { model, stopReason } = lab.trainNetwork(start, ...training, rule);
const guesses = lab.classify(model, aside[0]);
console.log(stopReason, 'wrong:', guesses.filter((guess, i) => guess !== aside[1][i]).length / guesses.length);`;
    return `${table.program(preamble('load', { options: startOptions(values, table.standardize), rule }))}
const start = lab.initNetwork(...training, options);
const examined = training.map((list) => list.filter((_, i) => i % ${examinedEvery(table)} === 0));
const { layers } = lab.inspectNetwork(start, ...examined);
${SIGNAL_LINES}
for (const { text } of lab.checkStart(start, ...examined).findings) console.log(text);${values.trained ? training : ''}`;
  }

  /** The button goes with its finding, so the list takes the focus. */
  #applyRemedy(patch: Partial<Design>): void {
    this.choose(patch);
    this.renderRoot.querySelector<HTMLElement>('.findings')?.focus({ preventScroll: true });
  }

  async #copyCode(): Promise<void> {
    const isCopied = await copy(this.pytorch);
    this.#copyStatus = isCopied ? 'Code copied.' : 'Select the code below to copy it.';
    if (!isCopied) this.renderRoot.querySelector('details')?.setAttribute('open', '');
    this.requestUpdate();
  }
}
