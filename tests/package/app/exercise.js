/** Three kinds of bird, as an app would have them: with names, gaps and text. */
export const birds = Array.from({ length: 90 }, (_, i) => ({
  name: `Bird ${i}`,
  bill: i % 11 === 0 ? null : 30 + 10 * (i % 3) + ((i * 37) % 19) / 4,
  wing: 180 + 25 * (i % 3) + ((i * 11) % 7),
  mass: 3000 + 900 * (i % 3) + 40 * ((i * i) % 13),
  island: i % 17 === 0 ? undefined : ['Biscoe', 'Dream', 'Torgersen'][i % 3],
}));

const x = Array.from({ length: 90 }, (_, i) => [(i * 37) % 19, ((i * 11) % 7) + 9 * (i % 2), (i * i) % 13]);
const labels = x.map((_, i) => i % 2);

/** What `initlab/starts` can do too, as text that has every bit. */
export function firstScores(lab) {
  const models = [lab.initPerceptron(x, labels), lab.initNetwork(x, labels, { method: 'pairs', seed: 7 })];
  return models.flatMap((model) => [...lab.score(model, x).data]).join();
}

/** A predictor for each kind of target, as `save` writes it. */
export function savedPredictors(lab, save) {
  return ['island', 'mass'].map((target) => save(lab.fitPredictor(birds, target).model));
}

const asText = (results) =>
  JSON.stringify(results, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));

/** What `initlab/predict` can do too, as text that has every bit. */
export async function answersOf({ load, restore }, saved) {
  const lab = await load();
  const models = saved.map((text) => restore(text));
  return asText(models.flatMap((model) => [lab.predict(model, birds), lab.contributions(model, birds)]));
}

async function seededStarts(lab) {
  const line = await lab.initPerceptron(x, labels, { method: 'random', seed: 7 });
  const trained = await lab.trainPerceptron(line, x, labels);
  const sheet = await lab.initGtm(x, { sample: 'gaussian', latent: 50, seed: 7 });
  const flat = await lab.fitGtm(x, { start: 'pca', maxIterations: 10, seed: 7 });
  return [line, trained.model, sheet, flat.model].map((model) => model.weights);
}

async function defaultMap(lab) {
  const reports = { start: [], fit: [] };
  const { model } = await lab.fitGtm(birds, {
    preview: 5,
    onStartProgress: ({ done }) => void reports.start.push(done),
    onProgress: ({ rows, positions }) => void reports.fit.push({ rows, positions }),
  });
  const { positions, typicality } = await lab.project(model, birds);
  const heights = birds.map((_, i) => 40 + (i % 3));
  const kinds = birds.map((_, i) => 'abc'[i % 3]);
  return {
    features: model.features,
    reports,
    positions,
    typicality,
    filled: await lab.fill(model, birds),
    heights: await lab.predict(model, await lab.landscape(model, birds, heights), birds),
    kinds: await lab.predict(model, await lab.classMap(model, birds, kinds), birds),
  };
}

async function network(lab, options) {
  const start = await lab.initNetwork(x, labels, { ...options, hidden: [6, 4], seed: 7 });
  let reports = 0;
  const { model, loss, stopReason } = await lab.trainNetwork(start, x, labels, {
    onProgress: () => ++reports < 5,
  });
  return { layers: model.layers, loss, stopReason, inside: await lab.inspectNetwork(model, x, labels) };
}

/** Every kind of model, on a lab or a worker. Every environment must give the same text, which has every bit. */
export async function exercise(lab) {
  const results = {
    starts: await seededStarts(lab),
    map: await defaultMap(lab),
    networks: [
      await network(lab, { method: 'pairs' }),
      await network(lab, { method: 'orthogonal', activation: 'sigmoid' }),
    ],
  };
  return asText(results);
}
