import { type Gtm, type Lab, toRows } from 'initlab';
import { html, nothing } from 'lit';
import { choice, type Fields, keysOf, layout, whole } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import { turning } from '../../elements/gtm/turning.js';
import { preamble } from '../../elements/program.js';
import { changes, type Rules } from '../../elements/state/reducer.js';
import type { Sheet } from '../../plot/mesh.js';
import { drawScene } from '../../plot/scene.js';
import { controlRow, optionsOf, segments, slider } from '../../ui/controls.js';
import { counted, percent } from '../../ui/format.js';
import { type PanelContent, waiting } from '../../ui/panel.js';
import { Player } from '../../ui/player.js';
import { whenNear } from '../page/near.js';
import { nearestNeighbours, neighbourRecall, tears } from './neighbours.js';
import { mapPainter, supportedSheet } from './pictures.js';
import { BAND_OF, ROLL } from './roll.js';
import { OPTIONS, RollRun, type Start, TRAINING_STEPS } from './runs.js';

const STAGE_NAMES = {
  unfold: '1 Unfold',
  layout: '2 Layout',
  shares: '3 Shares',
  sheet: '4 Sheet',
  training: '5 Training',
};

type Stage = keyof typeof STAGE_NAMES;

interface Values {
  start: Start;
  stage: Stage;
  /** The progress through a stage that takes time, from 0 to `TRAINING_STEPS`. */
  step: number;
  turn: number;
  tilt: number;
}

const FIELDS: Fields<Values> = {
  start: layout(choice('pca', ['pca', 'neighbours'])),
  stage: choice('training', keysOf(STAGE_NAMES)),
  step: whole(0, 0, TRAINING_STEPS),
  turn: whole(-14, -180, 180),
  tilt: whole(14, -90, 90),
};

const RULES: Rules<Values> = {
  implied: (patch, current) => (changes(patch, current, ['stage']) ? { step: 0, ...patch } : patch),
  check: ({ start, stage }) => {
    if (start === 'pca' && stage !== 'training')
      throw new Error(`Only the neighbour start has the stage “${stage}”.`);
  },
};

export interface Unrolling {
  places: number[][];
  /** There is no sheet until the layout is done. */
  model?: Gtm;
  /** The share of each point's nearest neighbours in space that are its nearest on the map. */
  kept: number;
}

/** The map is scored on this many neighbours of each point. */
const NEIGHBOURS = 10;

const READOUTS: Record<Stage, (step: number) => string> = {
  unfold: () => 'The points slide from the roll, seen end on, to their unfolded places.',
  layout: () => 'Neighbours pull together; all the rest push apart.',
  shares: () => 'The stronger the purple, the larger a node’s share. The sea has none.',
  sheet: () => 'Each point now stands where the sheet is nearest to it.',
  training: (step) => `After ${counted(step, 'iteration')} of EM.`,
};

/** A sheet in the roll, beside the map that it makes. */
export class RollFigure extends Figure<Values, Unrolling> {
  static override properties = propertiesOf(FIELDS);

  readonly #near = whenNear(this);
  readonly #neighbours = nearestNeighbours(ROLL, NEIGHBOURS);
  readonly #player = new Player(this, {
    step: () => this.bind('step'),
    limit: TRAINING_STEPS,
    isFinished: () => false,
  });
  #run: Promise<RollRun> | undefined;
  #lastSheet: { model: Gtm; sheet: Sheet } | undefined;

  constructor() {
    super(FIELDS, RULES);
    this.panels.contents = [waiting('The roll'), waiting('Its map')];
  }

  protected renderParts(): unknown {
    const { start, stage } = this.values;
    const stepName = stage === 'training' ? 'Iteration' : 'Progress';
    return html`${this.panels.render()}${controlRow(
      start === 'neighbours' ? segments('Stage', optionsOf(STAGE_NAMES), this.bind('stage')) : nothing,
      hasSteps(stage)
        ? [this.#player.render(), slider(stepName, [0, TRAINING_STEPS, 1], this.bind('step'))]
        : nothing,
    )}`;
  }

  protected async draw(lab: Lab): Promise<Unrolling> {
    this.#run ??= this.#near.then(() => RollRun.of(this.values.start));
    const run = await this.#run;
    const { stage, step } = this.values;
    const model =
      stage === 'unfold' || stage === 'layout' ? undefined : run.after(lab, stage === 'training' ? step : 0);
    const hasSheet = model && stage !== 'shares';
    const places = hasSheet ? toRows(lab.project(model, ROLL).positions) : layoutAt(run, this.values);
    const result = { places, model, kept: neighbourRecall(this.#neighbours, places) };
    this.panels.contents = [
      this.#rollPanel(hasSheet ? this.#sheetOf(lab, model) : undefined),
      this.#mapPanel(result),
    ];
    return result;
  }

  protected program(): string {
    const { start, stage, step } = this.values;
    const opening = preamble('load', { x: ROLL, options: OPTIONS[start] });
    if (stage === 'training' || stage === 'sheet') {
      return `${opening}
const { model } = lab.fitGtm(x, { ...options, maxIterations: ${stage === 'sheet' ? 0 : step}, tolerance: 0 });
console.log('places', [...lab.project(model, x).positions.data]);`;
    }
    const last = 'layouts.length - 1';
    const shown = {
      unfold: '0',
      layout: `Math.round((${step} / ${TRAINING_STEPS}) * (${last}))`,
      shares: last,
    }[stage];
    return `${opening}
const layouts = [];
const model = lab.initGtm(x, {
  ...options,
  preview: x.length,
  onStartProgress: ({ stage, positions }) => void (positions && stage !== 'sheet' && layouts.push(positions)),
});
console.log('places', [...layouts[${shown}].data]);${stage === 'shares' ? "\nconsole.log('shares', [...model.mixing]);" : ''}`;
  }

  /** Turning the roll draws the same sheet again and again. */
  #sheetOf(lab: Lab, model: Gtm): Sheet {
    if (model !== this.#lastSheet?.model) this.#lastSheet = { model, sheet: supportedSheet(lab, model) };
    return this.#lastSheet.sheet;
  }

  #rollPanel(sheet: Sheet | undefined): PanelContent {
    const { start, turn, tilt } = this.values;
    const course = start === 'pca' ? 'cuts across its turns' : 'follows it round';
    return {
      title: 'The roll',
      headline: counted(ROLL.length, 'point'),
      description: `${ROLL.length} points on a rolled-up strip.${sheet ? ` The sheet ${course}.` : ''}`,
      readout: 'The colours run along the strip. The map never sees them.',
      paint: (pen) => drawScene(pen, { turn, tilt, rows: ROLL, classes: BAND_OF, sheet }),
      ...turning(
        () => this.values,
        (angles) => this.choose(angles),
      ),
    };
  }

  #mapPanel({ places, model, kept }: Unrolling): PanelContent {
    const { stage, step } = this.values;
    const torn = tears(this.#neighbours, places);
    const tornCount = new Set(torn.map(([row]) => row)).size;
    const headline = `${tornCount} torn`;
    const readout = `${READOUTS[stage](step)} The map keeps ${percent(kept)} of the neighbours.`;
    return {
      title: 'Its map',
      headline,
      readout,
      description: `${readout} ${counted(tornCount, 'point')} torn from a neighbour.`,
      paint: mapPainter({ places, classOf: BAND_OF, model, stressesMixing: stage === 'shares', tears: torn }),
    };
  }
}

/** Where the points stand before there is a sheet to place them. */
function layoutAt(run: RollRun, { stage, step }: Values): number[][] {
  const progress = hasSteps(stage) ? step / TRAINING_STEPS : 1;
  if (stage === 'unfold') return run.unfolding(progress);
  return run.layouts[Math.round(progress * (run.layouts.length - 1))];
}

function hasSteps(stage: Stage): boolean {
  return stage !== 'shares' && stage !== 'sheet';
}
