import type { TemplateResult } from 'lit';
import { choice, type Fields, keysOf, SEED, whole } from '../../elements/fields.js';
import { propertiesOf } from '../../elements/figure.js';
import { preamble } from '../../elements/program.js';
import { BLOCK_RANGE } from '../../elements/start/design.js';
import {
  curvesChart,
  errorPoints,
  OPTIMIZER_NAMES,
  outcomeOf,
  SHARE_SCALE,
  stepScale,
  TRAINING_RULES,
} from '../../elements/start/training.js';
import type { Palette } from '../../plot/palette.js';
import type { Stroke } from '../../plot/strokes.js';
import { optionsOf, segments, slider } from '../../ui/controls.js';
import type { PanelContent } from '../../ui/panel.js';
import { ExperimentFigure } from './experiment-figure.js';
import { centredInputsProgram } from './inputs.js';
import { RACE_STEPS, type Race, type RaceValues, raceStacks, raceStarts } from './race.js';
import { STACKS, type StackName } from './stacks.js';

const FIELDS: Fields<RaceValues> = {
  blocks: whole(BLOCK_RANGE[1], ...BLOCK_RANGE),
  optimizer: choice('sgd', keysOf(OPTIMIZER_NAMES)),
  seed: SEED,
};

/** The two faulty stacks are dashed, and the three cures solid. */
const STROKES: Record<StackName, (palette: Palette) => Stroke> = {
  plain: ({ muted }) => ({ colour: muted, width: 2, dash: [5, 5] }),
  skips: ({ classes }) => ({ colour: classes[5], width: 2, dash: [5, 5] }),
  scaled: ({ model }) => ({ colour: model, width: 2 }),
  zero: ({ ink }) => ({ colour: ink, width: 2 }),
  norm: ({ classes }) => ({ colour: classes[0], width: 2 }),
};

/** Five stacks of one depth, trained on the digits. */
export class StackRaceElement extends ExperimentFigure<RaceValues, Race> {
  static override properties = propertiesOf(FIELDS);

  constructor() {
    super(FIELDS, raceStacks, {});
  }

  protected controls(): TemplateResult[] {
    return [
      slider('Blocks', [...BLOCK_RANGE, 1], this.bind('blocks')),
      segments('Optimiser', optionsOf(OPTIMIZER_NAMES), this.bind('optimizer')),
    ];
  }

  protected panelsFor(race: Race): PanelContent[] {
    const runs = keysOf(STACKS).flatMap((stack) => {
      const run = race[stack];
      return run ? [{ stack, name: STACKS[stack].name, run }] : [];
    });
    const curves = runs.map(({ stack, name, run }) => ({
      name: run.diverged ? `${name} overflowed` : name,
      points: errorPoints(run),
      style: STROKES[stack],
    }));
    const outcomes = runs.map(({ name, run }) => `${name}: ${outcomeOf(run)}.`).join(' ');
    const names = Object.values(STACKS).map(({ name }) => name);
    return [
      {
        shape: 'wide',
        title: 'Unseen digits wrong',
        description: `A race of ${RACE_STEPS} steps. ${outcomes}`,
        readout: 'Blind guessing gets 90% wrong',
        paint: curvesChart(stepScale(RACE_STEPS), SHARE_SCALE, 'Step', curves, names),
      },
    ];
  }

  protected program(): string {
    const rule = { ...TRAINING_RULES[this.values.optimizer], maxSteps: RACE_STEPS };
    return `${centredInputsProgram(preamble('load', { starts: raceStarts(this.values), rule }))}
for (const [name, options] of Object.entries(starts)) {
  const { model, stopReason } = lab.trainNetwork(lab.initNetwork(...training, options), ...training, rule);
  console.log(name, stopReason, 'wrong:', lab.inspectNetwork(model, ...aside).error);
}`;
  }
}
