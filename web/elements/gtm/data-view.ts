import { type Gtm, type Lab, toRows } from 'initlab';
import { html } from 'lit';
import { type Axes, drawPlot } from '../../plot/axes.js';
import type { Frame, Rows } from '../../plot/frame.js';
import { drawMesh, drawNodes, drawNoise, type Sheet } from '../../plot/mesh.js';
import { placesOf } from '../../plot/places.js';
import { drawScatter } from '../../plot/scatter.js';
import { drawScene } from '../../plot/scene.js';
import { drawLine } from '../../plot/strokes.js';
import type { Painter, Pen } from '../../plot/surface.js';
import { counted, decimal, sentence, tuple } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import type { Subset } from '../data/subset.js';
import type { GtmRun } from './runs.js';
import { type GtmValues, PLAIN_NAMES, STAGE, START_NAMES } from './state.js';

/** A start that has been run, with its sheet. */
export interface DrawnRun extends GtmRun {
  sheet: Sheet;
}

export interface DataSpace {
  subset: Subset;
  axes: Axes;
  values: GtmValues;
  /** Every start's nodes, so that the scenes share a camera. */
  framed: Rows;
  /** Draws on top of a flat plot. */
  overlay(pen: Pen, frame: Frame): void;
}

/** The principal axis is drawn this many standard deviations each way, which crosses the whole plot. */
const AXIS_DEVIATIONS = 8;

/** The data, with a run's sheet if there is one. */
export function dataView(lab: Lab, run: DrawnRun | undefined, space: DataSpace): PanelContent {
  const { subset, values } = space;
  const isSolid = subset.columns.length === 3;
  const paint = isSolid ? paintSolid(run, space) : paintFlat(lab, run, space);
  const angles = isSolid
    ? ` in three dimensions, turned by ${values.turn}° and tilted by ${values.tilt}°`
    : '';
  const data = `${counted(subset.rows.length, 'point')}${angles}.`;
  if (!run) return { title: 'Data', description: data, readout: 'No nodes yet', paint };

  const { model, fit, start } = run;
  const { nodes } = run.sheet;
  const shape = `A ${values.dimensions === 1 ? 'curve' : 'sheet'} of ${counted(nodes.length, 'node')}`;
  const ends = `from ${tuple(nodes[0])} to ${tuple(nodes[nodes.length - 1])}`;
  const progress =
    values.iterations > 0 ? `After ${counted(values.iterations, 'iteration')}` : 'Before training';
  const description = `${data} ${shape} runs ${ends}. ${progress}, its fit is ${decimal(fit)}.`;
  if (values.plain)
    return { title: PLAIN_NAMES[start], headline: progress.toLowerCase(), description, paint };

  const noise = decimal(Math.sqrt(model.noiseVariance));
  const hasNoise = values.stage >= STAGE.noise;
  return {
    title: START_NAMES[start],
    headline: hasNoise ? `fit ${decimal(fit)}` : '',
    description,
    readout: [
      hasNoise
        ? html`<p>${progress}: noise σ&nbsp;=&nbsp;<b>${noise}</b>${unitsOfNoise(model)}</p>`
        : `${shape} ${start === 'pca' ? 'along the principal axis' : 'at random'}`,
      ...model.notices.map((notice) => html`<p>${sentence(notice)}</p>`),
    ],
    paint,
  };
}

/** The noise's standard deviation along each axis, in the data's units. They differ if the map is standardised. */
function noiseRadii({ scale, noiseVariance }: Gtm): number[] {
  return Array.from(scale, (unit) => unit * Math.sqrt(noiseVariance));
}

function unitsOfNoise(model: Gtm): string {
  if (!model.standardize) return '';
  const radii = noiseRadii(model);
  const directions = radii.length === 3 ? ['across', 'in depth', 'up'] : ['across', 'up'];
  const lengths = directions.map((direction, axis) => `${decimal(radii[axis])} ${direction}`);
  return ` in standardised units: ${lengths.join(', ')}`;
}

function paintSolid(run: DrawnRun | undefined, { subset, values, axes, framed }: DataSpace): Painter {
  const { turn, tilt } = values;
  const { rows, classOf } = subset;
  return (pen) =>
    drawScene(pen, { turn, tilt, framed, titles: axes.titles, rows, classes: classOf, sheet: run?.sheet });
}

function paintFlat(
  lab: Lab,
  run: DrawnRun | undefined,
  { subset, axes, values, overlay }: DataSpace,
): Painter {
  const { rows, classOf } = subset;
  const hasNoise = run && values.stage >= STAGE.noise;
  const threadEnds = hasNoise && values.threads ? modeNodes(lab, rows, run.model) : [];
  const axisEnds = run?.start === 'pca' && values.dimensions === 1 && principalAxis(lab, rows, run.model);
  return (pen) =>
    drawPlot(pen, axes, (frame) => {
      const { model, ink } = pen.palette;
      for (const [row, node] of threadEnds.entries()) {
        drawLine(pen, frame.toPixels([rows[row], node]), { colour: model, alpha: 0.3 });
      }
      if (hasNoise && values.noise) drawNoise(pen, frame, run.sheet.nodes, noiseRadii(run.model));
      if (axisEnds) {
        const alpha = values.iterations > 0 ? 0.3 : 0.8;
        drawLine(pen, frame.toPixels(axisEnds), { colour: ink, dash: [5, 5], alpha });
      }
      drawScatter(pen, frame, { places: placesOf(rows), classOf, alpha: 0.5 });
      if (run) {
        drawMesh(pen, frame, run.sheet.mesh);
        drawNodes(pen, frame, run.sheet.nodes, run.sheet.latent);
      }
      overlay(pen, frame);
    });
}

/** For each row, the node most responsible for it. */
function modeNodes(lab: Lab, rows: number[][], model: Gtm): number[][] {
  return toRows(lab.reconstruct(model, lab.project(model, rows).modes));
}

/** Two points on the first principal axis, in the data's units. */
function principalAxis(lab: Lab, rows: number[][], { standardize }: Gtm): number[][] {
  const { mean, scale, axes, variances } = lab.pca(rows, { components: 1, standardize });
  return [-AXIS_DEVIATIONS, AXIS_DEVIATIONS].map((deviations) =>
    [0, 1].map(
      (column) => mean[column] + deviations * Math.sqrt(variances[0]) * axes.data[column] * scale[column],
    ),
  );
}
