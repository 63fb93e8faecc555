import { type Gtm, InitlabError, load, type Matrix, type Network, restore, save, toRows } from 'initlab';
import type { MapElement, NetworkElement, PerceptronElement } from 'initlab/elements';
import { load as loadPredict, restore as restorePredictor } from 'initlab/predict';
import { boundary, load as loadStarts, toLayers } from 'initlab/starts';
import { loadWorker } from 'initlab/worker';

interface Bird {
  bill: number;
  mass: number;
  name: string;
}

export async function use(birds: readonly Bird[], labels: ('cat' | 'dog')[], bytes: Uint8Array) {
  const lab = await load({ wasm: bytes });
  const columns = ['bill', 'mass'] as const;
  const line = lab.initPerceptron(birds, labels, { columns });
  const found: ('cat' | 'dog')[] = lab.classify(lab.trainPerceptron(line, birds, labels).model, birds);
  // @ts-expect-error There is no such method.
  lab.initPerceptron(birds, labels, { method: 'best' });

  const worker = await loadWorker();
  const { model } = await worker.fitGtm(birds, {
    columns,
    signal: AbortSignal.timeout(1),
    onProgress: ({ iteration }) => iteration < 5,
  });
  const means: Matrix = (await worker.project(model, birds)).means;
  const again: ('cat' | 'dog')[] = await worker.classify(line, birds);
  // @ts-expect-error There is no such option.
  await worker.fitGtm(birds, { iterations: 5 });

  const restored: Gtm = restore(save(model), 'gtm');
  const figure: PerceptronElement | null = document.querySelector('initlab-perceptron');
  const codeOf = (error: unknown) => (error instanceof InitlabError ? error.code : undefined);
  return [found, again, toRows(means), lab.project(restored, birds), figure?.result, codeOf];
}

export async function useStarts(birds: readonly Bird[], labels: ('cat' | 'dog')[]) {
  const lab = await loadStarts();
  const line = lab.initPerceptron(birds, labels);
  const found: ('cat' | 'dog')[] = lab.classify(line, birds);
  // @ts-expect-error The starts alone have no training.
  lab.trainPerceptron(line, birds, labels);
  return [found, boundary(line, { x: [0, 1], y: [0, 1] }), toLayers(line), lab.encode(line, birds)];
}

export async function usePredict(birds: readonly Bird[], saved: string) {
  const lab = await loadPredict();
  const model = restorePredictor(saved);
  const values: Float64Array | undefined = lab.predict(model, birds).values;
  const shares: Matrix = lab.contributions(model, birds).values;
  // @ts-expect-error The predictor alone has no fitting.
  lab.fitPredictor(birds, 'mass');
  return [values, shares, save(model)];
}

interface Sighting {
  bill: number | null;
  island?: string;
  ringed: boolean;
}

export async function useRecords(
  sightings: Sighting[],
  labels: ('cat' | 'dog')[],
  masses: (number | null)[],
) {
  const worker = await loadWorker();
  const { model } = await worker.fitGtm(sightings, {
    preview: 100,
    onStartProgress: ({ done }) => done < 1,
    onProgress: async ({ positions }) => positions?.rows,
  });
  const { positions, typicality } = await worker.project(model, sightings);
  const filled: Matrix = await worker.fill(model, sightings);
  const { deviations } = await worker.predict(
    model,
    await worker.landscape(model, sightings, masses),
    sightings,
  );
  const classes = await worker.classMap(model, sightings, labels);
  const predicted: ('cat' | 'dog')[] = (await worker.predict(model, classes, sightings)).labels;

  const start = await worker.initNetwork(sightings, labels, { hidden: [4], method: 'pairs' });
  const found: ('cat' | 'dog')[] = await worker.classify(
    (await worker.trainNetwork(start, sightings, labels)).model,
    sightings,
  );
  const restored: Network = restore(save(start), 'network');
  // @ts-expect-error There is no such activation.
  await worker.initNetwork(sightings, labels, { activation: 'step' });

  const map: MapElement = document.createElement('initlab-map');
  map.data = sightings;
  map.model = model;
  map.selection = [0, 1];
  const figure: NetworkElement = document.createElement('initlab-network');
  return [positions, typicality, filled, deviations, predicted, found, restored, figure.result];
}
