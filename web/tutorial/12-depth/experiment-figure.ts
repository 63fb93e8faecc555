import type { WorkerLab } from 'initlab/worker';
import { html, type TemplateResult } from 'lit';
import type { Fields } from '../../elements/fields.js';
import { seedBox } from '../../elements/seed-box.js';
import { StagedFigure } from '../../elements/staged-figure.js';
import type { Split } from '../../elements/start/training.js';
import { controlRow } from '../../ui/controls.js';
import { whenNear } from '../page/near.js';
import { sharedWorker } from '../worker.js';
import { loadCentredInputs } from './inputs.js';

/** Trains networks, and yields its result as it grows. */
type Experiment<Values, Result> = (lab: WorkerLab, digits: Split, values: Values) => AsyncIterable<Result>;

/** A figure that runs a seeded experiment on the centred digits, in the worker, once the reader is near. */
export abstract class ExperimentFigure<Values extends { seed: number }, Result> extends StagedFigure<
  Values,
  Result
> {
  readonly #near = whenNear(this);
  readonly #experiment: Experiment<Values, Result>;
  readonly #emptyResult: Result;

  /** `emptyResult` draws the bare axes until the experiment has begun. */
  constructor(fields: Fields<Values>, experiment: Experiment<Values, Result>, emptyResult: Result) {
    super(fields);
    this.#experiment = experiment;
    this.#emptyResult = emptyResult;
  }

  /** The controls that come before the seed's. */
  protected abstract controls(): TemplateResult[];

  protected renderParts(): TemplateResult {
    return html`
      ${this.panels.render()}
      ${controlRow(...this.controls(), seedBox(this.bind('seed')))}`;
  }

  protected async *stages(values: Values): AsyncGenerator<Result> {
    yield this.#emptyResult;
    await this.#near;
    const [digits, worker] = await Promise.all([loadCentredInputs(), sharedWorker()]);
    yield* this.#experiment(worker, digits, values);
  }
}
