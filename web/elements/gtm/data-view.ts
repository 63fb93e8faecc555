import { type Gtm, type Lab, toRows } from 'initlab';
import { html } from 'lit';
import { type Axes, drawPlot } from '../../plot/axes.js';
import { type Frame, rangeOf } from '../../plot/frame.js';
import { drawMesh, drawNodes, drawNoise, type Mesh } from '../../plot/mesh.js';
import { placesOf } from '../../plot/places.js';
import { drawScatter } from '../../plot/scatter.js';
import { drawScene } from '../../plot/scene.js';
import { drawLine } from '../../plot/strokes.js';
import type { Painter, Pen } from '../../plot/surface.js';
import { counted, decimal, sentence, tuple } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import type { Subset } from '../data/subset.js';
import { lattice, SAMPLED_SIDE } from './lattice.js';
import type { GtmRun } from './runs.js';
import { type GtmValues, PLAIN_NAMES, STAGE, START_NAMES } from './state.js';

export interface DataSpace {
  subset: Subset;
  axes: Axes;
  values: GtmValues;
  /** Every start's nodes, so that the scenes share a camera. */
  framed: number[][];
  /** Draws on top of a flat plot. */
  overlay(pen: Pen, frame: Frame): void;
}

/** The data, with as much of the sheet as the stage has built. Without a run, the data alone. */
export function dataView(lab: Lab, run: GtmRun | undefined, view: DataSpace): PanelContent {
  const { subset, values } = view;
  const shown = values.stage >= STAGE.axis ? run : undefined;
  const isSolid = subset.columns.length === 3;
  const paint = (isSolid ? paintSolid : paintFlat)(lab, shown, view);
  const seen = isSolid ? ` in three dimensions, turned by ${values.turn}° and tilted by ${values.tilt}°` : '';
  const data = `${counted(subset.rows.length, 'point')}${seen}.`;
  if (!shown) return { title: 'Data', description: data, readout: ['No nodes yet'], paint };

  const { model, fit } = shown;
  const nodes = toRows(model.nodes);
  const shape = `A ${values.dimensions === 1 ? 'curve' : 'sheet'} of ${counted(nodes.length, 'node')}`;
  const reach = `from ${tuple(nodes[0])} to ${tuple(nodes[nodes.length - 1])}`;
  const age = values.iterations > 0 ? `After ${counted(values.iterations, 'iteration')}` : 'Before training';
  const noise = decimal(Math.sqrt(model.noiseVariance));
  const hasNoise = values.stage >= STAGE.noise;
  const description = `${data} ${shape} runs ${reach}. ${age}, its fit is ${decimal(fit)}.`;
  if (values.plain)
    return { title: PLAIN_NAMES[shown.start], headline: age.toLowerCase(), description, paint };
  return {
    title: START_NAMES[shown.start],
    headline: hasNoise ? `fit ${decimal(fit)}` : '',
    description,
    readout: [
      hasNoise
        ? html`<p>${age}: noise σ&nbsp;=&nbsp;<b>${noise}</b>${unitsOfNoise(model, subset)}</p>`
        : `${shape} ${shown.start === 'pca' ? 'along the principal axis' : 'at random'}`,
      ...model.notices.map((notice) => html`<p>${sentence(notice)}</p>`),
    ],
    paint,
  };
}

/** A standardised map measures σ in each column's own deviation, so it is a different length along each axis. */
function unitsOfNoise({ standardize, scale, noiseVariance }: Gtm, { columns }: Subset): string {
  if (!standardize) return '';
  const directions = columns.length === 3 ? ['across', 'in depth', 'up'] : ['across', 'up'];
  const lengths = directions.map(
    (direction, axis) => `${decimal(scale[axis] * Math.sqrt(noiseVariance))} ${direction}`,
  );
  return ` in standardised units: ${lengths.join(', ')}`;
}

/** The lines of the latent space, carried into the data's. */
function meshOf(lab: Lab, model: Gtm): Mesh {
  const latent = toRows(model.latent);
  if (model.latent.cols === 2 && model.grid) return { grid: model.grid, points: toRows(model.nodes) };
  const [low, high] = rangeOf(latent, 0);
  const curve = lattice(120, 1).points.map(([z]) => [low + ((z + 1) / 2) * (high - low)]);
  const { grid, points } =
    model.latent.cols === 1 ? { grid: [120], points: curve } : lattice(SAMPLED_SIDE, 2);
  return { grid, points: toRows(lab.reconstruct(model, points)) };
}

function sheetOf(lab: Lab, { model }: GtmRun): { mesh: Mesh; nodes: number[][]; latent: number[][] } {
  return { mesh: meshOf(lab, model), nodes: toRows(model.nodes), latent: toRows(model.latent) };
}

function paintSolid(lab: Lab, run: GtmRun | undefined, { subset, values, axes, framed }: DataSpace): Painter {
  const { turn, tilt } = values;
  const scene = {
    turn,
    tilt,
    framed,
    titles: axes.titles,
    rows: subset.rows,
    classes: subset.classOf,
    sheet: run && sheetOf(lab, run),
  };
  return (pen) => drawScene(pen, scene);
}

function paintFlat(lab: Lab, run: GtmRun | undefined, { subset, axes, values, overlay }: DataSpace): Painter {
  const { rows, classOf } = subset;
  const sheet = run && sheetOf(lab, run);
  const hasNoise = run && values.noise && values.stage >= STAGE.noise;
  const radii = hasNoise && run.model.scale.map((scale) => scale * Math.sqrt(run.model.noiseVariance));
  const axis = run?.start === 'pca' && values.dimensions === 1 && principalAxis(lab, rows, run.model);
  const holders = run && values.threads && values.stage >= STAGE.noise ? topNodes(lab, rows, run.model) : [];
  return (pen) =>
    drawPlot(pen, axes, (frame) => {
      holders.forEach((node, row) => {
        const ends = [rows[row], node].map((end) => frame.toPixel(end));
        drawLine(pen, ends, { colour: pen.palette.model, alpha: 0.3 });
      });
      if (sheet && radii) drawNoise(pen, frame, sheet.nodes, radii);
      if (axis) {
        const ends = axis.map((end) => frame.toPixel(end));
        drawLine(pen, ends, {
          colour: pen.palette.ink,
          dash: [5, 5],
          alpha: values.iterations > 0 ? 0.3 : 0.8,
        });
      }
      drawScatter(pen, frame, { places: placesOf(rows), classOf, alpha: 0.5 });
      if (sheet) {
        drawMesh(pen, frame, sheet.mesh);
        drawNodes(pen, frame, sheet.nodes, sheet.latent);
      }
      overlay(pen, frame);
    });
}

/** For each row, the node most responsible for it. */
function topNodes(lab: Lab, rows: number[][], model: Gtm): number[][] {
  return toRows(lab.reconstruct(model, lab.project(model, rows).modes));
}

/** Two points on the first principal axis, far enough apart to cross the whole plot. */
function principalAxis(lab: Lab, rows: number[][], { standardize }: Gtm): number[][] {
  const { mean, scale, axes, variances } = lab.pca(rows, { components: 1, standardize });
  return [-8, 8].map((deviations) =>
    [0, 1].map(
      (column) => mean[column] + deviations * Math.sqrt(variances[0]) * axes.data[column] * scale[column],
    ),
  );
}
