import { type Gtm, type Lab, toRows } from 'initlab';
import { type Axes, drawPlot } from '../../plot/axes.js';
import { type Frame, rangeOf } from '../../plot/frame.js';
import { drawPoints } from '../../plot/marks.js';
import { drawMesh, drawNodes, drawNoise, type Mesh } from '../../plot/mesh.js';
import { drawScene } from '../../plot/scene.js';
import { drawLine } from '../../plot/strokes.js';
import type { Painter, Pen } from '../../plot/surface.js';
import type { Selection } from '../data/selection.js';
import { h } from '../ui/dom.js';
import { counted, decimal, sentence, tuple } from '../ui/format.js';
import type { PanelContent } from '../ui/panel.js';
import { lattice, SAMPLED_SIDE } from './lattice.js';
import type { GtmRun } from './runs.js';
import { type GtmState, PLAIN_NAMES, STAGE, START_NAMES } from './state.js';

export interface MapView {
  selection: Selection;
  axes: Axes;
  state: GtmState;
  /** Draws on top of a flat plot. */
  overlay(pen: Pen, frame: Frame): void;
}

/** The data, with as much of the map as the stage has built. Without a run, the data alone. */
export function mapView(lab: Lab, run: GtmRun | undefined, view: MapView): PanelContent {
  const { selection, state } = view;
  const shown = state.stage >= STAGE.axis ? run : undefined;
  const isSolid = selection.columns.length === 3;
  const paint = (isSolid ? paintSolid : paintFlat)(lab, shown, view);
  const seen = isSolid ? ` in three dimensions, turned by ${state.turn}° and tilted by ${state.tilt}°` : '';
  const data = `${counted(selection.rows.length, 'point')}${seen}.`;
  if (!shown) return { title: 'Data', description: data, readout: ['No nodes yet'], paint };

  const { model, fit } = shown;
  const nodes = toRows(model.nodes);
  const shape = `A ${state.dimensions === 1 ? 'curve' : 'sheet'} of ${counted(nodes.length, 'node')}`;
  const reach = `from ${tuple(nodes[0])} to ${tuple(nodes[nodes.length - 1])}`;
  const age = state.iterations > 0 ? `After ${counted(state.iterations, 'iteration')}` : 'Before training';
  const noise = decimal(Math.sqrt(model.noiseVariance));
  const hasNoise = state.stage >= STAGE.noise;
  const description = `${data} ${shape} runs ${reach}. ${age}, its fit is ${decimal(fit)}.`;
  if (state.plain)
    return { title: PLAIN_NAMES[shown.start], headline: age.toLowerCase(), description, paint };
  return {
    title: START_NAMES[shown.start],
    headline: hasNoise ? `fit ${decimal(fit)}` : '',
    description,
    readout: [
      hasNoise
        ? h('p', {}, `${age}: noise σ = `, h('b', {}, noise))
        : `${shape} ${shown.start === 'pca' ? 'along the principal axis' : 'at random'}`,
      ...model.notices.map((notice) => h('p', {}, sentence(notice))),
    ],
    paint,
  };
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

function mapOf(lab: Lab, { model }: GtmRun): { mesh: Mesh; nodes: number[][]; latent: number[][] } {
  return { mesh: meshOf(lab, model), nodes: toRows(model.nodes), latent: toRows(model.latent) };
}

function paintSolid(lab: Lab, run: GtmRun | undefined, { selection, state }: MapView): Painter {
  const { turn, tilt } = state;
  const scene = { turn, tilt, rows: selection.rows, classes: selection.classOf, map: run && mapOf(lab, run) };
  return (pen) => drawScene(pen, scene);
}

function paintFlat(lab: Lab, run: GtmRun | undefined, { selection, axes, state, overlay }: MapView): Painter {
  const { rows, classOf } = selection;
  const map = run && mapOf(lab, run);
  const hasNoise = run && state.noise && state.stage >= STAGE.noise;
  const radii = hasNoise && run.model.scale.map((scale) => scale * Math.sqrt(run.model.noiseVariance));
  const axis = run?.start === 'pca' && state.dimensions === 1 && principalAxis(lab, rows, run.model);
  const holders = run && state.threads && state.stage >= STAGE.noise ? topNodes(lab, rows, run.model) : [];
  return (pen) =>
    drawPlot(pen, axes, (frame) => {
      holders.forEach((node, row) => {
        const ends = [rows[row], node].map((end) => frame.toPixel(end));
        drawLine(pen, ends, { colour: pen.palette.model, alpha: 0.3 });
      });
      if (map && radii) drawNoise(pen, frame, map.nodes, radii);
      if (axis) {
        const ends = axis.map((end) => frame.toPixel(end));
        drawLine(pen, ends, {
          colour: pen.palette.ink,
          dash: [5, 5],
          alpha: state.iterations > 0 ? 0.3 : 0.8,
        });
      }
      drawPoints(pen, frame, rows, classOf, 0.5);
      if (map) {
        drawMesh(pen, frame, map.mesh);
        drawNodes(pen, frame, map.nodes, map.latent);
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
